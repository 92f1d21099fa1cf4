import { Box3, Vector3 } from "three";
import type { Triple } from "../../Content/Camera/Math/Vec";
import { CHARACTER } from "../host/CharacterSize";
import { InputError } from "../io/InputError";
import type { Mesh } from "../level/Mesh";
import { Faces } from "../measure/Faces";
import { DOWN } from "../measure/Solids";
import { mainAreas, middleOf } from "./areas";
import { extentOf } from "./extent";
import { COARSEST_SPACING, Grid, MAX_COLUMNS } from "./Grid";
import { linkSpots } from "./links";
import { roomAt, spread, type Spot } from "./Spot";

/** Where a character can walk. */
export interface Survey {
  /** The feet. */
  spawn: Triple;
  /** That one, then the others that were given or else a place in each other main area. */
  spawns: Triple[];
  /** The spots to tour, the spawn's first: those it leads to and, unless it was given, the level's other main areas. */
  spots: Spot[];
  /** The rest: roofs, the insides of solids, small islands. */
  unreached: Spot[];
  /** Centimetres between neighbouring spots. */
  spacing: number;
  /** The walkable floor goes on past the part that was surveyed. */
  partial: boolean;
}

/** Square metres. Anything less is the top of a prop. */
const LEAST_FLOOR = 12;
/** How much of an endless ground is surveyed around the level proper. */
const MARGIN = 2000;
const WIDEST = COARSEST_SPACING * Math.sqrt(MAX_COLUMNS);

export function squareMetres(spots: number, spacing: number): number {
  return (spots * spacing * spacing) / 1e4;
}

/** `assumed` says how the file was read, for the message when nothing can be walked on. */
export function survey(mesh: Mesh, file: string, assumed: string, ...given: Triple[]): Survey {
  const faces = walkable(mesh);
  const placed = given.map((feet) => {
    const floor = floorUnder(faces, feet);
    if (typeof floor === "string") throw new InputError(file, `${floor} ${feet.join(",")}, ${assumed}`, "--spawn");
    return floor;
  });
  const spawn = placed.at(0);
  const bounds = boundsOf(mesh, faces, placed);
  const grid = new Grid(faces, bounds);
  linkSpots(faces, grid);
  const { spacing } = grid;
  const all = grid.spots();
  const starts = (spawn ? placed.map((feet) => spotAt(faces, all, feet)) : mainAreas(faces, all).map(middleOf)).filter(
    (spot) => !!spot,
  );
  const [start] = starts;
  const reached = new Set(starts.flatMap((from) => Array.from(spread(from), ([spot]) => spot)));
  if (!start || squareMetres(reached.size, spacing) < (spawn ? 1 : LEAST_FLOOR)) {
    const where = spawn ? "around the spawn" : `of ${LEAST_FLOOR} m² or more`;
    const cure = mesh.exported ? "" : "; check --up and --scale";
    throw new InputError(file, `it has no floor ${where} to walk on, ${assumed}${cure}`);
  }
  const inner = bounds.clone().expandByVector(new Vector3(-spacing, -spacing, 1));
  // On the edge of the surveyed part, with more of the level beyond.
  const isAtEdge = ({ feet }: Spot) =>
    !inner.containsPoint(feet) &&
    [-2, 2].every((by) =>
      faces.bounds.containsPoint(
        feet
          .clone()
          .addScalar(by * spacing)
          .setZ(feet.z),
      ),
    );
  const spots = [...reached];
  const unreached = all.filter((spot) => !reached.has(spot));
  const spawns = (spawn ? placed : starts.map(({ feet }) => feet)).map((feet) => feet.toArray());
  return { spawn: spawns[0], spawns, spots, unreached, spacing, partial: spots.some(isAtEdge) };
}

/** Whether a character could start there. */
export function canSpawnAt(mesh: Mesh, spawn: Triple): boolean {
  return typeof floorUnder(walkable(mesh), spawn) !== "string";
}

function walkable(mesh: Mesh): Faces {
  return Faces.of(mesh).where(({ only }) => only !== "camera");
}

function boundsOf(mesh: Mesh, faces: Faces, spawns: Vector3[]): Box3 {
  const bounds = extentOf(mesh).bounds.clone();
  for (const spawn of spawns) bounds.expandByPoint(spawn);
  bounds.expandByScalar(MARGIN).intersect(faces.bounds);
  const { x, y } = bounds.getSize(new Vector3());
  if (x * y <= WIDEST ** 2) return bounds;
  const center = spawns[0] ?? bounds.getCenter(new Vector3());
  return bounds.intersect(new Box3().setFromCenterAndSize(center, new Vector3(WIDEST, WIDEST, Infinity)));
}

/** A spawn may be a little under the floor, or any way above it, as a PlayerStart is. Gives the feet, or the fault. */
function floorUnder(faces: Faces, spawn: Triple): Vector3 | string {
  const feet = new Vector3(...spawn).setZ(spawn[2] + CHARACTER.stepHeight);
  feet.z -= faces.stop(feet, DOWN, Infinity);
  if (!Number.isFinite(feet.z)) return "there is no floor under";
  const isBuried = faces.holding(feet.clone().setZ(feet.z + CHARACTER.halfHeight)).length > 0;
  return isBuried || (roomAt(faces, feet) ?? "crouch") === "crouch" ? "there is no room to stand at" : feet;
}

/** The nearest spot that is not behind a wall. */
function spotAt(faces: Faces, spots: Spot[], feet: Vector3): Spot | undefined {
  const waist = feet.clone().setZ(feet.z + CHARACTER.halfHeight);
  const distance = (spot: Spot) => spot.feet.distanceTo(feet);
  return spots
    .filter((spot) => distance(spot) < 2 * COARSEST_SPACING)
    .sort((a, b) => distance(a) - distance(b))
    .find((spot) => faces.cast(waist, spot.feet.clone().sub(feet).normalize(), distance(spot)) === Infinity);
}
