import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Ray,
  Sphere,
  Vector3,
  type Intersection,
  type Side,
  type Triangle,
} from "three";
import { MeshBVH } from "three-mesh-bvh";
import type { Mesh } from "../level/Mesh";

const built = new WeakMap<Mesh, Faces>();
const ray = new Ray();
const sphere = new Sphere();
const nearest = new Vector3();
const ORIGIN = new Vector3();

export interface FaceHit {
  distance: number;
  normal: Vector3;
}

const toFaceHit = ({ distance, face }: Intersection): FaceHit => ({ distance, normal: face!.normal });

/** A mesh, indexed for queries. It shares no code with the physics that the camera sweeps through. */
export class Faces {
  readonly bounds: Box3;
  /** The index keeps its bounds in single precision, so it works around the mesh's centre. */
  private readonly center: Vector3;
  private readonly index: MeshBVH;

  /** Indexing takes seconds on a large level, so it is done once for each mesh. */
  static of(mesh: Mesh): Faces {
    if (!built.has(mesh)) built.set(mesh, new Faces(mesh));
    return built.get(mesh)!;
  }

  private constructor({ positions, indices }: Mesh) {
    this.bounds = new Box3().setFromArray(positions);
    this.center = this.bounds.getCenter(new Vector3());
    const center = this.center.toArray();
    const centered = positions.map((value, i) => value - center[i % 3]);
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new BufferAttribute(centered as unknown as Float32Array, 3));
    geometry.setIndex(new BufferAttribute(indices.slice(), 1));
    this.index = new MeshBVH(geometry);
  }

  /** The distance along a unit direction to the first face, or Infinity if there is none within `far`. */
  cast(from: Vector3, direction: Vector3, far: number, side: Side = DoubleSide): number {
    return this.index.raycastFirst(this.aim(from, direction), side, 0, far)?.distance ?? Infinity;
  }

  /** The first face along a unit direction. Its normal follows the right-hand rule. */
  first(from: Vector3, direction: Vector3, far: number): FaceHit | undefined {
    const hit = this.index.raycastFirst(this.aim(from, direction), DoubleSide, 0, far);
    return hit ? toFaceHit(hit) : undefined;
  }

  /** Every face along a unit direction, nearest first. */
  castThrough(from: Vector3, direction: Vector3, far: number): FaceHit[] {
    return this.index
      .raycast(this.aim(from, direction), DoubleSide, 0, far)
      .map(toFaceHit)
      .sort((a, b) => a.distance - b.distance);
  }

  touchesSphere(center: Vector3, radius: number): boolean {
    return this.someNear(center, radius, (face) => face.closestPointToPoint(ORIGIN, nearest).length() < radius);
  }

  /** Whether any face that may be within `radius` of `point` passes `test`. It gets corners relative to `point`. */
  someNear(point: Vector3, radius: number, test: (face: Triangle) => boolean): boolean {
    const local = sphere.center.subVectors(point, this.center);
    sphere.radius = radius;
    const query = {
      intersectsBounds: (box: Box3) => box.intersectsSphere(sphere),
      intersectsTriangle(face: Triangle) {
        face.a.sub(local);
        face.b.sub(local);
        face.c.sub(local);
        return test(face);
      },
      // The library copies this object and then sets these, which V8 does many times faster if they exist already.
      intersectsPrimitive: undefined,
      scratchPrimitive: undefined,
      iterate: undefined,
    };
    return this.index.shapecast(query);
  }

  private aim(from: Vector3, direction: Vector3): Ray {
    ray.origin.subVectors(from, this.center);
    ray.direction.copy(direction);
    return ray;
  }
}
