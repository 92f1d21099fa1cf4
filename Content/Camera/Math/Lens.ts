import { RADIANS } from "./Scalar";

/** A field of view is horizontal at this aspect ratio. At any other, the vertical angle holds. */
export const REFERENCE_ASPECT = 16 / 9;

export const MIN_FOV = 10;

/** Any wider, and the near plane of a 32:9 screen no longer fits inside a character's capsule. */
export const MAX_FOV = 120;

/** Half the view's height, one centimetre in front of the camera. */
export function halfHeightAt(fov: number, fovAspect = REFERENCE_ASPECT): number {
  return Math.tan((fov * RADIANS) / 2) / fovAspect;
}

/** The horizontal field of view at the aspect ratio `to` that is as high as `fov` is at `from`. */
export function fovAt(fov: number, from: number, to: number): number {
  return from === to ? fov : (2 * Math.atan((Math.tan((Math.min(fov, 179) * RADIANS) / 2) * to) / from)) / RADIANS;
}

/** The distance from the camera to a corner of its near plane. */
export function nearCornerDistance(fov: number, aspect: number, nearPlane: number): number {
  const height = halfHeightAt(fov);
  return nearPlane * Math.sqrt(1 + height * height * (1 + aspect * aspect));
}

/** The field of view that has this half height. */
export function fovFor(halfHeight: number): number {
  return (2 * Math.atan(halfHeight * REFERENCE_ASPECT)) / RADIANS;
}
