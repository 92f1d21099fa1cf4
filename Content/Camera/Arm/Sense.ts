import { clamp, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Camera, Contact, Correction, MOMENT, MOST_ASIDE, REACTION } from "./Correction";
import { Course } from "./Course";
import { Path } from "./Path";
import { Probe, ROUNDING } from "./Probe";

/** The forecasts take turns, each looking this many times the Anticipation setting ahead. */
const HORIZONS = [0, 0.15, 0.375, 0.7, 1.2, 2.2];

/** Sweeps a second for the forecasts. A frame longer than 1/60 s gets no more than one of that length. */
const SWEEPS = 230;

/** What is narrower than this, in cm, is a pole: it hides a part of a person, and not for long. */
const POLE = 40;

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
  private readonly path: Path;
  private turn = 0;
  /** Sweeps that are due, and those of the frame that must be left for the guard. */
  private credit = 0;
  private reserve = 0;
  private jitter = 0;
  /** Where the latest look was stopped, and by what surface. */
  private readonly stop = new Vec();
  private readonly normal = new Vec();
  private readonly from = new Vec();
  private readonly to = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly correction: Readonly<Correction>,
    private readonly camera: Readonly<Camera>,
  ) {
    // Array.from gives V8 arrays of two kinds, which slows every loop over them.
    while (this.contacts.length <= HORIZONS.length) this.contacts.push(new Contact());
    this.course = new Course(probe);
    this.path = new Path(subject, correction, probe);
  }

  /** Forgets all, and if it may `look`, looks along the arm as it is. */
  restart(request: ArmRequest, look: boolean, reserve: number): Contact {
    for (let i = 0; i < this.contacts.length; i++) this.contacts[i].clear();
    this.turn = this.credit = 0;
    this.reserve = reserve;
    this.buried = false;
    // No pole is let pass at a cut: the picture must start with the subject in it.
    if (look) this.forecast(request, 0, 0);
    return this.contacts[0];
  }

  /** `now` is the path as it is, and the subject has been `unseen` for so many seconds. */
  update(request: ArmRequest, now: Path, unseen: number, reserve: number): void {
    const { probe, contacts } = this;
    const { dt } = request;
    this.reserve = reserve;
    for (let i = 0; i < contacts.length; i++) contacts[i].time = Math.max(0, contacts[i].time - dt);
    let credit = Math.min(0, this.credit) + SWEEPS * Math.min(dt, 1 / 60);
    for (let i = 0; i < contacts.length && credit > 0 && this.spare > 0; i++) {
      const { turn } = this;
      const before = probe.left;
      if (turn < HORIZONS.length) this.forecast(request, turn, turn === 0 ? MOMENT - unseen : MOMENT);
      else this.lookFar(request, now, contacts[turn]);
      this.turn = turn < HORIZONS.length ? turn + 1 : 0;
      credit -= before - probe.left;
    }
    this.credit = credit;
    const { right, up } = this.correction;
    let near = Math.abs(right) + Math.abs(up) > 2 * probe.radius;
    for (let i = 0; i < HORIZONS.length && !near; i++) near = !contacts[i].isClear;
    this.near = near;
    this.cushion.set(0, 0, 0);
    if (near && this.spare > 0) this.feelAhead(request);
  }

  private get spare(): number {
    return this.probe.left - this.reserve;
  }

  /** Looks along the camera's own flight, which a correction has taken off the arm's. */
  private feelAhead({ dt }: ArmRequest): void {
    const { probe, camera, course, cushion, from, to } = this;
    const { hit } = probe;
    const seconds = 2.5 * REACTION;
    const velocity = from.copy(camera.velocity).addScaled(this.subject.velocity, course.enclosed ? -1 : 0);
    if (!probe.sweep(camera.position, to.copy(camera.position).addScaled(velocity, seconds), probe.radius - ROUNDING))
      return;
    if (!hit.startedInside)
      cushion.addScaled(hit.normal, -velocity.dot(hit.normal) / (2 * Math.max(dt, hit.time * seconds)));
  }

  private forecast(request: ArmRequest, index: number, patience: number): void {
    const contact = this.contacts[index];
    contact.clear();
    contact.time = HORIZONS[index] * request.settings.Anticipation;
    const path = this.course.foresee(this.path, request, contact.time);
    const room = this.roomAlong(path, 0, 0);
    if (contact.time === 0) this.buried = room < 0;
    if (Math.abs(room) === 1) return;
    path.square();
    contact.room = room;
    contact.blocker = this.probe.hit.blocker;
    contact.blocks = !this.passes(path, room, patience);
    if (contact.blocks && this.spare > 0) this.giveWay(request, path, contact);
  }

  /** The next trunk of a row is no reason to come in yet, but a reason not to go back out. */
  private lookFar(request: ArmRequest, now: Path, contact: Contact): void {
    const { course, correction } = this;
    const distance = now.length + MOST_ASIDE;
    course.scout(request, now.eye, distance);
    if (this.spare <= 0) return;
    const speed = course.velocity.length();
    const steady = correction.share < 1 && speed > 1 && Math.abs(course.yawRate) * MOMENT < 1;
    if (!steady || contact.time === 0) contact.clear();
    if (!steady || request.settings.Anticipation === 0) return;
    for (let n = 0; n < 3 && contact.room === 1 && this.spare > 0; n++) {
      // Steps of the golden ratio, so that no spacing of trunks can line up with them.
      this.jitter = (this.jitter + 0.618034) % 1;
      contact.time = (this.jitter * distance) / speed;
      const path = course.foresee(this.path, request, contact.time);
      path.square();
      contact.room = Math.abs(this.roomAlong(path, correction.right, correction.up));
    }
  }

  /** The share of the path that is free, with its end moved by `right` and `up` cm. -1 if the sweep starts in a solid. */
  private roomAlong(path: Path, right: number, up: number): number {
    const { probe, subject, stop } = this;
    const { hit } = probe;
    const { length } = path;
    // A path that goes under the feet is bent. It is followed to the floor, and on only as the camera goes there.
    const floor = path.shareAtHeight(-subject.halfHeight);
    const furthest = floor === 1 ? 1 : clamp(this.correction.share + (2 * probe.radius) / length, floor, 1);
    const to = furthest === 1 && right === 0 && up === 0 ? path.end : path.pointAt(furthest, right, up, this.to);
    if (!probe.sweep(path.eye, to, probe.feeler)) return 1;
    if (hit.startedInside) return -1;
    stop.copy(path.eye).lerp(to, hit.time);
    this.normal.copy(hit.normal);
    const room = path.shareAt(stop) - Math.max(0, probe.radius - probe.feeler) / length;
    const most = hit.normal.z < Math.SQRT1_2 ? path.shareBefore(stop) : 1;
    return Math.min(most, clamp(room, Math.max(0, subject.radius - probe.feeler) / length, 1 - 1e-6));
  }

  /** Whether the camera will go by behind the obstacle, and the subject show again in a moment, as with a pole. */
  private passes(path: Path, room: number, patience: number): boolean {
    const { probe, course, from, to } = this;
    const { share, right, up } = this.correction;
    if (patience <= 0 || (share - room) * path.length < 2 * probe.radius || this.spare < 3) return false;
    const depth = Math.max(1, this.stop.distanceTo(path.eye) - this.normal.dot(path.out) * probe.feeler);
    // Right beside the subject, even a pole covers a wide angle.
    if (depth < 2.5 * POLE) return false;
    const speed = Math.abs(course.velocity.dot(path.right) - course.yawRate * RADIANS * depth);
    const width = Math.min(POLE, speed * patience);
    const surface = -this.normal.dot(path.right) * Math.min(probe.feeler, 4 * width);
    from.copy(path.centre).lerp(path.eye, 0.75);
    for (let side = surface < 0 ? -1 : 1, i = 0; i < 2; i++, side = -side) {
      const beside = ((surface + side * width) * share * path.length) / depth;
      if (probe.ray(from, path.pointAt(share, beside, 0, to))) return false;
    }
    return !probe.sweep(this.camera.position, path.pointAt(share, right, up, to), probe.radius);
  }

  /** Looks for more room with the arm's end moved down or to a side, and by as little as will do. */
  private giveWay({ intent }: ArmRequest, path: Path, contact: Contact): void {
    const { probe, normal } = this;
    const most = Math.min(MOST_ASIDE, path.length / 3);
    const drop = clamp(path.end.z - path.eye.z, 0, most);
    const sideways = normal.dot(path.right);
    const offset = clamp(intent.socket.y, -most, most);
    // Away from a surface that is met at a slant. One that is met head on tells nothing, so then the larger offset goes.
    const side = Math.sign(sideways);
    const sway = side * Math.max((most * (1 - intent.keepAim)) / Math.SQRT2, -side * offset);
    const right = normal.z < -0.5 ? 0 : Math.abs(sideways) > 0.5 ? sway : Math.abs(offset) > drop ? -offset : 0;
    const up = right === 0 ? -drop : 0;
    if (normal.z > Math.SQRT1_2 || Math.abs(right + up) < probe.radius) return;

    const gain = sideways * right + normal.dot(path.up) * up;
    const depth = normal.dot(this.stop) - normal.dot(path.end);
    const room = this.roomAlong(path, right, up);
    if (room < 1 && (room - contact.room) * path.length < 2 * probe.radius) return;
    const needed = room === 1 && gain > Math.abs(right + up) / 2 ? Math.min(1, depth / gain) : 1;
    contact.room = room;
    contact.right = right * needed;
    contact.up = up * needed;
  }
}
