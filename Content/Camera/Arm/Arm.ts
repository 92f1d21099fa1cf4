import { Picture } from "../Math/Picture";
import { clamp, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { View } from "../Core/View";
import { World } from "../Core/World";
import { Aim } from "./Aim";
import { Body } from "./Body";
import { Camera, Correction } from "./Correction";
import { LEAST_SPEED } from "./Course";
import { Guard } from "./Guard";
import { Path } from "./Path";
import { Plan } from "./Plan";
import { Probe } from "./Probe";
import { Sense } from "./Sense";
import { SIGHT_SWEEPS } from "./Sight";
import { SLIDE_SWEEPS } from "./Slide";

/** In cm. From so far beyond a solid that grazes the line of sight, easing in would come too late, if so many forecasts agree. */
const TOO_FAR_BEYOND = 150;
const LASTING = 3;

const NO_SHIFT = new Vec();

/** Corrects the blended intent, once and last, in four steps: sense, plan, guard, frame. See docs/arm.md. */
export class Arm {
  private readonly camera = new Camera();
  /** Where the camera was left: a free place. The rig rewrites it when the frame of reference turns. */
  readonly position = this.camera.position;
  private readonly correction = new Correction();
  private readonly probe: Probe;
  private readonly path: Path;
  private readonly sense: Sense;
  private readonly plan: Plan;
  private readonly guard: Guard;
  private readonly aim: Aim;
  private readonly body: Body;
  private readonly picture = new Picture();
  private readonly goal = new Vec();
  private collided = true;

  constructor(world: World, subject: Subject) {
    const { correction, camera } = this;
    const probe = (this.probe = new Probe(world, subject));
    const path = (this.path = new Path(subject, correction, probe));
    this.sense = new Sense(probe, subject, correction, camera, path);
    this.aim = new Aim(path, probe);
    this.plan = new Plan(correction, path, this.sense, camera, this.aim);
    this.guard = new Guard(probe, subject, path, camera);
    this.body = new Body(subject, path, probe);
  }

  /** Writes the view's place, yaw, pitch, `arm`, `correction`, `opacity`, `cut`, `cause` and `blocker`. */
  update(request: ArmRequest, view: View): void {
    const { path, plan, position, correction } = this;
    const { intent, settings } = request;
    this.probe.beginFrame(request);
    this.sense.course.track(request);
    plan.fit.update(request, this.probe.radius, this.sense.headroom.duckTime > 0);
    path.lay(request, intent.yaw, intent.pitch, NO_SHIFT);
    path.square();
    path.lens(request);
    const weight = this.weightOf(request);
    if (weight === 0) plan.restart();

    view.cut = request.cut;
    view.cause = view.blocker = "";
    if (settings.DoCollisionTest) this.collide(request, weight, view);
    else position.copy(path.end);
    this.collided = settings.DoCollisionTest;

    view.position.copy(position);
    view.correction.copy(position).subtract(path.end);
    view.arm = intent.armLength * clamp(1 - (1 - correction.share) * weight, 0, 1);
    this.frame(request, weight, view);
  }

  /** How much of the correction counts. None does for a detached camera, nor for one that is wanted inside the body. */
  private weightOf({ intent, subject, settings, attachment }: ArmRequest): number {
    const outside = mapRange(this.path.end.distanceTo(subject.pivot), subject.radius / 2, subject.radius + 1, 0, 1);
    return settings.DoCollisionTest ? intent.pullIn * attachment * outside : 0;
  }

  private collide(request: ArmRequest, weight: number, view: View): void {
    const { plan, guard, position } = this;
    let reason = request.cut ? "" : this.reasonToCut(request);
    if (request.cut || reason) this.cut(request, weight, reason !== "" && this.collided);
    else reason = this.move(request, weight);
    view.cut = request.cut || reason !== "";
    if (weight === 1) plan.accept(guard.pushed, view.cut ? 0 : request.dt);
    if (!reason && position.distanceTo(this.path.end) === 0) return;
    view.cause = reason || (guard.slide.touched ? this.describeTouch() : plan.cause || "Returning");
    view.blocker = guard.slide.touched || !plan.outlook.blocker ? guard.slide.blocker : plan.outlook.blocker;
  }

  private describeTouch(): string {
    return this.camera.velocity.length() > LEAST_SPEED ? "Sliding" : "Holding";
  }

  /** Turns the view, and decides how much of the subject to draw. */
  private frame(request: ArmRequest, weight: number, view: View): void {
    const { path } = this;
    const isCorrected = view.cause !== "" && weight === 1;
    this.aim.update(request, isCorrected ? this.plan.whereHeading(this.goal) : this.position, weight, view);
    const isTurned = view.yaw !== path.picture.yaw || view.pitch !== path.picture.pitch;
    const picture = isTurned
      ? this.picture.lens(request.intent.fov, request.aspect).aim(view.yaw, view.pitch)
      : path.picture;
    this.body.update(request, view, picture, isCorrected);
  }

  private reasonToCut(request: ArmRequest): string {
    return this.collided ? this.guard.reasonToCut(request, this.body.lost) : "Collision turned on";
  }

  /** To change little, a last resort goes no further out than the camera was, or than is well clear of a close-up. */
  private cut(request: ArmRequest, weight: number, isLastResort: boolean): void {
    const { sense, plan } = this;
    const longest = isLastResort ? Math.max(this.correction.share, 2 * this.path.closeUp) : 1;
    plan.restart();
    plan.restart(sense.restart(request, weight > 0, SLIDE_SWEEPS), longest);
    if (isLastResort) plan.showSubject(request);
    this.guard.place(request, this.planned(weight), weight, sense.buried);
  }

  /** Returns the reason if the guard had to cut after all, or "". */
  private move(request: ArmRequest, weight: number): string {
    const { sense, plan, guard } = this;
    const { sight } = guard;
    if (weight > 0) {
      sense.update(request, sight.unseen, SLIDE_SWEEPS + SIGHT_SWEEPS);
      if (request.dt > 0 && this.isCaught()) plan.goRound(request, sight.wayBack(guard.slide.touched), sight.unseen);
      else plan.update(request, this.body.wantsDistance);
    }
    return guard.move(request, this.planned(weight), weight, sense.buried, sense.near || sight.behind);
  }

  /** Whether the camera is on the wrong side of a solid: one that stops it, or hides the subject or is about to, and will not pass. */
  private isCaught(): boolean {
    const { sight, slide } = this.guard;
    if (!sight.behind) return false;
    if (slide.touched || this.beyond(LASTING) > TOO_FAR_BEYOND) return true;
    return sight.unseen > 0 && (this.beyond(1) > this.probe.diameter || this.plan.goingRound);
  }

  /** The cm by which the camera is further out than a solid that blocks all of so many forecasts, the soonest first. */
  private beyond(forecasts: number): number {
    const { contacts } = this.sense;
    let room = 0;
    for (let i = 0; i < forecasts; i++) room = Math.max(room, contacts[i].blocks ? contacts[i].room : 1);
    return (this.correction.share - room) * this.path.length;
  }

  private planned(weight: number): Vec {
    const place = this.plan.locate();
    return weight === 1 ? place : this.goal.copy(place).lerp(this.path.end, 1 - weight);
  }
}
