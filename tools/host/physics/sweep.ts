import { Vec } from "../../../Content/Camera/Math/Vec";
import type { Cast, Contact } from "./Cast";

/** All that a sweep needs to know of a convex solid. */
export interface Convex {
  /** The distance from a point to the surface, negative inside. Sets `normal` to the way in which it grows. */
  distanceTo(point: Vec, normal: Vec): number;
}

/** A gap under this is a touch, in cm. */
const TOUCHING = 1e-6;
const MOST_STEPS = 64;

const [centre, core, normal] = [new Vec(), new Vec(), new Vec()];

/**
 * The first contact with a convex solid, if it comes by the time `until`. The gap between two convex shapes is a convex
 * function of time, so Newton's steps close it without ever passing the contact: a face takes one, an edge a few.
 */
export function sweep(cast: Cast, solid: Convex, until: number): Contact | undefined {
  for (let step = 0, time = 0; time <= until; step++) {
    const distance = measure(cast, time, solid);
    const gap = distance - cast.radius;
    const overlaps = step === 0 && gap < -TOUCHING;
    const approach = -normal.dot(cast.delta);
    if (step === 0 && !overlaps && approach <= TOUCHING) return undefined;
    if (gap < TOUCHING || step === MOST_STEPS) {
      const point = new Vec().copy(core).addScaled(normal, -distance);
      return { time, normal: new Vec().copy(normal), point, depth: overlaps ? -gap : undefined };
    }
    if (approach <= 0) return undefined;
    time += gap / approach;
  }
  return undefined;
}

/** The solid's distance from the nearest point of the shape's spine. Leaves that point in `core`, and sets `normal`. */
function measure(cast: Cast, time: number, solid: Convex): number {
  const spine = cast.halfHeight - cast.radius;
  if (spine <= 0) return solid.distanceTo(cast.centreAt(time, core), normal);
  cast.centreAt(time, centre);
  let distance = 0;
  // Half the slope of the squared distance up the spine. It is made of straight pieces, so secants soon find its zero.
  const slopeAt = (height: number): number => {
    distance = solid.distanceTo(core.copy(centre).addScaled(cast.up, height), normal);
    return normal.dot(cast.up) * Math.abs(distance);
  };
  let [a, b] = [-spine, spine];
  let slopeA = slopeAt(a);
  if (slopeA > -TOUCHING) return distance;
  let slopeB = slopeAt(b);
  if (slopeB < TOUCHING) return distance;
  for (let step = 0; step < MOST_STEPS && Math.abs(slopeB) > TOUCHING; step++) {
    const height = b - (slopeB * (b - a)) / (slopeB - slopeA);
    const slope = slopeAt(height);
    if (slope * slopeB < 0) [a, slopeA] = [b, slopeB];
    else slopeA /= 2;
    [b, slopeB] = [height, slope];
  }
  // Where the spine pierces a face, the shorter way out is to the side that the centre is on.
  if (Math.abs(distance) < 1e-3) slopeAt(b * 0.999);
  return distance;
}
