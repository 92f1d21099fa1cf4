import { Vector3, type Box3 } from "three";
import { CHARACTER } from "../host/CharacterSize";
import type { Faces } from "../measure/Faces";
import { DOWN } from "../measure/Solids";
import { roomAt, type Spot } from "./Spot";

export const FINEST_SPACING = 50;
export const COARSEST_SPACING = 200;
export const MAX_COLUMNS = 80_000;

/** In spacings. A spot beside a wall is tried a little to each side, which finds doors narrower than the grid. */
const NUDGES = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
].map(([x, y]) => new Vector3(x / 3, y / 3, 0));

/** The spots on every storey of a level, in columns. */
export class Grid {
  readonly spacing: number;
  readonly width: number;
  readonly depth: number;
  private readonly columns: Spot[][] = [];

  constructor(
    private readonly faces: Faces,
    { min, max }: Box3,
  ) {
    this.spacing = Math.max(FINEST_SPACING, Math.sqrt(((max.x - min.x) * (max.y - min.y)) / MAX_COLUMNS));
    this.width = Math.ceil((max.x - min.x) / this.spacing);
    this.depth = Math.ceil((max.y - min.y) / this.spacing);
    for (let y = 0; y < this.depth; y++) {
      for (let x = 0; x < this.width; x++) {
        // Off centre, so that rays do not run down the seams of a level built on a grid.
        const top = new Vector3(min.x + (x + 0.47) * this.spacing, min.y + (y + 0.52) * this.spacing, max.z + 1);
        this.columns.push(this.spotsUnder(top, top.z - min.z + 1));
      }
    }
  }

  at(x: number, y: number): Spot[] {
    return x >= 0 && x < this.width ? (this.columns[y * this.width + x] ?? []) : [];
  }

  spots(): Spot[] {
    return this.columns.flat();
  }

  private spotsUnder(top: Vector3, far: number): Spot[] {
    const hits = this.faces.castThrough(top, DOWN, far);
    // Level files are mirrored into Unreal's axes, so the front of a floor has a normal that points down.
    const hasFront = (distance: number, sign: number) =>
      hits.some((hit) => Math.abs(hit.distance - distance) < 0.1 && hit.normal.z * sign < 0);
    const spots: Spot[] = [];
    hits.forEach(({ distance, normal, passes }, i) => {
      if (passes) return;
      const ceiling = hits[i - 1]?.distance ?? -Infinity;
      if (distance - ceiling < 2 * CHARACTER.crouchedHalfHeight || Math.abs(normal.z) < CHARACTER.walkableZ) return;
      const place = this.placeNear(top.clone().setZ(top.z - distance));
      const isOuter = hasFront(distance, 1) && (i === 0 || hasFront(ceiling, -1));
      if (place) spots.push({ feet: place.feet, room: place.room, inner: !isOuter, roofOf: [], links: [] });
    });
    const isUnderSky = spots.length > 0 && top.z - spots[0].feet.z < hits[0].distance + CHARACTER.stepHeight;
    if (isUnderSky) spots[0].roofOf = spots.slice(1);
    return spots;
  }

  private placeNear(point: Vector3): Pick<Spot, "feet" | "room"> | undefined {
    const { stepHeight } = CHARACTER;
    for (const nudge of NUDGES) {
      const feet = point.clone().addScaledVector(nudge, this.spacing);
      if (nudge !== NUDGES[0]) {
        feet.z += stepHeight;
        feet.z -= this.faces.stop(feet, DOWN, 2 * stepHeight);
      }
      const room = Number.isFinite(feet.z) && roomAt(this.faces, feet);
      if (room) return { feet, room };
    }
  }
}
