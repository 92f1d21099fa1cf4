import { noise } from "../Math/Noise";
import { clamp, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { amount, group, ValuesOf } from "../Structs/Setting";

export const SHAKE_SETTINGS = group("Shake grows with the square of a trauma from 0 to 1.", {
  Angle: amount(3, 0, 30, "degrees", "The largest yaw, pitch and roll, at full trauma."),
  Distance: amount(8, 0, 100, "cm", "The largest movement, at full trauma."),
  Frequency: amount(14, 0.1, 60, "Hz", "How often the shake changes direction."),
  Decay: amount(1, 0.01, 20, "trauma per second", "How quickly it dies down."),
  Seed: {
    ...amount(0, 0, 1000000, "whole number", "Picks the pattern. The same seed shakes the same way."),
    kind: "integer" as const,
  },
});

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

  update(dt: number, settings: ValuesOf<typeof SHAKE_SETTINGS.fields>, scale: number): void {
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
