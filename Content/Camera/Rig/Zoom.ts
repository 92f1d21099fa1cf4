import { clamp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { amount, curve, group, ValuesOf } from "../Structs/Setting";

export const ZOOM_SETTINGS = group("How the player changes the arm's length.", {
  Step: amount(0.12, 0, 1, "share of the length", "What one notch of the wheel changes. 0 turns zoom off."),
  Nearest: amount(0.4, 0.05, 1, "multiple of TargetArmLength", "The shortest that the player can make the arm."),
  Farthest: amount(2, 1, 10, "multiple of TargetArmLength", "The longest that the player can make the arm."),
  Time: amount(0.2, 0, 5, "s", "How long the arm takes to follow the wheel."),
  Curve: curve("InterpTo", "The shape of that movement."),
});

type ZoomSettings = ValuesOf<typeof ZOOM_SETTINGS.fields>;

/** The player's factor on the arm's length. */
export class Zoom {
  scale = 1;
  private target = 1;
  private readonly smoother = new Smoother(1);

  /** Positive notches move the camera in. */
  add(notches: number, settings: ZoomSettings): void {
    if (!Number.isFinite(notches)) return;
    this.target = clamp(this.target * Math.pow(1 + settings.Step, -notches), settings.Nearest, settings.Farthest);
  }

  update(dt: number, settings: ZoomSettings, cut: boolean): void {
    this.target = clamp(this.target, settings.Nearest, settings.Farthest);
    if (this.scale !== this.target)
      this.scale = this.smoother.follow(this.target, cut ? 0 : settings.Time, dt, settings.Curve);
  }
}
