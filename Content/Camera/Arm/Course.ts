import { lagAt } from "../Math/InterpTo";
import { clamp, normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Path } from "./Path";
import { Probe } from "./Probe";

/** A turn is not expected to go on for more than this many degrees. */
const LONGEST_TURN = { yaw: 90, pitch: 15 };

/** Seconds over which the rate of a turn is averaged, since a mouse's steps are uneven. */
const TURN_RATE_SMOOTHING = 0.015;

/** In cm/s. A slower subject is at rest. */
export const LEAST_SPEED = 1;

/** The cosine above which two normals belong to one surface. */
const SAME_SURFACE = 0.99;

/** Where the subject and the view are heading. */
export class Course {
  /** Degrees a second. */
  yawRate = 0;
  pitchRate = 0;
  /** The walls or the roof ahead travel with the subject. */
  enclosed = false;
  /** The subject's, or nothing while it is enclosed. */
  readonly velocity = new Vec();
  /** Seconds until the subject runs into something. Forecasts stop there, or they would look from behind it. */
  freeTime = 0;
  private lastYaw = 0;
  private lastPitch = 0;
  /** The surface ahead: its normal, how far off it was, and how much nearer the subject's travel should have brought it. */
  private readonly normal = new Vec();
  private gap = 0;
  private closing = 0;
  private readonly scratch = new Vec();

  constructor(private readonly probe: Probe) {}

  /** Follows the turn. The look's targets show a new one sooner than its smoothed angles do. */
  track({ intent, subject, yawLead, pitchLead, dt, cut }: ArmRequest): void {
    const yaw = intent.yaw + yawLead;
    const pitch = intent.pitch + pitchLead;
    if (cut) this.yawRate = this.pitchRate = this.freeTime = 0;
    else {
      this.yawRate += (normalizeAxis(yaw - this.lastYaw) - this.yawRate * dt) / (dt + TURN_RATE_SMOOTHING);
      this.pitchRate += (pitch - this.lastPitch - this.pitchRate * dt) / (dt + TURN_RATE_SMOOTHING);
    }
    this.lastYaw = yaw;
    this.lastPitch = pitch;
    this.freeTime = Math.max(0, this.freeTime - dt);
    this.closing -= subject.velocity.dot(this.normal) * dt;
  }

  /** Finds how far the subject can go on, up to `distance` cm. */
  scout({ subject }: ArmRequest, eye: Vec, distance: number): void {
    const radius = this.probe.feeler;
    const { probe, velocity, normal } = this;
    const { hit } = probe;
    velocity.copy(subject.velocity);
    const speed = velocity.length();
    this.freeTime = speed > LEAST_SPEED ? distance / speed : 0;
    if (speed <= LEAST_SPEED || !probe.sweep(eye, this.scratch.copy(eye).addScaled(velocity, this.freeTime), radius)) {
      normal.set(0, 0, 0);
      this.enclosed = false;
      return;
    }
    const gap = -hit.time * this.freeTime * velocity.dot(hit.normal);
    // A surface that has come nearer by under half of what it should have is moving too.
    this.enclosed = normal.dot(hit.normal) > SAME_SURFACE && Math.abs(this.gap - gap) < this.closing / 2;
    this.freeTime = this.enclosed ? 0 : Math.max(0, hit.time * distance - (subject.radius - radius)) / speed;
    if (this.enclosed) velocity.set(0, 0, 0);
    normal.copy(hit.normal);
    this.gap = gap;
    this.closing = 0;
  }

  /** Lays `path` as it will be in so many seconds. */
  foresee(path: Path, request: ArmRequest, seconds: number): Path {
    const { intent } = request;
    const lag = lagAt(intent.smoothingSpeed);
    const caughtUp = seconds > 0 ? seconds / (seconds + lag) : 0;
    const yaw = (request.yawLead - this.yawRate * lag) * caughtUp + this.yawRate * seconds;
    const pitch = (request.pitchLead - this.pitchRate * lag) * caughtUp + this.pitchRate * seconds;
    path.lay(
      request,
      intent.yaw + clamp(yaw, -LONGEST_TURN.yaw, LONGEST_TURN.yaw),
      clamp(intent.pitch + clamp(pitch, -LONGEST_TURN.pitch, LONGEST_TURN.pitch), -90, 90),
      this.scratch.copy(this.velocity).scale(Math.min(seconds, this.freeTime)),
    );
    return path;
  }
}
