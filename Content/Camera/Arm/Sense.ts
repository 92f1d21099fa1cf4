import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Camera, Contact, Correction } from "./Correction";
import { Course, LEAST_SPEED } from "./Course";
import { BURIED, Forecast } from "./Forecast";
import { GiveWay } from "./GiveWay";
import { Headroom } from "./Headroom";
import { Path } from "./Path";
import { Poles } from "./Poles";
import { Probe, ROUNDING } from "./Probe";
import { SIGHT_SWEEPS } from "./Sight";

/** The forecasts take turns, each looking this many times the Anticipation setting ahead. */
const HORIZONS = [0, 0.15, 0.375, 0.7, 1.2, 2.5];

/** So many of the first say whether a solid is near. What the others find is too far off to cross the arm or the camera's flight. */
const NEAR_HORIZONS = 4;

/** Sweeps a second for the forecasts. A frame longer than 1/60 s gets no more than one of that length. */
const SWEEPS = 230;

/** Seconds that a pole may hide the subject for: about a blink. */
const LONGEST_BEHIND_POLE = 0.18;

/** Seconds of the camera's own flight that are swept. */
const CUSHION_TIME = 0.15;

/** The far look goes as far along the course as the arm is long, with so many sweeps at most. */
const FAR_LOOK_SWEEPS = 3;

/** In degrees a second. In a faster turn, the far look would be along a course that will not be taken. */
const STRAIGHT_COURSE = 5;

/** Within this many close-ups of the head, the path is high enough to strike what the subject passes under. */
const OVERHEAD = 1.6;

/** Steps of this share never repeat, so no spacing of trunks can line up with them. */
const GOLDEN_RATIO = 0.618034;

/** Looks along where the arm is about to be, and keeps a contact for each look. */
export class Sense {
  /** The first is the arm as it is, and the last lies far ahead. */
  readonly contacts = [new Contact()];
  /** The subject stands in something that only the camera collides with, so no sweep from it tells anything. */
  buried = false;
  /** Something is about to cross the arm, or the camera is off the line that the forecasts look along. */
  near = false;
  /** The acceleration that would let the camera glide along the solid that it is flying at, in place of striking it. */
  readonly cushion = new Vec();
  readonly course: Course;
  readonly headroom: Headroom;
  private readonly forecast: Forecast;
  private readonly poles: Poles;
  private readonly giveWay: GiveWay;
  private turn = 0;
  /** Sweeps that are due, and those of the frame that must be left for the guard. */
  private credit = 0;
  private reserve = 0;
  private jitter = 0;
  private readonly flight = new Vec();
  private readonly flightEnd = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly correction: Readonly<Correction>,
    private readonly camera: Readonly<Camera>,
    /** The path as it is. */
    private readonly now: Path,
  ) {
    // Array.from gives V8 arrays of two kinds, which slows every loop over them.
    while (this.contacts.length <= HORIZONS.length) this.contacts.push(new Contact());
    this.course = new Course(probe);
    this.headroom = new Headroom(probe, this.course);
    this.forecast = new Forecast(probe, subject, correction);
    this.poles = new Poles(probe, this.forecast, this.course, correction, camera);
    this.giveWay = new GiveWay(probe, this.forecast, now);
  }

  /** Forgets all, and if it may `look`, looks along the arm as it is. */
  restart(request: ArmRequest, look: boolean, reserve: number): Contact {
    for (let i = 0; i < this.contacts.length; i++) this.contacts[i].clear();
    this.turn = this.credit = this.headroom.duckTime = 0;
    this.reserve = reserve;
    this.buried = false;
    // No pole is let pass at a cut: the picture must start with the subject in it.
    if (look) this.lookAhead(request, 0, 0);
    return this.contacts[0];
  }

  /** The subject has been `unseen` for so many seconds. */
  update(request: ArmRequest, unseen: number, reserve: number): void {
    const { probe, contacts } = this;
    const { dt } = request;
    this.reserve = reserve;
    for (let i = 0; i < contacts.length; i++) contacts[i].time = Math.max(0, contacts[i].time - dt);
    this.headroom.duckTime = Math.max(0, this.headroom.duckTime - dt);
    let credit = Math.min(0, this.credit) + SWEEPS * Math.min(dt, 1 / 60);
    for (let i = 0; i < contacts.length && credit > 0 && this.spare > 0; i++) {
      const { turn } = this;
      const before = probe.left;
      if (turn < HORIZONS.length) this.lookAhead(request, turn, LONGEST_BEHIND_POLE - (turn === 0 ? unseen : 0));
      else this.lookFar(request, contacts[turn]);
      this.turn = turn < HORIZONS.length ? turn + 1 : 0;
      credit -= before - probe.left;
    }
    this.credit = credit;
    const { right, up } = this.correction;
    let near = Math.abs(right) + Math.abs(up) > probe.diameter;
    for (let i = 0; i < NEAR_HORIZONS && !near; i++) near = !contacts[i].isClear;
    this.near = near;
    this.cushion.set(0, 0, 0);
    if (near && this.spare > 0) this.feelAhead(request);
  }

  private get spare(): number {
    return this.probe.left - this.reserve;
  }

  /** The least share that the camera has, or that a forecast leaves it. */
  private leastShare(): number {
    let least = this.correction.share;
    for (let i = 0; i < HORIZONS.length; i++) least = Math.min(least, this.contacts[i].room);
    return least;
  }

  /** Looks along the camera's own flight, which a correction has taken off the arm's. */
  private feelAhead({ dt }: ArmRequest): void {
    const { probe, camera, course, cushion, flight, flightEnd } = this;
    const { hit } = probe;
    flight.copy(camera.velocity).addScaled(this.subject.velocity, course.enclosed ? -1 : 0);
    flightEnd.copy(camera.position).addScaled(flight, CUSHION_TIME);
    if (!probe.sweep(camera.position, flightEnd, probe.radius - ROUNDING) || hit.startedInside) return;
    cushion.addScaled(hit.normal, -flight.dot(hit.normal) / (2 * Math.max(dt, hit.time * CUSHION_TIME)));
  }

  /** Renews one contact. A pole is let pass if it will hide the subject for under `patience` seconds. */
  private lookAhead(request: ArmRequest, index: number, patience: number): void {
    const { forecast } = this;
    const contact = this.contacts[index];
    contact.clear();
    contact.time = HORIZONS[index] * request.settings.Anticipation;
    this.course.foresee(forecast.path, request, contact.time);
    const room = forecast.room(0, 0);
    if (contact.time === 0) this.buried = room === BURIED;
    if (room === 1 || room === BURIED) return;
    forecast.path.square();
    contact.room = room;
    contact.blocker = this.probe.hit.blocker;
    // Telling a pole from a wall is worth the sweep that is kept back for looking at the subject.
    contact.blocks = !this.poles.passes(room, patience, this.spare + SIGHT_SWEEPS);
    if (contact.blocks && this.spare > 0) this.giveWay.improve(contact, request);
  }

  /** The next trunk of a row is no reason to come in yet, but a reason not to go back out. */
  private lookFar(request: ArmRequest, contact: Contact): void {
    const { course, forecast, correction, now } = this;
    const distance = now.length;
    course.scout(request, now.eye, distance);
    if (this.spare > 0 && this.leastShare() < OVERHEAD * now.closeUp) this.headroom.look(request, now);
    if (this.spare <= 0) return;
    const speed = course.velocity.length();
    const steady = correction.share < 1 && speed > LEAST_SPEED && Math.abs(course.yawRate) < STRAIGHT_COURSE;
    if (!steady || contact.time === 0) contact.clear();
    if (!steady || request.settings.Anticipation === 0) return;
    for (let n = 0; n < FAR_LOOK_SWEEPS && contact.room === 1 && this.spare > 0; n++) {
      this.jitter = (this.jitter + GOLDEN_RATIO) % 1;
      contact.time = (this.jitter * distance) / speed;
      course.foresee(forecast.path, request, contact.time).square();
      const room = forecast.room(correction.right, correction.up);
      contact.room = room === BURIED ? 1 : room;
    }
  }
}
