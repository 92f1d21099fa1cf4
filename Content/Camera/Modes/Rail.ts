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

  update(intent: Intent, { subject, settings, dt, time }: ModeContext): void {
    const { spline, position } = this;
    const distance =
      this.duration > 0
        ? spline.length * smoothStep(time / this.duration)
        : this.progress.follow(spline.nearest(subject.pivot), this.started ? settings.Rail.FollowTime : 0, dt) +
          settings.Rail.Lead;
    this.started = true;
    spline.pointAt(distance, position);
    intent.detach(position, yawTo(position, intent.pivot), pitchTo(position, intent.pivot));
  }
}

export const Rail: ModeFactory = ({ points = [], duration = 0 }) => {
  if (points.length === 0) throw new Error("a rail needs at least one point");
  return new RailMode(new Spline(points), duration);
};
