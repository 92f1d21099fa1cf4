import { pitchTo, yawTo } from "../Math/Axes";
import { smoothStep } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Spline } from "../Math/Spline";
import { Vec } from "../Math/Vec";
import { Intent } from "../Rig/Intent";
import { Mode, ModeContext, ModeFactory } from "../Rig/Mode";
import { amount, group } from "../Structs/Setting";

export const RAIL_SETTINGS = group("A camera on a spline, or fixed, that watches the character.", {
  FollowTime: amount(0.5, 0, 10, "s", "How softly it follows the character's progress."),
  Lead: amount(0, -5000, 5000, "cm", "How far along the rail it stays ahead of the character. Below 0 it trails."),
});

class RailMode implements Mode {
  private readonly progress = new Smoother();
  private readonly position = new Vec();
  private started = false;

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
    const { spline, progress } = this;
    // The mode began with its first frame, when the owner was a frame further back.
    if (!this.started)
      progress.reset(spline.nearest(this.position.copy(subject.pivot).addScaled(subject.velocity, -dt)));
    this.started = true;
    return progress.follow(spline.nearest(subject.pivot), settings.Rail.FollowTime, dt) + settings.Rail.Lead;
  }
}

export const Rail: ModeFactory = ({ points = [], duration = 0 }) => {
  if (points.length === 0) throw new Error("a rail needs at least one point");
  return new RailMode(new Spline(points), duration);
};
