import type { Collision } from "../../Content/Camera/Level/Collision";
import { type Box, hasTag } from "../level/Box";
import { meshesOf, type Mover } from "../level/collisionMesh";
import { type Mesh, nodeOf } from "../level/Mesh";
import { BoxSolid } from "./physics/BoxSolid";
import { Cast, Contact, precedes, type Solid, type Sweeper } from "./physics/Cast";
import { MeshSolid } from "./physics/MeshSolid";
import { MovingSolid } from "./physics/MovingSolid";

/** The index that stands for the mesh, where a box or a mover has its own. */
export const MESH = -1;

/** `name` is the box's or the mesh node's, for people to read. */
export type LevelContact = Contact & { solid: number; name: string };

/** What blocks. It has no state of its own: a query names the game time, which places whatever moves. */
export class Level {
  /** The boxes, then the movers. */
  readonly solids: readonly Solid[];
  private readonly meshSolid: MeshSolid | undefined;

  constructor(
    readonly boxes: readonly Box[],
    readonly mesh?: Mesh,
    readonly movers: readonly Mover[] = [],
  ) {
    this.solids = [...boxes.map((box) => new BoxSolid(box)), ...movers.map((mover) => new MovingSolid(mover))];
    this.meshSolid = mesh?.indices.length ? new MeshSolid(mesh) : undefined;
  }

  /** A scenario's level. `mesh` is the file that it names, if it names one. */
  static of({ boxes = [], collision }: { boxes?: readonly Box[]; collision?: Collision }, mesh?: Mesh): Level {
    if (!collision) return new Level(boxes, mesh);
    const own = meshesOf(collision);
    return new Level(boxes, own.mesh.indices.length ? own.mesh : undefined, own.movers);
  }

  nameOf(solid: number): string {
    const { boxes, movers } = this;
    return solid === MESH ? "LevelMesh" : ((boxes[solid] ?? movers[solid - boxes.length]).name ?? `Box${solid}`);
  }

  /** A camera's sweep: the first contact, or the deepest overlap at the start. */
  cast(cast: Cast, time: number, blocks: (solid: number) => boolean = () => true): LevelContact | undefined {
    return this.first(cast, time, blocks, "camera");
  }

  /** A character's sweep. */
  castBody(cast: Cast, time: number, except?: number): LevelContact | undefined {
    const { boxes } = this;
    const blocks = (solid: number) => solid !== except && !(boxes[solid] && hasTag(boxes[solid], "CameraOnly"));
    return this.first(cast, time, blocks, "pawn");
  }

  private first(
    cast: Cast,
    time: number,
    blocks: (solid: number) => boolean,
    sweeper: Sweeper,
  ): LevelContact | undefined {
    const face = this.meshSolid && blocks(MESH) ? this.meshSolid.cast(cast, sweeper) : undefined;
    let first: Contact | undefined = face;
    let solid = MESH;
    for (let index = 0; index < this.solids.length; index++) {
      const contact =
        this.solids[index].isNear(cast, time) && blocks(index) && this.solids[index].cast(cast, time, sweeper);
      if (contact && precedes(contact, first)) [first, solid] = [contact, index];
    }
    if (!first) return undefined;
    const name = (first === face && nodeOf(this.mesh!, face.triangle)) || this.nameOf(solid);
    return { time: first.time, normal: first.normal, point: first.point, depth: first.depth, solid, name };
  }
}
