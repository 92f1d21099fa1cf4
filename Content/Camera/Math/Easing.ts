import { clamp, lerp, mapRange, smoothStep } from "./Scalar";

/** Points of a curve, by rising input. */
export type Keys = readonly (readonly [input: number, value: number])[];

const SHAPES = {
  EaseInOut: smoothStep,
  Linear: (t: number): number => t,
  EaseIn: (t: number): number => t * t,
  EaseOut: (t: number): number => t * (2 - t),
};

export type EasingName = keyof typeof SHAPES;

/** The first is the default. Blueprints store them by position: append only. */
export const EASING_NAMES = Object.keys(SHAPES) as EasingName[];

/** How a blend gets from 0 to 1: a named shape, or keys from [0, 0] to [1, 1]. */
export type Easing = EasingName | Keys;

/** Straight or `eased` between keys, and level past the ends. */
export function along(keys: Keys, input: number, eased = false): number {
  let next = Math.min(1, keys.length - 1);
  while (next < keys.length - 1 && keys[next][0] < input) next++;
  const from = keys[Math.max(0, next - 1)];
  const fraction = mapRange(input, from[0], keys[next][0], 0, 1);
  return lerp(from[1], keys[next][1], eased ? smoothStep(fraction) : fraction);
}

/** A blend's share when this much of its time has passed. */
export function ease(easing: Easing, fraction: number): number {
  return typeof easing === "string" ? SHAPES[easing](clamp(fraction, 0, 1)) : along(easing, fraction);
}
