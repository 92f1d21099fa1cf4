import { BackSide, FrontSide, Vector3 } from "three";
import { hasTag, type Box } from "../level/Box";
import type { Mover } from "../level/collisionMesh";
import type { Mesh } from "../level/Mesh";
import type { Body } from "../sim/Sample";
import { Block } from "./Block";
import type { Faces } from "./Faces";
import type { NearPyramid } from "./NearPyramid";
import { Piece } from "./Piece";

export interface Geometry {
  boxes: readonly Box[];
  mesh?: Mesh;
  movers?: readonly Mover[];
}

export const DOWN = new Vector3(0, 0, -1);

/** Off the axes, along which a level's edges and seams run. */
const AROUND = [0, 1, 2, 3, 4, 5].map((i) => new Vector3(Math.cos(i * 1.047 + 0.3), Math.sin(i * 1.047 + 0.3), 0));

/** A moving sphere is tried at so many places. Over five radii, that misses only what it would graze by a hair. */
const SPHERE_STEPS = 25;

const direction = new Vector3();

/** The point on a body's axis that is `height` above its centre. */
export function onAxis({ center, up }: Body, height: number): Vector3 {
  return new Vector3(...up).multiplyScalar(height).add(new Vector3(...center));
}

/** What blocks a camera in one frame. */
export class Solids {
  private readonly mesh?: Faces;
  private readonly all: Block[];
  private present: Block[] = [];
  private readonly allPieces: Piece[];
  private pieces: Piece[] = [];

  constructor({ boxes, mesh, movers = [] }: Geometry) {
    this.all = boxes.filter((box) => !hasTag(box, "CameraIgnore")).map((box) => new Block(box));
    const still = mesh ? [new Piece(mesh)] : [];
    this.mesh = still[0]?.faces;
    this.allPieces = [...still, ...movers.map((mover) => new Piece(mover.mesh, mover.track))];
  }

  /** What blocks only the camera is left out while the subject is in it: no camera could then be outside it and see in. */
  moveTo(gameTime: number, subject: Body): void {
    const spine = subject.halfHeight - subject.radius;
    const centers = [-spine, 0, spine].map((height) => onAxis(subject, height));
    const holdsSubject = (block: Block) => centers.some((center) => block.distanceTo(center) <= subject.radius);
    this.pieces = this.allPieces.filter((piece) => piece.moveTo(gameTime));
    for (const piece of this.pieces) piece.leaveOutAround(centers, subject.radius);
    for (const block of this.all) block.moveTo(gameTime);
    this.present = this.all.filter((block) => !(hasTag(block.box, "CameraOnly") && holdsSubject(block)));
  }

  /** How far off the first face that can be seen is along a unit direction, or Infinity if there is none within `far`. */
  distanceAlong(from: Vector3, along: Vector3, far: number): number {
    let nearest = Infinity;
    for (const piece of this.pieces) nearest = Math.min(nearest, piece.distanceAlong(from, along, far));
    for (const block of this.present) nearest = Math.min(nearest, block.distanceAlong(from, along));
    return nearest <= far ? nearest : Infinity;
  }

  blocks(from: Vector3, along: Vector3, far: number): boolean {
    return this.distanceAlong(from, along, far) < Infinity;
  }

  /** Whether a sphere touches anything on its way `far` along a unit direction. */
  stopsSphere(from: Vector3, along: Vector3, far: number, radius: number): boolean {
    const center = new Vector3();
    for (let step = SPHERE_STEPS; step >= 0; step--) {
      center.copy(from).addScaledVector(along, (far * step) / SPHERE_STEPS);
      if (this.present.some((block) => block.distanceTo(center) < radius)) return true;
      if (this.pieces.some((piece) => piece.stopsSphere(center, radius, along))) return true;
    }
    return false;
  }

  sees(from: Vector3, to: Vector3): boolean {
    return !this.blocks(from, direction.subVectors(to, from).normalize(), from.distanceTo(to));
  }

  /** Whether a pyramid's tip is in a solid, or any face crosses the pyramid. */
  clips(tip: Vector3, pyramid: NearPyramid): boolean {
    return (
      this.present.some((block) => block.clips(tip, pyramid)) ||
      this.pieces.some(
        (piece) => piece.someNear(tip, pyramid.radius, (face) => pyramid.crosses(face)) || piece.holds(tip),
      )
    );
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
}
