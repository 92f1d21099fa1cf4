import { Frame } from "../Core/Frame";
import { Space } from "../Core/Space";
import { View } from "../Core/View";
import { Hit, World } from "../Core/World";
import { Vec } from "../Math/Vec";

const POINTS = ["location", "socket", "water"] as const;
const DIRECTIONS = ["velocity", "up", "forward", "groundNormal", "groundMove", "moveInput"] as const;

/** Where the world meets the core's Z-up space: the frame comes in, sweeps go out and back, and the view goes out. */
export class Boundary implements World {
  private readonly frame = new Frame();
  private readonly vectors = new Frame();
  private readonly from = new Vec();
  private readonly to = new Vec();

  constructor(
    private readonly world: World,
    private readonly space: Space,
  ) {}

  frameIn(given: Frame): Frame {
    const { space, vectors } = this;
    if (space.isWorld) return given;
    const frame: Record<(typeof POINTS | typeof DIRECTIONS)[number], Vec> = Object.assign(this.frame, given);
    for (const name of POINTS) frame[name] = space.pointToLocal(vectors[name].copy(given[name]));
    for (const name of DIRECTIONS) frame[name] = space.directionToLocal(vectors[name].copy(given[name]));
    return this.frame;
  }

  sweep(from: Vec, to: Vec, radius: number, hit: Hit, pastCover?: boolean): boolean {
    const { space, world } = this;
    if (space.isWorld) return world.sweep(from, to, radius, hit, pastCover);
    space.pointToWorld(this.from.copy(from));
    space.pointToWorld(this.to.copy(to));
    if (!world.sweep(this.from, this.to, radius, hit, pastCover)) return false;
    space.directionToLocal(hit.normal);
    return true;
  }

  /** Turns a view, in place, into the world's. */
  viewOut(view: View): void {
    const { space } = this;
    if (space.isWorld) return;
    space.pointToWorld(view.position);
    space.directionToWorld(view.correction);
    space.toWorldAngles(view);
  }
}
