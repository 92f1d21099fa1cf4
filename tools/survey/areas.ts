import { Vector3 } from "three";
import { CHARACTER } from "../host/CharacterSize";
import type { Faces } from "../measure/Faces";
import { spread, type Spot } from "./Spot";

/** Another area is toured too when it is worth this share of the best. */
const WORTH_A_VISIT = 0.15;
/** So is an area at the same height as the best, and this many times as large. */
const COUNTRY_RATIO = 20;

/** Centimetres. Walls further apart than this enclose nothing. */
const WIDEST_ROOM = 3000;
/** Off the axes, along which a level's seams run. */
const ACROSS = [0, 1, 2, 3].map(
  (i) => new Vector3(Math.cos(0.3 + (i * Math.PI) / 4), Math.sin(0.3 + (i * Math.PI) / 4), 0),
);
const SPOTS_TRIED = 200;
/** Centimetres around a spot in which faces are counted, and the count past which more tell nothing. */
const NEARBY = 400;
const MOST_FACES = 400;
/** What a spot is worth with no wall in sight, so that a bare level still has a best area. */
const BARE = 0.002;
/** What the backs of faces are worth: they are mostly the insides of solids. */
const BACKS = 0.1;

/**
 * From 0 to 1: in how many directions the spot lies between two walls. A game is played in rooms, streets and yards.
 * A roof may be far larger, as may the bottom of a sky sphere, but there is at most a wall on one side of it.
 */
function enclosureOf(faces: Faces, { feet, room, inner }: Spot): number {
  if (room === "crouch") return 0;
  const eye = feet.clone().setZ(feet.z + CHARACTER.halfHeight + CHARACTER.eyeHeight);
  const walledIn = ACROSS.map((direction) => {
    let [left, worth] = [WIDEST_ROOM, 1];
    for (const along of [direction, direction.clone().negate()]) {
      const wall = faces.first(eye, along, left);
      if (!wall || Math.abs(wall.normal.z) > CHARACTER.walkableZ) return 0;
      left -= wall.distance;
      // Level files are mirrored into Unreal's axes, so a face's normal points to its back.
      if (wall.normal.dot(along) < 0) worth = BACKS;
    }
    return worth;
  });
  return (BARE + walledIn.reduce((a, b) => a + b) / ACROSS.length) * (inner ? 2 * BACKS : 1);
}

/**
 * Makers spend their faces where the game is played. The ground among a skyline's blocks lies between walls too, but
 * is made of a few large ones. The root keeps one ornate corner from outweighing a plain hall.
 */
function detailAt(faces: Faces, { feet }: Spot): number {
  const [origin, nearest] = [new Vector3(), new Vector3()];
  let count = 0;
  faces.someNear(
    feet,
    NEARBY,
    (face) => face.closestPointToPoint(origin, nearest).length() < NEARBY && ++count >= MOST_FACES,
  );
  return Math.sqrt(count);
}

function worthOf(faces: Faces, area: Spot[]): number {
  const stride = Math.ceil(area.length / SPOTS_TRIED);
  const tried = area.filter((_, i) => i % stride === 0);
  return (
    (tried.reduce((sum, spot) => sum + enclosureOf(faces, spot) * detailAt(faces, spot), 0) / tried.length) *
    area.length
  );
}

/** The best area, then the others of some worth: a closed door or a lift divides a level as exported. */
export function mainAreas(faces: Faces, spots: Spot[]): Spot[][] {
  const [best, ...others] = areasOf(spots)
    .map((area) => ({ area, worth: worthOf(faces, area) }))
    .sort((a, b) => b.worth - a.worth);
  if (!best) return [];
  const main = new Set(best.area);
  const isRoof = (area: Spot[]) =>
    area.filter((spot) => spot.roofOf.some((below) => main.has(below))).length >= area.length / 25;
  const isBare = (area: Spot[], worth: number) => worth / area.length < best.worth / best.area.length / 4;
  // The best may be a hut with its door shut, in open country.
  const isCountry = (area: Spot[]) =>
    area.length > COUNTRY_RATIO * main.size &&
    Math.abs(heightOf(area) - heightOf(best.area)) < CHARACTER.halfHeight * 2;
  const worthwhile = others.filter(
    ({ area, worth }) =>
      isCountry(area) || (worth >= best.worth * WORTH_A_VISIT && !isBare(area, worth) && !isRoof(area)),
  );
  return [best, ...worthwhile].map(({ area }) => area);
}

function heightOf(area: Spot[]): number {
  return area.reduce((sum, { feet }) => sum + feet.z, 0) / area.length;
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
