import { MAX_FOV, MIN_FOV } from "../Math/Lens";
import { clamp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Intent } from "../Core/Intent";
import { Shake } from "./Shake";
import { View } from "../Core/View";

/** Effects change the view and never the aim. */
export class Effects {
  readonly shake = new Shake();
  private readonly roll = new Smoother();
  private rollTarget = 0;
  /** A kick pours from `kickLeft` through `kick`, so it rises and falls with no jump. */
  private kickLeft = 0;
  private kick = 0;

  setRoll(degrees: number): void {
    if (Number.isFinite(degrees)) this.rollTarget = clamp(degrees, -180, 180);
  }

  kickFieldOfView(degrees: number): void {
    if (Number.isFinite(degrees)) this.kickLeft += clamp(degrees, -MAX_FOV, MAX_FOV) * Math.E;
  }

  /** The effects that move the camera or widen its near plane. The arm must see them. */
  beforeArm(intent: Intent, dt: number, settings: S_CameraSettings, cut: boolean): void {
    this.shake.update(dt, settings.Shake, settings.ReducedMotion ? 0 : settings.ShakeScale);
    if (this.roll.value !== this.rollTarget) this.roll.to(this.rollTarget, cut ? 0 : settings.Effects.RollTime, dt);
    if (Math.abs(this.kick) + Math.abs(this.kickLeft) < 1e-4) {
      this.kick = this.kickLeft = 0;
    } else {
      const age = dt / settings.Effects.KickTime;
      this.kick = (this.kick + this.kickLeft * age) * Math.exp(-age);
      this.kickLeft *= Math.exp(-age);
    }
    intent.socket.add(this.shake.offset);
    intent.fov = clamp(intent.fov + (settings.ReducedMotion ? 0 : this.kick), MIN_FOV, MAX_FOV);
  }

  /** The effects that only turn the camera, which its probe, a sphere, does not notice. */
  afterArm(view: View, intent: Intent, settings: S_CameraSettings): void {
    view.yaw += this.shake.yaw;
    view.pitch = clamp(view.pitch + this.shake.pitch, -90, 90);
    view.roll = settings.ReducedMotion ? 0 : intent.roll + this.roll.value + this.shake.roll;
  }
}
