import { lerp, smoothStep } from "./Scalar";

function lattice(seed: number, index: number): number {
  let hash = Math.imul(index, 0x9e3779b1) ^ Math.imul(seed + 1, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return (hash >> 8) / 0x800000;
}

/** Smooth noise from -1 to 1. It is a function of time alone, so every frame rate samples the same curve. */
export function noise(seed: number, time: number): number {
  const index = Math.floor(time);
  return lerp(lattice(seed, index), lattice(seed, index + 1), smoothStep(time - index));
}
