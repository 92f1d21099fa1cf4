import { noise } from "../Math/Noise";
import { clamp, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";

/** The share of a shake that is felt at `distance`: all within `inner`, none past `outer`. */
export function shakeFalloff(distance: number, inner: number, outer: number): number {
  return mapRange(distance, inner, Math.max(inner, outer), 1, 0);
}

export class Shake {
  /** In camera space. */
  readonly offset = new Vec();
  yaw = 0;
  pitch = 0;
  roll = 0;
  private trauma = 0;
  private phase = 0;

  add(trauma: number): void {
    if (Number.isFinite(trauma)) this.trauma = clamp(this.trauma + trauma, 0, 1);
  }

  update(dt: number, settings: S_CameraSettings["Shake"], scale: number): void {
    this.trauma = Math.max(0, this.trauma - settings.Decay * dt);
    this.phase += settings.Frequency * dt;
    const strength = this.trauma * this.trauma * scale;
    if (strength === 0) {
      this.offset.set(0, 0, 0);
      this.yaw = this.pitch = this.roll = 0;
      return;
    }
    const { phase } = this;
    const seed = settings.Seed * 5;
    this.offset.set(0, noise(seed, phase), noise(seed + 1, phase)).scale(settings.Distance * strength);
    this.yaw = noise(seed + 2, phase) * settings.Angle * strength;
    this.pitch = noise(seed + 3, phase) * settings.Angle * strength;
    this.roll = noise(seed + 4, phase) * settings.Angle * strength;
  }
}
