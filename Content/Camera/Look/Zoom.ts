import { clamp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";

type ZoomSettings = S_CameraSettings["Zoom"];

/** The player's factor on the arm's length. */
export class Zoom {
  scale = 1;
  target = 1;
  private readonly smoother = new Smoother(1);

  /** Positive notches move the camera in. */
  add(notches: number, settings: ZoomSettings): void {
    if (!Number.isFinite(notches)) return;
    this.target = clamp(this.target * Math.pow(1 + settings.Step, -notches), settings.Nearest, settings.Farthest);
  }

  /** The next update brings it within its limits. */
  set(scale: number): void {
    if (Number.isFinite(scale)) this.target = scale;
  }

  update(dt: number, settings: ZoomSettings, cut: boolean): void {
    this.target = clamp(this.target, settings.Nearest, settings.Farthest);
    if (this.scale !== this.target)
      this.scale = this.smoother.follow(this.target, cut ? 0 : settings.Time, dt, settings.Curve);
  }
}
