import { lerp } from "./Scalar";

/** The step, in seconds, at which Jib's smoothing equals Unreal's FInterpTo. */
export const REFERENCE_STEP = 0.016;

/** The share of a gap that FInterpTo at the reference step leaves after `dt`, continued exactly to any `dt`. */
export function gapLeft(speed: number, dt: number): number {
  const alpha = speed * REFERENCE_STEP;
  return alpha <= 0 || alpha >= 1 ? 0 : Math.exp((Math.log(1 - alpha) * dt) / REFERENCE_STEP);
}

/** The share of the target's own steady movement during a positive `dt` that is still a gap afterwards. */
export function movementLeft(speed: number, dt: number, gap = gapLeft(speed, dt)): number {
  const alpha = speed * REFERENCE_STEP;
  if (alpha <= 0 || alpha >= 1) return 0;
  return ((1 - alpha) * (1 - gap) * REFERENCE_STEP) / (alpha * dt);
}

/** The seconds by which FInterpTo at the reference step trails a steadily moving target. */
export function lagAt(speed: number): number {
  return speed > 0 ? Math.max(0, 1 / speed - REFERENCE_STEP) : 0;
}

/** A speed part way between two. It blends their lag, because a speed of 0 is the fastest and not the slowest. */
export function blendSpeed(from: number, to: number, fraction: number): number {
  if (fraction <= 0 || from === to) return from;
  return fraction >= 1 ? to : 1 / (lerp(lagAt(from), lagAt(to), fraction) + REFERENCE_STEP);
}

/** FInterpTo, the same at every frame rate. A speed of 0 is instant. */
export function interpTo(current: number, target: number, dt: number, speed: number): number {
  const gap = target - current;
  return gap * gap < 1e-8 ? target : target - gap * gapLeft(speed, dt);
}
