import { pitchTo, yawTo } from "../Math/Axes";
import { smoothStep } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Spline } from "../Math/Spline";
import { Vec } from "../Math/Vec";
import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";

/** Progress that outruns the owner by this factor is followed in short steps. */
const LEAP = 1.1;
const STEPS_PER_SECOND = 240;

class RailMode implements Mode {
  private readonly progress = new Smoother();
  private readonly position = new Vec();
  private nearest = -1;

  constructor(
    private readonly spline: Spline,
    private readonly duration: number,
  ) {}

  update(intent: Intent, context: ModeContext): void {
    const { spline, position, duration } = this;
    const distance = duration > 0 ? spline.length * smoothStep(context.time / duration) : this.followOwner(context);
    spline.pointAt(distance, position);
    intent.detach(position, yawTo(position, intent.pivot), pitchTo(position, intent.pivot));
  }

  private followOwner({ subject, settings, dt }: ModeContext): number {
    const { progress } = this;
    const own = settings.Rail;
    if (this.nearest < 0) progress.reset((this.nearest = this.nearestBefore(subject, dt)));
    const nearest = this.spline.nearest(subject.pivot);
    // Inside a bend the nearest point leaps, and when it did so within the frame shows in the path.
    const leapt = Math.abs(nearest - this.nearest) > LEAP * subject.velocity.length() * dt;
    const steps = leapt ? Math.max(1, Math.round(dt * STEPS_PER_SECOND)) : 1;
    const step = dt / steps;
    for (let i = steps - 1; i > 0; i--) progress.follow(this.nearestBefore(subject, i * step), own.FollowTime, step);
    this.nearest = nearest;
    return progress.follow(nearest, own.FollowTime, step) + own.Lead;
  }

  /** The owner's progress this many seconds ago. */
  private nearestBefore(subject: ModeContext["subject"], seconds: number): number {
    return this.spline.nearest(this.position.copy(subject.pivot).addScaled(subject.velocity, -seconds));
  }
}

export const Rail: ModeFactory = ({ points = [], duration = 0 }) => {
  if (points.length === 0) throw new Error("a rail needs at least one point");
  return new RailMode(new Spline(points), duration);
};
