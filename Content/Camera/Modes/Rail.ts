import { pitchTo, yawTo } from "../Math/Axes";
import { smoothStep, STEPS_PER_SECOND } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Spline } from "../Math/Spline";
import { Vec } from "../Math/Vec";
import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";

/** Progress that outruns the owner by this factor is followed in short steps. */
const LEAP = 1.1;

class RailMode implements Mode {
  private readonly progress = new Smoother();
  private readonly position = new Vec();
  /** The subject among the rail's points: now, and a frame ago. */
  private readonly now = new Vec();
  private readonly before = new Vec();
  private nearest = -1;

  constructor(
    private readonly spline: Spline,
    private readonly duration: number,
  ) {}

  update(intent: Intent, context: ModeContext): void {
    const { spline, position, duration } = this;
    const distance = duration > 0 ? spline.length * smoothStep(context.time / duration) : this.followOwner(context);
    context.anchor.toLocal(spline.pointAt(distance, position));
    intent.detach(position, yawTo(position, intent.pivot), pitchTo(position, intent.pivot));
  }

  private followOwner({ subject, settings, anchor, dt }: ModeContext): number {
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

export const Rail: ModeFactory = ({ points = [], duration = 0 }) => {
  if (points.length === 0) throw new Error("a rail needs at least one point");
  return new RailMode(new Spline(points), duration);
};
