import { interpTo } from "../Math/InterpTo";
import { clamp, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { ArmPath } from "./ArmPath";
import { ArmPose } from "./ArmPose";
import { Feelers } from "./Feelers";
import { Subject } from "../Core/Subject";

/** The arm does not stir for less than this share of its length. */
export const SETTLED = 0.002;

/** Rates, in 1/s, at which the arm eases in: ahead of contact, and once in trouble. */
const EASE_IN_RATE = 13;
const URGENT_RATE = 30;

/** The hold time starts once easing in is within this share of its goal. */
const NEARLY_IN = 0.03;

/** Seconds over which a return gathers speed. */
const RETURN_RAMP = 0.4;

/** Unless the whole way is clear, a return must gain this many cm to be worth the movement. */
const WORTH_RETURNING = 50;

/** Nearer to the pivot than this, in cm, the path bends round the head, and reach says little about its length. */
const OVER_THE_HEAD = 55;

/** Takes the arm in and lets it out: quickly in, a hold, then gently out. */
export class Reel {
  private returnTime = 0;
  /** After the last frame: the camera's distance from the pivot, and what that would have been in the open. */
  private reach = 0;
  private fullReach = 0;
  private readonly scratch = new Vec();

  constructor(
    private readonly pose: ArmPose,
    private readonly path: ArmPath,
    private readonly feelers: Feelers,
    private readonly subject: Subject,
  ) {}

  /** Moves the fraction toward what the feelers have left room for. */
  ease(dt: number, settings: S_CameraSettings, urgent: boolean): void {
    const { pose, path, returnTime } = this;
    const { room } = this.feelers;
    const worthIt = room === 1 ? 0 : returnTime > 0 ? SETTLED : WORTH_RETURNING / path.length;
    this.returnTime = 0;
    if (room < pose.fraction - SETTLED) {
      const step = (pose.fraction - room) * (1 - Math.exp(-(urgent ? URGENT_RATE : EASE_IN_RATE) * dt));
      pose.fraction -= Math.min(step, (settings.MaxPullInSpeed * dt) / path.length);
      if (pose.fraction - room > NEARLY_IN) this.feelers.hold(pose.fraction);
      pose.action = "Easing in";
    } else if (room > pose.fraction + worthIt) {
      const speed = settings.ArmReturnSpeed * mapRange(returnTime + dt / 2, 0, RETURN_RAMP, 0.01, 1);
      pose.fraction = interpTo(pose.fraction, room, dt, speed);
      this.returnTime = returnTime + dt;
      pose.action = "Returning";
    } else {
      pose.action = room < 1 ? "Holding" : "Nothing";
    }
  }

  /** While the arm holds, coming off a wall must not let the camera out: it would only be pulled in again. */
  takeUpSlack(goal: Vec): void {
    const { pose, path } = this;
    if (pose.fraction === 1 || this.returnTime > 0 || this.reach < OVER_THE_HEAD) return;
    const slack = goal.distanceTo(this.subject.pivot) - this.reach - this.askedChange();
    if (slack < 0.01) return;
    goal.subtract(path.pointAt(pose.fraction, this.scratch));
    pose.fraction = Math.max(0, pose.fraction - slack / path.length);
    goal.add(path.pointAt(pose.fraction, this.scratch));
  }

  /** Holds all corrections together to MaxPullInSpeed, and notes the least reach that allows. */
  limitSpeed(goal: Vec, dt: number, settings: S_CameraSettings): void {
    const { pivot } = this.subject;
    const allowed = this.askedChange() + settings.MaxPullInSpeed * dt;
    const reach = goal.distanceTo(pivot);
    const held = clamp(reach, this.reach - allowed, settings.ArmReturnSpeed > 0 ? this.reach + allowed : Infinity);
    if (held !== reach && reach > 1) goal.lerp(pivot, 1 - held / reach);
    this.pose.leastReach = this.reach - allowed;
  }

  endFrame(): void {
    this.reach = this.pose.position.distanceTo(this.subject.pivot);
    this.fullReach = this.path.end.distanceTo(this.subject.pivot);
  }

  /** What the player or a mode has asked for in this frame. That is never damped. */
  private askedChange(): number {
    return Math.abs(this.path.end.distanceTo(this.subject.pivot) - this.fullReach);
  }
}
