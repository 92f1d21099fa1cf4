import { pitchTo, yawTo } from "../Math/Axes";
import { clamp, normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { ArmPath } from "./ArmPath";
import { ArmPose } from "./ArmPose";
import { ArmRequest } from "../Core/ArmRequest";
import { World } from "../Core/World";
import { Detour } from "./Detour";
import { Feelers, GIVE } from "./Feelers";
import { Headroom } from "./Headroom";
import { OpenAir } from "./OpenAir";
import { Probe } from "./Probe";
import { Reel, SETTLED } from "./Reel";
import { Sight } from "./Sight";
import { MOVE_SWEEPS, Slide } from "./Slide";
import { Subject } from "../Core/Subject";
import { View } from "../Core/View";

/** The rate, in 1/s, at which a camera that was pushed aside rejoins its path. */
const REJOIN_RATE = 10;

/** The last resorts: a cut comes before the owner has been unseen, or the camera held off its path, this long. */
const LONGEST_UNSEEN = 0.24;
const LONGEST_STRAY = 0.05;
const LONGEST_DETACHED_STRAY = 0.3;

/** Distances off the path, in cm, at which the camera is snagged, and at which it has strayed. */
const SNAGGED = GIVE + 15;
const STRAYED = 118;

/** The most that keeping the aim point may turn the view, in degrees. */
const LARGEST_AIM_TURN = 20;

/** An arm that a ceiling has lowered by this many cm no longer rises over the head. */
const DUCK_WITHOUT_LIFT = 20;

const NO_SHIFT = new Vec();

/** Corrects the blended intent, once and last, so that the camera is outside every solid and sees its owner. */
export class Arm {
  private readonly pose = new ArmPose();
  /** Where the camera was left: a free place. The rig rewrites it when the frame of reference turns. */
  readonly position = this.pose.position;
  private readonly probe: Probe;
  private readonly path: ArmPath;
  private readonly feelers: Feelers;
  private readonly reel: Reel;
  private readonly headroom: Headroom;
  private readonly slide: Slide;
  private readonly sight: Sight;
  private readonly detour: Detour;
  private readonly openAir: OpenAir;
  /** From the path to the camera: what solids have pushed it aside by. */
  private readonly offset = new Vec();
  private readonly goal = new Vec();
  private readonly scratch = new Vec();
  private strayTime = 0;
  private lost = false;
  private ownersTurn = false;

  constructor(
    world: World,
    private readonly subject: Subject,
  ) {
    const probe = (this.probe = new Probe(world));
    this.path = new ArmPath(subject, this.pose, probe);
    this.feelers = new Feelers(probe, subject, this.pose);
    this.reel = new Reel(this.pose, this.path, this.feelers, subject);
    this.headroom = new Headroom(probe, subject);
    this.slide = new Slide(probe, subject, this.pose);
    this.sight = new Sight(probe);
    this.detour = new Detour(probe, this.sight);
    this.openAir = new OpenAir(probe);
  }

  /** Writes the view's place, yaw, pitch, `arm`, `correction`, `cut`, `cause` and `blocker`. */
  update(context: ArmRequest, view: View): void {
    const { pose, path } = this;
    const { intent, dt, settings, cut, blending } = context;
    this.probe.left = context.sweeps;
    this.probe.fit(intent.fov, context.aspect, context.nearPlane, settings.ProbeSize);
    const tethered = intent.tether === 1;
    this.lay(context);
    this.feelers.track(context);
    if (cut || !settings.DoCollisionTest || intent.tether === 0) {
      this.feelers.reset();
      pose.fraction = 1;
    }

    view.cut = cut;
    if (!settings.DoCollisionTest) {
      // Nothing has found this place free, so collision will have to start from the owner again.
      this.lost = true;
      pose.position.copy(path.end);
      pose.action = "Nothing";
    } else if (
      cut ||
      this.lost ||
      (tethered && (this.sight.unseenTime + dt > LONGEST_UNSEEN || this.strayTime > LONGEST_STRAY))
    ) {
      view.cut = true;
      if (tethered || !this.jumpToEnd(path.eye)) this.placeFromOwner();
    } else if (
      !tethered &&
      !blending &&
      this.strayTime > LONGEST_DETACHED_STRAY &&
      this.jumpToEnd(this.nextLookout())
    ) {
      // Only once a blend has ended: half way through, the far side of a wall may be no place at all.
      view.cut = true;
    } else {
      this.plan(context);
      this.travel(context);
    }
    this.reel.endFrame();
    this.writeView(view, settings);
  }

  private lay({ intent, dt, settings, cut }: ArmRequest): void {
    const { pose, path, subject } = this;
    const armLength = Math.max(1, intent.armLength / (intent.tether || 1));
    // Zooming takes up the slack of a shortened arm before it moves the camera.
    if (pose.fraction < 1) pose.fraction = Math.min(1, (pose.fraction * pose.armLength) / armLength);
    pose.armLength = armLength;
    pose.intent = intent;
    pose.duck = settings.DoCollisionTest ? this.headroom.update(dt, cut) * intent.tether : 0;
    pose.lift = (subject.headHeight + settings.HeadClearance) * Math.max(0, 1 - pose.duck / DUCK_WITHOUT_LIFT);
    pose.leastReach = 0;
    path.lay(intent.yaw, intent.pitch, NO_SHIFT);
    this.slide.avoidsBody = intent.tether === 1 && subject.radius > 0 && !path.isFirstPerson;
  }

  /** A place that cannot be vouched for from the camera may be in plain sight of the owner, so they take turns. */
  private nextLookout(): Vec {
    this.ownersTurn = !this.ownersTurn;
    return this.ownersTurn ? this.path.eye : this.pose.position;
  }

  /** Cuts a detached camera to where it is wanted, unless that is inside something. */
  private jumpToEnd(knownFree: Vec): boolean {
    this.strayTime = 0;
    if (!this.openAir.contains(this.path.end, knownFree)) return false;
    this.pose.position.copy(this.path.end);
    this.slide.touched = false;
    this.afterCut();
    return true;
  }

  /** Cuts to the end of a sweep from inside the capsule. */
  private placeFromOwner(): void {
    const { pose, path, probe, goal } = this;
    const from = path.bodyPoint(0, this.scratch);
    if (pose.intent.tether > 0 && probe.left > MOVE_SWEEPS && probe.ray(from, path.pointAt(pose.fraction, goal))) {
      pose.fraction = Math.min(pose.fraction, path.fractionBefore(from, goal));
    }
    pose.position.copy(path.eye);
    if (!this.slide.move(this.pointOnPath(goal))) pose.position.copy(path.eye);
    this.afterCut();
  }

  private afterCut(): void {
    const { pose } = this;
    this.detour.active = this.lost = false;
    this.settle();
    this.feelers.hold(pose.fraction);
    this.sight.reset(pose.position, this.path.eye);
    this.strayTime = 0;
    pose.action = "Cut";
  }

  /** Chooses this frame's goal. A wrong choice here costs comfort, and never a clip. */
  private plan({ dt, settings }: ArmRequest): void {
    const { pose, path, feelers, reel, sight, slide, detour, offset, goal } = this;
    const { tether } = pose.intent;
    const snagged = slide.touched && offset.length() > SNAGGED;
    const inTrouble = sight.hidden || snagged;
    feelers.age(dt, settings);
    const reserve = MOVE_SWEEPS + (slide.touched || inTrouble ? 1 : 0);
    if (tether > 0) feelers.feel(dt, settings.Anticipation, inTrouble, sight.hidden ? sight.unseenTime : 0, reserve);

    if ((snagged && slide.caught) || (sight.hidden && feelers.room < pose.fraction - SETTLED)) detour.begin();
    if (tether < 1) detour.active = false;
    if (detour.active) detour.endIfFree(pose.position, path.pointAt(Math.min(pose.fraction, feelers.room), goal));
    reel.ease(dt, settings, inTrouble);

    if (detour.active) {
      detour.advance(pose.position, (settings.MaxPullInSpeed + this.subject.velocity.length() / 2) * dt, goal);
    } else {
      this.rejoin(dt, settings);
      if (tether === 1) reel.takeUpSlack(goal);
    }
    if (tether === 1) reel.limitSpeed(goal, dt, settings);
  }

  /** Aims for the path, less what is left of the offset. */
  private rejoin(dt: number, settings: S_CameraSettings): void {
    const { pose, path, offset, goal } = this;
    this.pointOnPath(goal);
    const apart = offset.length();
    if (apart === 0) return;
    // A mode that has moved to where the solids left the camera, as free-fly does, has used the offset up.
    if (pose.intent.tether === 0)
      offset.scale(clamp(pose.position.fractionAlong(path.end, this.scratch.copy(path.end).add(offset)), 0, 1));
    goal.addScaled(offset, Math.max(Math.exp(-REJOIN_RATE * dt), 1 - (settings.MaxPullInSpeed * dt) / apart));
  }

  private travel({ dt }: ArmRequest): void {
    const { pose, path, sight, slide } = this;
    const tethered = pose.intent.tether === 1;
    this.lost = !slide.move(this.goal);
    if (this.lost) pose.position.copy(path.eye);
    if (slide.touched) pose.action = "Sliding";
    this.settle();

    if (tethered) sight.check(pose.position, path, dt);
    else sight.reset(pose.position, path.eye);
    const strayed = this.offset.length() > this.probe.radius && (!tethered || this.distanceFromArm() > STRAYED);
    this.strayTime = strayed ? this.strayTime + dt : 0;
  }

  /** Makes the fraction and the offset describe where the camera really is. */
  private settle(): void {
    const { pose, path, offset } = this;
    if ((this.slide.touched || this.detour.active) && pose.intent.tether === 1) {
      const reached = Math.max(0, pose.position.fractionAlong(path.near, path.end)) + GIVE / 2 / path.length;
      if (reached < pose.fraction - SETTLED) this.feelers.hold((pose.fraction = reached));
    }
    offset.copy(pose.position).subtract(this.pointOnPath(this.scratch));
    if (offset.dot(offset) < 1e-6) offset.set(0, 0, 0);
  }

  /** A detached camera is not pulled toward its owner. */
  private pointOnPath(out: Vec): Vec {
    const { path, pose } = this;
    path.pointAt(pose.fraction, out);
    return pose.intent.tether === 1 ? out : out.lerp(path.end, 1 - pose.intent.tether);
  }

  private distanceFromArm(): number {
    const { pivot } = this.subject;
    const { position } = this.pose;
    const along = clamp(position.fractionAlong(pivot, this.path.end), 0, 1);
    return position.distanceTo(this.scratch.copy(pivot).lerp(this.path.end, along));
  }

  private writeView(view: View, settings: S_CameraSettings): void {
    const { intent, position, fraction } = this.pose;
    const { near, end, axes } = this.path;
    view.position.copy(position);
    view.cause = this.pose.action === "Nothing" ? "" : this.pose.action;
    view.blocker = view.cause && this.probe.hit.blocker;
    view.correction.copy(position).subtract(end);
    view.arm =
      intent.armLength *
      (this.slide.touched && intent.tether === 1 ? clamp(position.fractionAlong(near, end), 0, 1) : fraction);
    view.yaw = intent.yaw;
    view.pitch = intent.pitch;
    if (intent.keepAim === 0 || view.correction.length() < 0.001) return;
    // Pushed off its line of sight, the camera turns back to the point that it was aiming at.
    const aim = this.scratch.copy(end).addScaled(axes.front, intent.armLength + settings.LookAtDistance);
    view.yaw +=
      clamp(normalizeAxis(yawTo(position, aim) - intent.yaw), -LARGEST_AIM_TURN, LARGEST_AIM_TURN) * intent.keepAim;
    view.pitch += (pitchTo(position, aim) - intent.pitch) * intent.keepAim;
  }
}
