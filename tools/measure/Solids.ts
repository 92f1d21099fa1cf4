import { BackSide, FrontSide, Vector3, type Matrix4 } from "three";
import type { Mesh } from "../level/Mesh";
import type { Box } from "../level/Box";
import { boxMatrix, boxMesh } from "./boxMesh";
import { Faces } from "./Faces";
import type { NearPyramid } from "./NearPyramid";

export interface Geometry {
  boxes: readonly Box[];
  mesh?: Mesh;
}

export const DOWN = new Vector3(0, 0, -1);

/** Off the axes, along which a level's edges and seams run. */
const AROUND = [0, 1, 2, 3, 4, 5].map((i) => new Vector3(Math.cos(i * 1.047 + 0.3), Math.sin(i * 1.047 + 0.3), 0));

const local = new Vector3();
const direction = new Vector3();

/** What blocks a camera, as it stands at `time`. */
export class Solids {
  /** Game seconds. */
  time = 0;
  private readonly mesh?: Faces;
  private readonly bodies: { faces: Faces; velocity: Vector3 }[];
  private readonly boxes: { toCube: Matrix4; velocity: Vector3 }[];

  constructor(level: Geometry) {
    const boxes = level.boxes.filter((box) => !box.tags?.some((tag) => tag.toLowerCase() === "cameraignore"));
    const moves = (box: Box) => !!box.velocity?.some(Boolean);
    const velocityOf = (box: Box) => new Vector3(...(box.velocity ?? []));
    const groups = [boxes.filter((box) => !moves(box)), ...boxes.filter(moves).map((box) => [box])];
    this.boxes = boxes.map((box) => ({ toCube: boxMatrix(box).invert(), velocity: velocityOf(box) }));
    this.bodies = groups
      .filter((group) => group.length)
      .map((group) => ({ faces: Faces.of(boxMesh(group)), velocity: velocityOf(group[0]) }));
    this.mesh = level.mesh && Faces.of(level.mesh);
    if (this.mesh) this.bodies.push({ faces: this.mesh, velocity: new Vector3() });
  }

  /** Whether a face lies within `far` along a unit direction. */
  blocks(from: Vector3, along: Vector3, far: number): boolean {
    return this.bodies.some(({ faces, velocity }) => faces.cast(this.rewind(from, velocity), along, far) < Infinity);
  }

  sees(from: Vector3, to: Vector3): boolean {
    return !this.blocks(from, direction.subVectors(to, from).normalize(), from.distanceTo(to));
  }

  crosses(tip: Vector3, pyramid: NearPyramid): boolean {
    return this.bodies.some(({ faces, velocity }) =>
      faces.someNear(this.rewind(tip, velocity), pyramid.radius, (face) => pyramid.crosses(face)),
    );
  }

  isInBox(point: Vector3): boolean {
    return this.boxes.some(({ toCube, velocity }) => {
      const { x, y, z } = this.rewind(point, velocity).applyMatrix4(toCube);
      // A box with no thickness has no inverse, and gives NaN here.
      return Math.abs(x) < 0.5 && Math.abs(y) < 0.5 && Math.abs(z) < 0.5;
    });
  }

  /**
   * Meshes are seldom closed, so a point is inside one when all it sees around it is the backs of faces.
   * Exporters differ on which side is the back: the floor under `outside` tells.
   */
  isInMesh(point: Vector3, outside: Vector3, up: Vector3): boolean {
    const mesh = this.mesh;
    if (!mesh) return false;
    const sideSeen = (from: Vector3, along: Vector3) => {
      const lead = mesh.cast(from, along, Infinity, BackSide) - mesh.cast(from, along, Infinity, FrontSide);
      return Math.abs(lead) > 0.01 ? Math.sign(lead) : 0;
    };
    const front = sideSeen(outside, up.clone().negate());
    const isWalledIn = (from: Vector3) => AROUND.every((along) => sideSeen(from, along) === -front);
    return front !== 0 && isWalledIn(point) && !isWalledIn(outside);
  }

  /** Where a point is to a moving body that has been put back at its start. Valid until the next call. */
  private rewind(point: Vector3, velocity: Vector3): Vector3 {
    return local.copy(point).addScaledVector(velocity, -this.time);
  }
}
