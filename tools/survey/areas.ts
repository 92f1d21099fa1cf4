import { Vector3 } from "three";
import { spread, type Spot } from "./Spot";

/** Another area is toured too when it is worth this share of the best. */
const WORTH_A_VISIT = 0.15;

/** A roof is bare and a sealed interior is made of back faces, so size alone does not find where a game is played. */
function worthOf(area: Spot[]): number {
  const weights = { open: 0.15, near: 1, crouch: 0.05 };
  return area.reduce((sum, { room, inner }) => sum + weights[room] * (inner ? 0.2 : 1), 0);
}

/** The best area, then the others of some worth: a closed door or a lift divides a level as exported. */
export function mainAreas(spots: Spot[]): Spot[][] {
  const [best, ...others] = areasOf(spots)
    .map((area) => ({ area, worth: worthOf(area) }))
    .sort((a, b) => b.worth - a.worth);
  if (!best) return [];
  const main = new Set(best.area);
  // Not bare, nor sealed, nor a roof over the best.
  const isFloor = (area: Spot[]) =>
    area.filter((spot) => spot.room === "near").length > area.length / 30 &&
    area.filter((spot) => spot.inner).length < area.length / 2 &&
    area.filter((spot) => spot.roofOf.some((below) => main.has(below))).length < area.length / 25;
  const worthwhile = others.filter(({ area, worth }) => worth >= best.worth * WORTH_A_VISIT && isFloor(area));
  return [best, ...worthwhile].map(({ area }) => area);
}

/** The groups of spots between which the character can go back and forth. */
function areasOf(spots: Spot[]): Spot[][] {
  const left = new Set(spots);
  const areas: Spot[][] = [];
  const leadsBack = (from: Spot, to: Spot) => to.links.includes(from);
  for (const first of left) {
    const area = Array.from(spread(first, leadsBack), ([spot]) => spot);
    for (const spot of area) left.delete(spot);
    areas.push(area);
  }
  return areas;
}

/** A roomy, level spot near the middle of an area, if the character can stand anywhere in it. */
export function middleOf(area: Spot[]): Spot | undefined {
  const middle = area.reduce((sum, { feet }) => sum.add(feet), new Vector3()).divideScalar(area.length);
  const isLevel = (spot: Spot) => spot.links.filter(({ feet }) => Math.abs(feet.z - spot.feet.z) < 10).length === 8;
  const costs = area.map((spot) =>
    spot.room === "crouch"
      ? Infinity
      : spot.feet.distanceTo(middle) + (spot.room === "open" ? 0 : 1e3) + (isLevel(spot) ? 0 : 1e4),
  );
  const least = costs.reduce((a, b) => Math.min(a, b));
  return least < Infinity ? area[costs.indexOf(least)] : undefined;
}
