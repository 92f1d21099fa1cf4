import { yawTo } from "../Math/Axes";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/**
 * The index of the candidate next to the right (`direction` above 0) or left (below 0) of `yaw`, as seen
 * from `eye`; with direction 0, the nearest to `yaw` either way. -1 if there is none.
 */
export function nextTarget(candidates: readonly Vec[], eye: Vec, yaw: number, direction: number): number {
  const angles = candidates.map((candidate) => {
    const angle = normalizeAxis(yawTo(eye, candidate) - yaw);
    return angle * direction >= 0 ? Math.abs(angle) : Infinity;
  });
  const least = Math.min(...angles);
  return least < Infinity ? angles.indexOf(least) : -1;
}
