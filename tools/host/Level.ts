import { type Box, hasTag } from "../level/Box";
import { type Mesh, nodeOf } from "../level/Mesh";
import { BoxSolid } from "./physics/BoxSolid";
import { Cast, Contact, precedes } from "./physics/Cast";
import { MeshSolid } from "./physics/MeshSolid";

/** The index that stands for the mesh, where a box has its own. */
export const MESH = -1;

/** `name` is the box's or the mesh node's, for people to read. */
export type LevelContact = Contact & { solid: number; name: string };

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
    return new Level(boxes, mesh);
  }

  nameOf(solid: number): string {
    return solid === MESH ? "LevelMesh" : (this.boxes[solid].name ?? `Box${solid}`);
  }

  /** A camera's sweep: the first contact, or the deepest overlap at the start. */
  cast(cast: Cast, time: number, blocks: (solid: number) => boolean = () => true): LevelContact | undefined {
    return this.first(cast, time, blocks, this.mesh?.sides === 1);
  }

  /** A character's sweep. Faces stop it from both sides, so that a walk is the same however the camera sweeps. */
  castBody(cast: Cast, time: number, except?: number): LevelContact | undefined {
    const blocks = (solid: number) => solid !== except && (solid === MESH || !hasTag(this.boxes[solid], "CameraOnly"));
    return this.first(cast, time, blocks, false);
  }

  private first(
    cast: Cast,
    time: number,
    blocks: (solid: number) => boolean,
    oneSided: boolean,
  ): LevelContact | undefined {
    const face = this.meshSolid && blocks(MESH) ? this.meshSolid.cast(cast, oneSided) : undefined;
    let first: Contact | undefined = face;
    let solid = MESH;
    for (let index = 0; index < this.solids.length; index++) {
      const contact = this.solids[index].isNear(cast, time) && blocks(index) && this.solids[index].cast(cast, time);
      if (contact && precedes(contact, first)) [first, solid] = [contact, index];
    }
    if (!first) return undefined;
    const name = (first === face && nodeOf(this.mesh!, face.triangle)) || this.nameOf(solid);
    return { time: first.time, normal: first.normal, point: first.point, depth: first.depth, solid, name };
  }
}
