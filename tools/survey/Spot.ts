import { Vector3 } from "three";
import { CHARACTER } from "../host/CharacterSize";
import type { Faces } from "../measure/Faces";

/** "open" has nothing within a metre; "near" has room to stand beside something. */
export type Room = "open" | "near" | "crouch";

/** A place on a floor where the character fits. */
export interface Spot {
  feet: Vector3;
  room: Room;
  /** It is on the back of a face or under one, as the inside of a solid is. */
  inner: boolean;
  /** The spots beneath it, if it is under the sky. */
  roofOf: Spot[];
  /** The spots that the character can get to from here, by walking, a jump or a drop. */
  links: Spot[];
}

const OPEN_RADIUS = 100;
const center = new Vector3();

/** The body is tested from step height up, since the character climbs whatever is lower. */
export function roomAt(faces: Faces, feet: Vector3, radius = CHARACTER.radius - 1): Room | undefined {
  const isClear = (height: number, size: number) => !faces.touchesSphere(center.copy(feet).setZ(feet.z + height), size);
  const [low, high] = [CHARACTER.stepHeight + radius, 2 * CHARACTER.halfHeight - radius];
  if (isClear(CHARACTER.stepHeight + OPEN_RADIUS, OPEN_RADIUS)) return "open";
  if (isClear(low, radius) && isClear(high, radius) && isClear((low + high) / 2, radius)) return "near";
  return isClear(2 * CHARACTER.crouchedHalfHeight - radius + 1, radius) ? "crouch" : undefined;
}

/** The spots that links lead to from `start`, those with the fewest links between first, each with the one before it. */
export function* spread(start: Spot, passes: (from: Spot, to: Spot) => boolean = () => true): Generator<[Spot, Spot]> {
  const before = new Map([[start, start]]);
  for (const entry of before) {
    yield entry;
    const [from] = entry;
    for (const to of from.links) if (!before.has(to) && passes(from, to)) before.set(to, from);
  }
}
