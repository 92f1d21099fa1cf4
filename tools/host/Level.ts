import * as RAPIER from "@dimforge/rapier3d-compat";
import { Vec } from "../../Content/Camera/Math/Vec";
import type { Mesh } from "../level/Mesh";
import type { Box } from "../level/Box";
import { BoxSolid } from "./physics/BoxSolid";
import { Cast, Contact, RayHit } from "./physics/Cast";
import { MeshSolid } from "./physics/MeshSolid";

/** The index that stands for the mesh, where a box has its own. */
export const MESH = -1;

export type LevelContact = Contact & { solid: number };

let rapierReady: Promise<void> | undefined;

/** What blocks. It has no state of its own: a query names the game time, which places the moving boxes. */
export class Level {
  readonly solids: readonly BoxSolid[];
  private readonly meshSolid: MeshSolid | undefined;

  private constructor(
    readonly boxes: readonly Box[],
    readonly mesh?: Mesh,
  ) {
    this.solids = boxes.map((box) => new BoxSolid(box));
    this.meshSolid = mesh?.indices.length ? new MeshSolid(mesh) : undefined;
  }

  static async create(boxes: readonly Box[], mesh?: Mesh): Promise<Level> {
    await (rapierReady ??= RAPIER.init());
    return new Level(boxes, mesh);
  }

  /** The first contact, or the deepest overlap at the start. */
  cast(cast: Cast, time: number, blocks: (solid: number) => boolean = () => true): LevelContact | undefined {
    let first: LevelContact | undefined;
    const keep = (contact: Contact | undefined, solid: number): void => {
      if (contact && (!first || rank(contact) < rank(first))) first = Object.assign(contact, { solid });
    };
    if (this.meshSolid && blocks(MESH)) keep(this.meshSolid.cast(cast), MESH);
    this.solids.forEach((solid, index) => {
      if (solid.isNear(cast.from, cast.delta, cast.halfHeight + 1, time) && blocks(index))
        keep(solid.cast(cast, time), index);
    });
    return first;
  }

  ray(from: Vec, delta: Vec, time: number): RayHit | undefined {
    let first = this.meshSolid?.ray(from, delta);
    for (const solid of this.solids) {
      const hit = solid.isNear(from, delta, 1, time) ? solid.ray(from, delta, time) : undefined;
      if (hit && (!first || hit.time < first.time)) first = hit;
    }
    return first;
  }

  dispose(): void {
    this.meshSolid?.dispose();
  }
}

function rank(contact: Contact): number {
  return contact.depth === undefined ? contact.time : -1 - contact.depth;
}
