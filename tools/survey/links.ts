import { Vector3 } from "three";
import { CHARACTER } from "../host/CharacterSize";
import type { Faces } from "../measure/Faces";
import { DOWN } from "../measure/Solids";
import { FINEST_SPACING, type Grid } from "./Grid";
import { roomAt, type Spot } from "./Spot";

/** Well under the character's 250 cm, so that a tour takes crates and ledges but stays off walls and roofs. */
const HIGHEST_JUMP = 150;
const DEEPEST_DROP = 600;
/** Between two spots the character slides round corners, so a slimmer body is tried there. */
const SLIM_RADIUS = CHARACTER.radius - 8;
const KNEE = new Vector3(0, 0, CHARACTER.stepHeight + 1);
const STEEPEST = Math.tan(Math.acos(CHARACTER.walkableZ));

const STRAIGHT = [
  [1, 0],
  [0, 1],
];
const DIAGONAL = [
  [1, 1],
  [-1, 1],
];

/** Links the spots of a grid. Straight links come first, so that a search prefers them. */
export function linkSpots(faces: Faces, grid: Grid): void {
  for (const step of [...STRAIGHT, ...DIAGONAL]) {
    // No spot lies right under a ledge, so the way up or down one may span up to three columns.
    const spans = STRAIGHT.includes(step) ? Math.ceil((3 * FINEST_SPACING) / grid.spacing) : 0;
    for (let y = 0; y < grid.depth; y++) {
      for (let x = 0; x < grid.width; x++) {
        const ahead = (span: number) => grid.at(x + step[0] * span, y + step[1] * span);
        for (const spot of grid.at(x, y)) {
          if (ahead(1).some((next) => linkByWalk(faces, spot, next))) continue;
          for (let span = 1; span <= spans; span++) if (ahead(span).some((to) => linkByLeap(faces, spot, to))) break;
        }
      }
    }
  }
}

function linkByWalk(faces: Faces, a: Spot, b: Spot): boolean {
  const run = Math.hypot(a.feet.x - b.feet.x, a.feet.y - b.feet.y);
  if (Math.abs(a.feet.z - b.feet.z) > Math.max(CHARACTER.stepHeight, run * STEEPEST)) return false;
  if (!isClear(faces, a.feet, b.feet)) return false;
  const middle = a.feet.clone().lerp(b.feet, 0.5);
  if ((a.room !== "open" || b.room !== "open") && !roomAt(faces, middle, SLIM_RADIUS)) return false;
  if (run > 2 * CHARACTER.radius && faces.cast(middle.add(KNEE), DOWN, 3 * KNEE.z) === Infinity) return false;
  a.links.push(b);
  b.links.push(a);
  return true;
}

function linkByLeap(faces: Faces, a: Spot, b: Spot): boolean {
  const [low, high] = a.feet.z < b.feet.z ? [a, b] : [b, a];
  const height = high.feet.z - low.feet.z;
  if (height < CHARACTER.stepHeight || height > DEEPEST_DROP || low.room === "crouch") return false;
  const overLow = low.feet.clone().setZ(high.feet.z);
  if (!isClear(faces, high.feet, overLow) || !isClear(faces, overLow, low.feet)) return false;
  if (!roomAt(faces, overLow.lerp(high.feet, 0.5), SLIM_RADIUS)) return false;
  high.links.push(low);
  if (height <= HIGHEST_JUMP && high.room !== "crouch") low.links.push(high);
  return true;
}

/** Whether the line between two places is clear at knee height. */
function isClear(faces: Faces, from: Vector3, to: Vector3): boolean {
  return faces.cast(from.clone().add(KNEE), to.clone().sub(from).normalize(), from.distanceTo(to)) === Infinity;
}
