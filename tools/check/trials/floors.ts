import { Vector3 } from "three";
import { CHARACTER } from "../../host/CharacterSize";
import { Block } from "../../measure/Block";
import { onAxis } from "../../measure/Solids";
import type { Body } from "../../sim/Sample";
import type { Zone } from "../../sim/Scenario";
import { spread, type Spot } from "../../survey/Spot";
import type { Survey } from "../../survey/survey";

/** Where a trial walks, and where it may start. */
export interface Floor {
  spots: Spot[];
  entrances: Spot[];
}

/** Centimetres from a zone at which its trial starts, so that the walk takes in the change of camera. */
const RUN_UP = 150;

/** A zone is entered once the capsule touches it. */
export class Region {
  private readonly block: Block;

  constructor({ center, size, rotation }: Zone) {
    this.block = new Block({ center, size, rotation });
  }

  holds(body: Body): boolean {
    const spine = body.halfHeight - body.radius;
    return [-1, -0.5, 0, 0.5, 1].some((share) => this.block.distanceTo(onAxis(body, share * spine)) <= body.radius);
  }

  /** From the axis of a character that stands on a spot. */
  distanceTo({ feet }: Spot): number {
    const { radius, halfHeight } = CHARACTER;
    const heights = [radius, halfHeight, 2 * halfHeight - radius];
    return Math.min(...heights.map((height) => this.block.distanceTo(new Vector3(0, 0, height).add(feet))));
  }

  covers(spot: Spot): boolean {
    return this.distanceTo(spot) < CHARACTER.radius;
  }
}

const canStand = (spot: Spot) => spot.room !== "crouch";

/**
 * The floor of a zone, if it has any. A zone shows that the game is played there, so floor that the tour cannot get
 * to, as behind a door or up a lift, serves too; a roof or the inside of a solid does not.
 */
export function floorOf(region: Region, { spots, unreached }: Survey): Floor | undefined {
  const cutOff = unreached.filter((spot) => !spot.inner && !spot.roofOf.length);
  for (const some of [spots, cutOff]) {
    const inside = some.filter((spot) => region.covers(spot));
    if (!inside.length) continue;
    const entrance = entranceTo(region, inside[inside.length >> 1]);
    const entrances = entrance ? [entrance] : inside.filter(canStand);
    if (entrances.length) return { spots: inside, entrances };
  }
  return undefined;
}

/** The nearest spot from which the character can walk in. */
function entranceTo(region: Region, inside: Spot): Spot | undefined {
  for (const [spot] of spread(inside, (from, to) => to.links.includes(from))) {
    if (canStand(spot) && region.distanceTo(spot) > RUN_UP) return spot;
  }
  return undefined;
}

/** The floor on which no zone has a say in the camera, or all of it if there is none. */
export function floorOutside(regions: Region[], { spots }: Survey): Floor {
  const free = spots.filter((spot) => !regions.some((region) => region.covers(spot)));
  const floor = free.some(canStand) ? free : spots;
  return { spots: floor, entrances: floor.filter(canStand) };
}
