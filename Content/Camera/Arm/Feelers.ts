import { RecentMinimum } from "../Math/RecentMinimum";
import { clamp, normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { ArmRequest } from "../Core/ArmRequest";
import { ArmPath, BODY_POINTS, FLOOR_Z } from "./ArmPath";
import { ArmPose } from "./ArmPose";
import { Probe } from "./Probe";
import { Subject } from "../Core/Subject";

/** What hides the owner for less than this is let pass. */
const BRIEFLY = 0.2;

/** The feelers take turns, each looking this share of the Anticipation setting ahead. */
const FURTHEST = 5;
const HORIZONS = [0.35, 1, 0, 0.65, FURTHEST];
const FEELERS_PER_SECOND = 60;

/** Seconds that a feeler's finding counts: a little more than a round of turns. */
const FORECAST_LIFE = 0.2;

/** The further ahead a contact is, the less of it the arm takes up now, in cm/s. */
const SLACK = 300;

/** How far a wall or a ceiling may push the camera off its path, in cm, in place of pulling it in. */
export const GIVE = 45;

/** A turn is not expected to go on for more than this many degrees. */
const LONGEST_TURN = 45;
const LONGEST_TILT = 12;

/** A slower turn than this, in degrees per second, counts as a straight course. */
const STRAIGHT = 5;

/** Seconds over which the rates of turn are averaged. */
const RATE_SMOOTHING = 0.03;

/** Seconds without movement that count as rest, and how far ahead of a return the sphere is then tried, in cm. */
const REST_AFTER = 0.1;
const WAY_OUT = 80;

/** Blocked looks, in a row, that tell a wall from a row of poles. */
const LOOKS_FOR_A_WALL = 5;
const GOLDEN_RATIO = 0.618034;

/** Looks along where the arm is about to be, and says how much of it there is room for. */
export class Feelers {
  /** The length of arm, in cm, that has been free for the whole hold time. */
  private readonly held = new RecentMinimum();
  /** The length that is expected to be free. A forecast that does not come true is soon forgotten. */
  private readonly expected = new RecentMinimum();
  /** The length that will be free further on. It never pulls the camera in, but spares it a return for nothing. */
  private readonly coming = new RecentMinimum();
  private readonly path: ArmPath;
  private readonly shift = new Vec();
  private readonly from = new Vec();
  private readonly to = new Vec();
  private yawRate = 0;
  private pitchRate = 0;
  private lastYaw = 0;
  private lastPitch = 0;
  /** Seconds until the owner runs into something. Predictions stop there, or they would look from behind it. */
  private travelTime = 0;
  private restTime = 0;
  private unseenTime = 0;
  private turn = 0;
  private due = 0;
  private blockedLooks = 0;
  private jitter = 0;

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly pose: ArmPose,
  ) {
    this.path = new ArmPath(subject, pose, probe);
  }

  /** The share of the arm that there is room for. */
  get room(): number {
    const { armLength, fraction } = this.pose;
    const free = Math.min(this.held.value, this.expected.value) / armLength;
    return Math.min(1, free, Math.max(fraction, this.coming.value / armLength));
  }

  /** Keeps the arm from growing past this fraction for the hold time. */
  hold(fraction: number): void {
    this.note(this.held, fraction);
  }

  age(dt: number, settings: S_CameraSettings): void {
    this.held.age(dt, settings.ArmHoldTime);
    // What lies far ahead, such as the next pillar of a colonnade, only comes on a steady course.
    if (Math.abs(this.yawRate) > STRAIGHT || this.restTime > 0) this.coming.reset();
    else this.coming.age(dt, settings.Anticipation * FURTHEST);
    this.expected.age(dt, FORECAST_LIFE);
  }

  reset(): void {
    this.held.reset();
    this.expected.reset();
    this.coming.reset();
    this.yawRate = this.pitchRate = this.restTime = this.travelTime = this.turn = this.due = this.blockedLooks = 0;
  }

  /** Follows how fast the view turns. The targets show a new turn sooner than the smoothed angles do. */
  track({ yawLead, pitchLead, dt }: ArmRequest): void {
    const { intent } = this.pose;
    const yaw = intent.yaw + yawLead;
    const pitch = intent.pitch + pitchLead;
    if (dt > 0) {
      const share = dt / (dt + RATE_SMOOTHING);
      this.yawRate += (normalizeAxis(yaw - this.lastYaw) / dt - this.yawRate) * share;
      this.pitchRate += ((pitch - this.lastPitch) / dt - this.pitchRate) * share;
    }
    const isStill = Math.abs(this.yawRate) + Math.abs(this.pitchRate) + this.subject.velocity.length() < 1;
    this.restTime = isStill ? this.restTime + dt : 0;
    this.lastYaw = yaw;
    this.lastPitch = pitch;
  }

  /** Takes the turns that are due, and leaves `reserve` sweeps unspent. */
  feel(dt: number, anticipation: number, inTrouble: boolean, unseenTime: number, reserve: number): void {
    const { probe } = this;
    this.unseenTime = unseenTime;
    if (inTrouble) this.feelAt(0, true, reserve);
    const atRest = this.restTime > REST_AFTER;
    this.due = Math.min(2, this.due + dt * FEELERS_PER_SECOND);
    for (; this.due > 0.99 && probe.left > reserve; this.due--) {
      if (atRest && this.turn % 2 === 1) this.feelWayOut();
      else if (this.turn === HORIZONS.length) this.measureTravel(anticipation * FURTHEST);
      else this.feelAt(HORIZONS[this.turn] * anticipation, HORIZONS[this.turn] <= 1 && !atRest, reserve);
      // A feeler that is half way to telling a wall from a pole keeps its turn.
      if (this.blockedLooks === 0 || this.blockedLooks >= LOOKS_FOR_A_WALL)
        this.turn = (this.turn + 1) % (HORIZONS.length + 1);
    }
  }

  /**
   * A ray passes gaps that the camera does not. On the move that costs a brush with a wall; at rest it would
   * send the camera out and back for ever. So at rest the camera only returns where its whole sphere fits.
   */
  private feelWayOut(): void {
    const { probe, pose } = this;
    this.blockedLooks = 0;
    if (pose.fraction === 1) return;
    const path = this.predict(0);
    const step = Math.min(1 - pose.fraction, WAY_OUT / path.length);
    if (probe.sphere(pose.position, path.pointAt(pose.fraction + step, this.to)))
      this.hold(pose.fraction + step * probe.hit.time * 0.9);
  }

  private measureTravel(seconds: number): void {
    const { subject, probe } = this;
    this.blockedLooks = 0;
    this.to.copy(subject.location).addScaled(subject.velocity, seconds + BRIEFLY);
    const speed = subject.velocity.length();
    const blocked = speed > 1 && probe.sphere(subject.location, this.to);
    this.travelTime = blocked ? Math.max(0, probe.hit.time * (seconds + BRIEFLY) - subject.radius / speed) : Infinity;
  }

  /** Whatever is in the way forbids returning past it. Only what blocks pulls the camera in. */
  private feelAt(seconds: number, mayPull: boolean, reserve: number): void {
    const { probe, pose, to } = this;
    const path = this.predict(seconds);
    const looks = this.blockedLooks;
    this.blockedLooks = 0;
    let found = probe.ray(path.eye, path.pointAt(1, to));
    let isGradual = found && this.isInFrontOfHit(path.eye, to);
    const give = isGradual && probe.hit.normal.z < FLOOR_Z ? GIVE * (1 - pose.intent.keepAim) : 0;
    let free = found ? path.fractionBefore(path.eye, to, give) : 1;
    if (found && path.isLow && probe.left > reserve) {
      // That line ends in the floor near the feet, and tells nothing of a wall behind a camera kept further back.
      path.pointAt(Math.min(free, pose.fraction), to).addScaled(path.back, probe.radius);
      if (probe.ray(path.eye, to)) {
        free = Math.min(free, path.fractionBefore(path.eye, to));
        isGradual = false;
      }
    }
    if (!found && seconds === 0 && this.unseenTime > 0 && probe.left > reserve) {
      // The arm is clear, over or under something that hides the body all the same.
      found = probe.ray(path.bodyPoint(0, this.from), pose.position);
      if (found) free = path.fractionBefore(this.from, pose.position);
    }
    if (!found) return;
    if (!mayPull) this.note(this.coming, free);
    const wanted = free + (isGradual ? (SLACK * seconds) / path.length : 0);
    const pulls = mayPull && wanted < Math.min(pose.fraction, this.room) && this.blocks(seconds, looks, reserve);
    this.note(seconds > 0 ? this.expected : this.held, pulls ? wanted : Math.max(wanted, pose.fraction));
  }

  /** A surface that faces the camera pushes it in by degrees. One that it is behind must be got round in time. */
  private isInFrontOfHit(from: Vec, to: Vec): boolean {
    const { normal, time } = this.probe.hit;
    return normal.dot(this.pose.position) > normal.dot(from) * (1 - time) + normal.dot(to) * time;
  }

  private note(memory: RecentMinimum, fraction: number): void {
    if (fraction < 1) memory.add(fraction * this.pose.armLength);
  }

  /** Whether the camera will run into the obstacle, or the owner stay hidden behind it. */
  private blocks(seconds: number, looks: number, reserve: number): boolean {
    const { probe, pose } = this;
    if (looks === 0 && probe.left > reserve) {
      if (probe.sphere(pose.position, this.path.pointAt(pose.fraction, this.to))) return true;
    }
    const patience = Math.max(0, BRIEFLY - (seconds === 0 ? this.unseenTime : 0));
    for (; looks < LOOKS_FOR_A_WALL && probe.left > reserve; looks++) {
      // Uneven steps, so that no spacing of poles can line up with them.
      this.jitter = (this.jitter + GOLDEN_RATIO) % 1;
      const path = this.predict(seconds + patience * (looks === 0 ? 1 : this.jitter));
      if (!probe.ray(path.bodyPoint(looks % BODY_POINTS, this.from), path.pointAt(pose.fraction, this.to)))
        return false;
    }
    this.blockedLooks = looks;
    return looks >= LOOKS_FOR_A_WALL;
  }

  private predict(seconds: number): ArmPath {
    const { pose, subject } = this;
    const yaw = pose.intent.yaw + clamp(this.yawRate * seconds, -LONGEST_TURN, LONGEST_TURN);
    const pitch = clamp(pose.intent.pitch + clamp(this.pitchRate * seconds, -LONGEST_TILT, LONGEST_TILT), -90, 90);
    this.shift.copy(subject.velocity).scale(Math.min(seconds, this.travelTime));
    this.path.lay(yaw, pitch, this.shift);
    return this.path;
  }
}
