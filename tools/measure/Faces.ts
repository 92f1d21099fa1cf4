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
import { isVaried, nodeAt, type Mesh, type MeshNode } from "../level/Mesh";

const built = new WeakMap<Mesh, Faces>();
const ray = new Ray();
const sphere = new Sphere();
const nearest = new Vector3();
const ORIGIN = new Vector3();
/** Nearly up, so that it soon leaves the level, and off the axes, along which edges run. */
const SKYWARD = new Vector3(0.0131, 0.0173, 1).normalize();

export interface FaceHit {
  distance: number;
  /** It follows the right-hand rule, and so points to the face's back. */
  normal: Vector3;
  /** The face has one side, and the ray met its back. */
  passes: boolean;
}

interface Index {
  tree: MeshBVH;
  /** The tree keeps its bounds in single precision, so it works around the mesh's centre. */
  center: Vector3;
  /** Set if the mesh's nodes differ in how they block. */
  nodeAt?: (triangle: number) => MeshNode | undefined;
}

/** A mesh, indexed for queries. It shares no code with the physics that the camera sweeps through. */
export class Faces {
  private constructor(
    readonly bounds: Box3,
    private readonly index: Index,
    private readonly counts: (node: MeshNode) => boolean = () => true,
  ) {}

  /** Indexing takes seconds on a large level, so it is done once for each mesh. */
  static of(mesh: Mesh): Faces {
    if (built.has(mesh)) return built.get(mesh)!;
    const bounds = new Box3().setFromArray(mesh.positions);
    const center = bounds.getCenter(new Vector3());
    const centered = mesh.positions.map((value, i) => value - center.getComponent(i % 3));
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new BufferAttribute(centered as unknown as Float32Array, 3));
    geometry.setIndex(new BufferAttribute(mesh.indices.slice(), 1));
    // Otherwise the tree puts the triangles in an order of its own.
    const indirect = isVaried(mesh);
    const tree = new MeshBVH(geometry, { indirect });
    const index = { tree, center, nodeAt: indirect ? (triangle: number) => nodeAt(mesh, triangle) : undefined };
    return built.set(mesh, new Faces(bounds, index)).get(mesh)!;
  }

  /** Only the faces of some nodes, chosen by how they block. */
  where(counts: (node: MeshNode) => boolean): Faces {
    return new Faces(this.bounds, this.index, counts);
  }

  /** The distance along a unit direction to the first face, or Infinity if there is none within `far`. */
  cast(from: Vector3, direction: Vector3, far: number, side: Side = DoubleSide): number {
    return this.find(from, direction, far, side, () => true)?.distance ?? Infinity;
  }

  /** The same, but it passes through the back of a face that has one side, as sweeps and sight do. */
  stop(from: Vector3, direction: Vector3, far: number): number {
    return this.find(from, direction, far, DoubleSide, (hit) => !this.describe(hit).passes)?.distance ?? Infinity;
  }

  /** The first face along a unit direction. */
  first(from: Vector3, direction: Vector3, far: number): FaceHit | undefined {
    const hit = this.find(from, direction, far, DoubleSide, () => true);
    return hit && this.describe(hit);
  }

  /** Every face along a unit direction, nearest first. */
  castThrough(from: Vector3, direction: Vector3, far: number): FaceHit[] {
    return this.all(from, direction, far, DoubleSide).map((hit) => this.describe(hit));
  }

  /** The nodes that are solid right through, and have a point inside: a ray from it first meets them from behind. */
  holding(point: Vector3): MeshNode[] {
    if (!this.index.nodeAt) return [];
    const hits = this.all(point, SKYWARD, Infinity, DoubleSide).reverse();
    const firsts = new Map(hits.map((hit) => [this.nodeOf(hit)!, hit.face!.normal]));
    return [...firsts].filter(([node, normal]) => node.convex && normal.dot(SKYWARD) < 0).map(([node]) => node);
  }

  touchesSphere(center: Vector3, radius: number): boolean {
    return this.someNear(center, radius, (face) => face.closestPointToPoint(ORIGIN, nearest).length() < radius);
  }

  /** Whether any face that may be within `radius` of `point` passes `test`. It gets corners relative to `point`. */
  someNear(point: Vector3, radius: number, test: (face: Triangle, node?: MeshNode) => boolean): boolean {
    const { index, counts } = this;
    const local = sphere.center.subVectors(point, index.center);
    sphere.radius = radius;
    const query = {
      intersectsBounds: (box: Box3) => box.intersectsSphere(sphere),
      intersectsTriangle(face: Triangle, triangle: number) {
        const node = index.nodeAt?.(triangle);
        if (node && !counts(node)) return false;
        face.a.sub(local);
        face.b.sub(local);
        face.c.sub(local);
        return test(face, node);
      },
      // The library copies this object and then sets these, which V8 does many times faster if they exist already.
      intersectsPrimitive: undefined,
      scratchPrimitive: undefined,
      iterate: undefined,
    };
    return index.tree.shapecast(query);
  }

  /** The nearest face nearly always serves, and is much quicker to find than all. */
  private find(from: Vector3, direction: Vector3, far: number, side: Side, serves: (hit: Intersection) => boolean) {
    const hit = this.index.tree.raycastFirst(this.aim(from, direction), side, 0, far) ?? undefined;
    return !hit || (this.includes(hit) && serves(hit)) ? hit : this.all(from, direction, far, side).find(serves);
  }

  private all(from: Vector3, direction: Vector3, far: number, side: Side): Intersection[] {
    return this.index.tree
      .raycast(this.aim(from, direction), side, 0, far)
      .filter((hit) => this.includes(hit))
      .sort((a, b) => a.distance - b.distance);
  }

  private nodeOf({ faceIndex }: Intersection): MeshNode | undefined {
    return this.index.nodeAt?.(faceIndex!);
  }

  private includes(hit: Intersection): boolean {
    const node = this.nodeOf(hit);
    return !node || this.counts(node);
  }

  /** Of a hit of the latest ray. */
  private describe(hit: Intersection): FaceHit {
    const { normal } = hit.face!;
    return { distance: hit.distance, normal, passes: this.nodeOf(hit)?.sides === 1 && normal.dot(ray.direction) < 0 };
  }

  private aim(from: Vector3, direction: Vector3): Ray {
    ray.origin.subVectors(from, this.index.center);
    ray.direction.copy(direction);
    return ray;
  }
}
