import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Level, LevelContact, MESH } from "./Level";
import { Cast } from "./physics/Cast";
import { toLocal, toWorld } from "./physics/turns";

/** In cm. A ray of no width could slip between two triangles. */
const RAY_RADIUS = 0.001;

/** The level as a character meets it, along axes in which its gravity points down Z. */
export class Surroundings {
  readonly axes = new Axes();
  /** The game time. */
  time = 0;

  constructor(private readonly level: Level) {}

  cast(from: Vec, delta: Vec, radius: number, halfHeight = radius, except?: number): LevelContact | undefined {
    const { axes } = this;
    const cast = new Cast(toWorld(axes, from), toWorld(axes, delta), radius, halfHeight, axes.up);
    const hit = this.level.castBody(cast, this.time, except);
    if (hit) for (const v of [hit.point, hit.normal]) toLocal(axes, v, v);
    return hit;
  }

  ray(from: Vec, delta: Vec): LevelContact | undefined {
    const hit = this.cast(from, delta, RAY_RADIUS);
    return hit?.depth === undefined ? hit : undefined;
  }

  /** How far a solid has carried a point that rests on it in the last `dt`, and by what yaw of the world's. */
  ride(solid: number, point: Vec, dt: number): { shift: Vec; yaw: number } {
    if (solid === MESH) return { shift: new Vec(), yaw: 0 };
    const { axes, time } = this;
    const floor = this.level.solids[solid];
    return { shift: toLocal(axes, floor.carry(toWorld(axes, point), dt, time)), yaw: floor.yawIn(dt, time) };
  }
}
