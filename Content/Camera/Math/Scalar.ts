export const RADIANS = Math.PI / 180;

/** What has no closed form is taken in steps this short, so that it is nearly the same at every frame rate. */
export const STEPS_PER_SECOND = 240;

/** Sums of frame times drift by less than this many seconds. */
export const INSTANT = 1e-6;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Math.hypot is many times slower in V8, and makes an array of its arguments. */
export function hypot(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** Unreal's MapRangeClamped. */
export function mapRange(value: number, inA: number, inB: number, outA: number, outB: number): number {
  const fraction = inA === inB ? (value >= inB ? 1 : 0) : clamp((value - inA) / (inB - inA), 0, 1);
  return lerp(outA, outB, fraction);
}

/** Wraps degrees to (-180, 180]: applied to a difference, it is the short way round. */
export function normalizeAxis(degrees: number): number {
  return degrees - 360 * Math.ceil((degrees - 180) / 360);
}

/** 0 to 1 with no velocity at either end. */
export function smoothStep(fraction: number): number {
  const t = clamp(fraction, 0, 1);
  return t * t * (3 - 2 * t);
}
