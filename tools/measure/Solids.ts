import { BackSide, FrontSide, Vector3 } from "three";
import { hasTag, type Box } from "../level/Box";
import type { Mesh } from "../level/Mesh";
import type { Body } from "../sim/Sample";
import { Block } from "./Block";
import { Faces } from "./Faces";
import type { NearPyramid } from "./NearPyramid";

export interface Geometry {
  boxes: readonly Box[];
  mesh?: Mesh;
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

  constructor({ boxes, mesh }: Geometry) {
    this.all = boxes.filter((box) => !hasTag(box, "CameraIgnore")).map((box) => new Block(box));
    this.mesh = mesh && Faces.of(mesh);
  }

  /** A CameraOnly box is left out while the subject is in it, since no camera could then be outside it and see in. */
  moveTo(gameTime: number, subject: Body): void {
    const spine = subject.halfHeight - subject.radius;
    const holdsSubject = (block: Block) =>
      [-spine, 0, spine].some((height) => block.distanceTo(onAxis(subject, height)) <= subject.radius);
    for (const block of this.all) block.moveTo(gameTime);
    this.present = this.all.filter((block) => !(hasTag(block.box, "CameraOnly") && holdsSubject(block)));
  }

  /** How far off the first face is along a unit direction, or Infinity if there is none within `far`. */
  distanceAlong(from: Vector3, along: Vector3, far: number): number {
    let nearest = this.mesh?.cast(from, along, far) ?? Infinity;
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
      if (this.mesh?.touchesSphere(center, radius)) return true;
    }
    return false;
  }

  sees(from: Vector3, to: Vector3): boolean {
    return !this.blocks(from, direction.subVectors(to, from).normalize(), from.distanceTo(to));
  }

  /** Whether a pyramid's tip is in a box, or any face crosses the pyramid. */
  clips(tip: Vector3, pyramid: NearPyramid): boolean {
    return (
      this.present.some((block) => block.clips(tip, pyramid)) ||
      !!this.mesh?.someNear(tip, pyramid.radius, (face) => pyramid.crosses(face))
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
