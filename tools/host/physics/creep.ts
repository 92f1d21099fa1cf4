import { Vec } from "../../../Content/Camera/Math/Vec";
import { Cast, Contact } from "./Cast";

/** In cm. */
const TOUCHING = 0.01;
const MOST_STEPS = 64;

/**
 * Now and then Rapier's cast misses a solid that it starts very near to. This finds a sphere's contact
 * another way: it moves the sphere on by its distance from the solid, which can never be too far.
 */
export function creep(cast: Cast, nearestTo: (centre: Vec) => Vec): Contact | undefined {
  const length = cast.delta.length();
  for (let step = 0, time = 0; time <= 1; step++) {
    const centre = cast.centreAt(time);
    const point = nearestTo(centre);
    const gap = centre.distanceTo(point) - cast.radius;
    if (gap < TOUCHING || step === MOST_STEPS) return { time, point, normal: centre.subtract(point).normalize() };
    time += gap / length;
  }
  return undefined;
}
