import { Intent } from "../Core/Intent";
import { Mode, ModeContext } from "../Core/Mode";
import { noise } from "../Math/Noise";
import { clamp, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Pulse } from "./Pulse";

/** The share of a shake that is felt at `distance`: all within `inner`, none past `outer`. */
export function shakeFalloff(distance: number, inner: number, outer: number): number {
  return mapRange(distance, inner, Math.max(inner, outer), 1, 0);
}

/** Noise and impulses. As a layer it moves the camera; its angles are added after the arm. */
export class Shake implements Mode {
  /** In camera space. */
  readonly offset = new Vec();
  yaw = 0;
  pitch = 0;
  roll = 0;
  private trauma = 0;
  private phase = 0;
  /** Forward, right, up, pitch and yaw. */
  private readonly impulse = [new Pulse(), new Pulse(), new Pulse(), new Pulse(), new Pulse()];
  private isPushed = false;

  add(trauma: number): void {
    if (Number.isFinite(trauma)) this.trauma = clamp(this.trauma + trauma, 0, 1);
  }

  /** @internal */
  push(peaks: readonly number[]): void {
    peaks.forEach((peak, i) => this.impulse[i].add(peak));
    this.isPushed = true;
  }

  update(intent: Intent, { dt, settings }: ModeContext): void {
    const own = settings.Shake;
    const scale = settings.ReducedMotion ? 0 : settings.ShakeScale;
    this.trauma = Math.max(0, this.trauma - own.Decay * dt);
    this.phase += own.Frequency * dt;
    this.offset.set(0, 0, 0);
    this.yaw = this.pitch = this.roll = 0;
    const strength = this.trauma * this.trauma * scale;
    if (strength > 0) this.addNoise(own.Seed * 5, own.Distance * strength, own.Angle * strength);
    if (this.isPushed) this.addImpulse(dt, settings.Effects.ImpulseTime, scale);
    intent.socket.add(this.offset);
  }

  private addNoise(seed: number, distance: number, angle: number): void {
    const { phase } = this;
    this.offset.set(0, noise(seed, phase), noise(seed + 1, phase)).scale(distance);
    this.yaw = noise(seed + 2, phase) * angle;
    this.pitch = noise(seed + 3, phase) * angle;
    this.roll = noise(seed + 4, phase) * angle;
  }

  private addImpulse(dt: number, peakTime: number, scale: number): void {
    const { impulse, offset } = this;
    this.isPushed = false;
    for (let i = 0; i < impulse.length; i++)
      if (impulse[i].advance(dt, peakTime) !== 0 || dt === 0) this.isPushed = true;
    offset.x += impulse[0].value * scale;
    offset.y += impulse[1].value * scale;
    offset.z += impulse[2].value * scale;
    this.pitch += impulse[3].value * scale;
    this.yaw += impulse[4].value * scale;
  }
}
