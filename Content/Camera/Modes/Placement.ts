import { Orbit } from "../Compose/Orbit";
import { blendIntent, copyIntent, Intent } from "../Core/Intent";
import { ModeContext, ModeOptions } from "../Core/Mode";
import { pitchTo, yawTo } from "../Math/Axes";
import { normalizeAxis, STEPS_PER_SECOND } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Spline } from "../Math/Spline";
import { Vec } from "../Math/Vec";
import { StyleState } from "./StyleAccess";

/** Progress that outruns the subject by this factor is followed in short steps. */
const LEAP = 1.1;

/** Scratch space: they keep nothing between calls. */
const ORBIT = new Orbit();
const PLACED = new Intent();

/** Stands the camera on the points that a style was pushed with, facing the pivot. */
export class Placement {
  private readonly spline: Spline;
  private readonly progress = new Smoother();
  private readonly position = new Vec();
  /** The subject among the points: now, and a frame ago. */
  private readonly now = new Vec();
  private readonly before = new Vec();
  /** Where the spline came nearest to it. Below 0, that is not known. */
  private nearest = -1;
  /** While the camera is only partly placed, its yaw goes on from this, so that the short way cannot flip. */
  private lastYaw = NaN;

  constructor(
    { points = [] }: ModeOptions,
    private readonly pans: boolean,
  ) {
    if (points.length === 0) throw new Error("a placed camera needs at least one point");
    this.spline = new Spline(points);
  }

  apply(intent: Intent, context: ModeContext, { placed, pathPosition, pathShare }: StyleState): void {
    const { spline, position, lastYaw } = this;
    this.lastYaw = NaN;
    if (placed === 0 || pathShare === 1) this.nearest = -1;
    if (placed === 0) return;
    const followed = pathShare < 1 ? this.followSubject(context) * (1 - pathShare) : 0;
    context.anchor.toLocal(spline.pointAt(followed + spline.length * pathPosition, position));
    if (placed === 1) return this.stand(intent);

    copyIntent(PLACED, intent);
    this.stand(PLACED);
    const near = Number.isNaN(lastYaw) ? intent.yaw : lastYaw;
    this.lastYaw = PLACED.yaw = near + normalizeAxis(PLACED.yaw - near);
    ORBIT.between(intent, PLACED, true, context.subject.pivot, context.aspect, 0);
    blendIntent(intent, PLACED, placed);
    ORBIT.bend(intent, placed, context.subject.pivot, context.aspect);
    intent.moveYaw = intent.yaw;
    intent.detached = intent.holdsYaw = intent.turned = true;
  }

  private stand(intent: Intent): void {
    const { position } = this;
    intent.detach(position, yawTo(position, intent.pivot), pitchTo(position, intent.pivot));
    intent.pans = Number(this.pans);
  }

  /** The distance along the spline that goes with the subject's progress. */
  private followSubject({ subject, settings, anchor, dt }: ModeContext): number {
    const { progress, spline, now, before } = this;
    const own = settings.Rail;
    if (this.nearest < 0) {
      anchor.fromLocal(now.copy(subject.pivot).addScaled(subject.velocity, -dt));
      progress.reset((this.nearest = spline.nearest(now)));
    }
    before.copy(now);
    const nearest = spline.nearest(anchor.fromLocal(now.copy(subject.pivot)));
    // Inside a bend the nearest point leaps, and when it did so within the frame shows in the path.
    const leapt = Math.abs(nearest - this.nearest) > LEAP * now.distanceTo(before);
    const steps = leapt ? Math.max(1, Math.round(dt * STEPS_PER_SECOND)) : 1;
    for (let i = 1; i < steps; i++)
      progress.follow(spline.nearest(this.position.copy(before).lerp(now, i / steps)), own.FollowTime, dt / steps);
    this.nearest = nearest;
    return progress.follow(nearest, own.FollowTime, dt / steps) + own.Lead;
  }
}
