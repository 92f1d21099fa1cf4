import { pitchTo, yawTo } from "../Math/Axes";
import { interpTo } from "../Math/InterpTo";
import { clamp, mapRange, normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { S_CameraState } from "../Structs/S_CameraState";
import { ArmPath } from "./ArmPath";
import { ArmPose } from "./ArmPose";
import { Context } from "./Context";
import { Detour } from "./Detour";
import { Feelers, GIVE, T } from "./Feelers";
import { Headroom } from "./Headroom";
import { Intent } from "./Intent";
import { Probe } from "./Probe";
import { Sight } from "./Sight";
import { Slide } from "./Slide";
import { Subject } from "./Subject";
import { View } from "./View";

/** What last moved the camera off its intent. */
export type ArmAction = "Nothing" | "Easing in" | "Holding" | "Returning" | "Sliding" | "Cut";

/** Rates, in 1/s, at which the arm eases in ahead of contact and once in trouble, and rejoins its path. */
const EASE_IN_RATE = T("EASE", 10);
const URGENT_RATE = T("URG", 30);
const REJOIN_RATE = T("REJOIN", 10);

/** Seconds over which a return gathers speed. */
const RETURN_RAMP = T("RAMP", 0.3);

/** The last resorts: a cut comes before the owner has been unseen, or the camera held off its path, this long. */
const LONGEST_UNSEEN = 0.24;
const LONGEST_STRAY = T("LS", 0.12);
const LONGEST_DETACHED_STRAY = 0.3;

/** Distances off the path, in cm, at which the camera is snagged, and at which it has strayed. */
const SNAGGED = GIVE + 15;
const STRAYED = T("STRAY", 115);

/** The arm does not stir for less than this share of its length. */
const SETTLED = 0.002;

const MOVE_SWEEPS = 3;
const NO_SHIFT = new Vec();

/** Corrects the blended intent, once and last, so that the camera is outside every solid and sees its owner. */
export class Arm {
  action: ArmAction = "Nothing";
  readonly pose = new ArmPose();
  private readonly path: ArmPath;
  private readonly feelers: Feelers;
  private readonly headroom: Headroom;
  private readonly slide: Slide;
  private readonly sight: Sight;
  private readonly detour: Detour;
  /** From the path to the camera: what solids have pushed it aside by. */
  private readonly offset = new Vec();
  private readonly goal = new Vec();
  private readonly scratch = new Vec();
  private returnTime = 0;
  private strayTime = 0;
  private lost = false;
  private reach = 0;
  private fullReach = 0;

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
  ) {
    this.path = new ArmPath(subject);
    this.feelers = new Feelers(probe, subject, this.pose);
    this.headroom = new Headroom(probe, subject);
    this.slide = new Slide(probe, subject);
    this.sight = new Sight(probe);
    this.detour = new Detour(probe, this.sight);
  }

  update(intent: Intent, context: Context, look: S_CameraState, cut: boolean, blending: boolean): void {
    const { pose, path, subject, feelers } = this;
    const { dt, settings, view } = context;
    const collides = settings.DoCollisionTest;
    const armLength = Math.max(1, intent.armLength);
    pose.intent = intent;
    pose.duck = collides ? this.headroom.update(dt, cut) * intent.tether : 0;
    pose.lift = (subject.headHeight + settings.HeadClearance) * mapRange(pose.duck, 0, 20, 1, 0);
    path.lay(intent, intent.yaw, intent.pitch, NO_SHIFT, pose.lift, pose.duck, this.probe.radius);
    // Zooming takes up the slack of a shortened arm before it moves the camera.
    if (pose.fraction < 1) pose.fraction = Math.min(1, (pose.fraction * pose.armLength) / armLength);
    pose.armLength = armLength;
    feelers.track(look, dt);
    this.slide.avoidsBody = intent.tether === 1 && subject.radius > 0 && !path.isFirstPerson;

    view.cut = cut;
    if (cut || !collides) {
      feelers.reset();
      pose.fraction = 1;
    }
    if (!collides) {
      pose.position.copy(path.end);
      this.action = "Nothing";
    } else if (cut || this.mustCut(dt, blending)) {
      this.place();
      view.cut = true;
    } else {
      this.travel(dt, settings);
    }
    this.reach = pose.position.distanceTo(subject.pivot);
    this.fullReach = path.end.distanceTo(subject.pivot);
    this.writeView(view, settings);
  }

  private mustCut(dt: number, blending: boolean): boolean {
    if (this.lost) return true;
    if (this.pose.intent.tether === 1)
      return this.sight.unseenTime + dt > LONGEST_UNSEEN || this.strayTime > LONGEST_STRAY;
    // Half way through a blend, the far side of a wall may be no place at all.
    if (blending || this.strayTime <= LONGEST_DETACHED_STRAY) return false;
    return !this.probe.sphere(this.path.end, this.path.end, "move");
  }

  /** Puts the camera in place without travelling there. */
  private place(): void {
    const { pose, path, probe, goal, slide } = this;
    slide.leastReach = 0;
    let free = false;
    if (pose.intent.tether < 1) free = slide.move(pose.position.copy(path.end), path.end, 1) && !slide.touched;
    if (!free && probe.left > 0) {
      const from = path.bodyPoint(0, this.scratch);
      if (probe.ray(from, path.pointAt(pose.fraction, goal), "sight")) {
        pose.fraction = Math.min(pose.fraction, path.fractionBefore(from, goal, probe.hit, probe.radius));
      }
      free = slide.move(pose.position.copy(path.eye), this.pointOnPath(goal), MOVE_SWEEPS);
    }
    if (!free) pose.position.copy(path.eye);
    this.settle();
    this.feelers.hold(pose.fraction);
    this.sight.reset(pose.position, path.eye);
    this.detour.active = false;
    this.strayTime = this.returnTime = 0;
    this.lost = false;
    this.action = "Cut";
  }

  private travel(dt: number, settings: S_CameraSettings): void {
    const { pose, path, probe, feelers, sight, slide, detour, offset, goal } = this;
    const { tether } = pose.intent;
    const snagged = slide.touched && offset.length() > SNAGGED;
    const inTrouble = sight.hidden || snagged;
    feelers.age(dt, settings.ArmHoldTime);
    const reserve = MOVE_SWEEPS + (slide.touched || inTrouble ? 1 : 0);
    if (tether > 0) feelers.feel(dt, settings.Anticipation, inTrouble, sight.hidden ? sight.unseenTime : 0, reserve);

    if ((snagged && slide.caught) || (sight.hidden && feelers.room < pose.fraction - SETTLED)) detour.begin();
    if (tether < 1) detour.active = false;
    detour.endIfFree(pose.position, path.pointAt(Math.min(pose.fraction, feelers.room), goal));
    this.ease(dt, settings, inTrouble);

    // A mode that has moved to where the solids left the camera, as free-fly does, has used the offset up.
    if (tether === 0) offset.scale(clamp(pose.position.fractionAlong(path.end, goal.copy(path.end).add(offset)), 0, 1));
    const rejoined = Math.min(1 - Math.exp(-REJOIN_RATE * dt), (settings.MaxPullInSpeed * dt) / (offset.length() || 1));
    if (detour.active) detour.advance(pose.position, settings.MaxPullInSpeed * dt + this.subject.velocity.length() * dt * T("DV", 0.5), goal);
    else this.pointOnPath(goal).addScaled(offset, 1 - rejoined);
    slide.leastReach = 0;
    if (tether === 1) this.limitReach(dt, settings);
    this.lost = !slide.move(pose.position, goal, MOVE_SWEEPS);
    if (this.lost) pose.position.copy(path.eye);
    if (slide.touched) this.action = "Sliding";
    this.settle();

    if (tether === 1) sight.check(pose.position, path, dt);
    else sight.reset(pose.position, path.eye);
    const stray = tether === 1 ? this.distanceFromArm() : offset.length() + STRAYED - probe.radius;
    this.strayTime = stray > STRAYED && offset.length() > probe.radius ? this.strayTime + dt : 0;
  }

  /** Moves the fraction toward what the feelers have left room for. */
  private ease(dt: number, settings: S_CameraSettings, urgent: boolean): void {
    const { pose } = this;
    const { room } = this.feelers;
    if (room < pose.fraction - SETTLED) {
      const step = (pose.fraction - room) * (1 - Math.exp(-(urgent ? URGENT_RATE : EASE_IN_RATE) * dt));
      pose.fraction -= Math.min(step, (settings.MaxPullInSpeed * dt) / this.path.length);
      this.feelers.hold(pose.fraction);
      this.action = "Easing in";
    } else if (room > pose.fraction + (room < 1 ? (this.returnTime > 0 ? SETTLED : T("DB", 40) / this.path.length) : 0)) {
      const speed = settings.ArmReturnSpeed * mapRange(this.returnTime + dt / 2, 0, RETURN_RAMP, 0.01, 1);
      pose.fraction = interpTo(pose.fraction, room, dt, speed);
      this.returnTime += dt;
      this.action = "Returning";
      return;
    } else {
      this.action = room < 1 ? "Holding" : "Nothing";
    }
    this.returnTime = 0;
  }

  /** Holds the corrections, all together, to MaxPullInSpeed. What the player or a mode asks for is not held. */
  private limitReach(dt: number, settings: S_CameraSettings): void {
    const { goal, subject } = this;
    const asked = Math.abs(this.path.end.distanceTo(subject.pivot) - this.fullReach);
    const allowed = asked + settings.MaxPullInSpeed * dt;
    const reach = goal.distanceTo(subject.pivot);
    const held = clamp(reach, this.reach - allowed, settings.ArmReturnSpeed > 0 ? this.reach + allowed : Infinity);
    if (held !== reach && reach > 1)
      goal
        .subtract(subject.pivot)
        .scale(held / reach)
        .add(subject.pivot);
    this.slide.leastReach = this.reach - allowed;
  }

  /** Makes the fraction and the offset describe where the camera really is. */
  private settle(): void {
    const { pose, path } = this;
    if ((this.slide.touched || this.detour.active) && pose.intent.tether === 1) {
      const reached = Math.max(0, pose.position.fractionAlong(path.near, path.end)) + GIVE / 2 / path.length;
      if (reached < pose.fraction - SETTLED) this.feelers.hold((pose.fraction = reached));
    }
    this.offset.copy(pose.position).subtract(this.pointOnPath(this.scratch));
    if (this.offset.length() < 0.001) this.offset.set(0, 0, 0);
  }

  /** A detached camera is not pulled toward its owner. */
  private pointOnPath(out: Vec): Vec {
    const { path, pose } = this;
    return path.pointAt(pose.fraction, out).lerp(path.end, 1 - pose.intent.tether);
  }

  private distanceFromArm(): number {
    const { pivot } = this.subject;
    const { position } = this.pose;
    const along = clamp(position.fractionAlong(pivot, this.path.end), 0, 1);
    return position.distanceTo(this.scratch.copy(pivot).lerp(this.path.end, along));
  }

  private writeView(view: View, settings: S_CameraSettings): void {
    const { intent, position, fraction } = this.pose;
    const { end, axes } = this.path;
    view.position.copy(position);
    view.correction.copy(position).subtract(end);
    view.arm = intent.armLength * fraction;
    view.yaw = intent.yaw;
    view.pitch = intent.pitch;
    if (intent.keepAim === 0 || view.correction.length() < 0.001) return;
    // Pushed off its line of sight, the camera turns back to the point that it was aiming at.
    const aim = this.scratch.copy(end).addScaled(axes.front, intent.armLength + settings.LookAtDistance);
    view.yaw += clamp(normalizeAxis(yawTo(position, aim) - intent.yaw), -20, 20) * intent.keepAim;
    view.pitch += (pitchTo(position, aim) - intent.pitch) * intent.keepAim;
  }
}
