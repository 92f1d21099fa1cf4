import { type Box3, BufferAttribute, BufferGeometry, Triangle, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { clamp } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import type { Mesh } from "../../level/Mesh";
import { Cast, Contact, precedes } from "./Cast";
import { type Convex, sweep } from "./sweep";

/** Unreal takes a sweep for parallel to a triangle when its cosine with the normal is within this. */
const PARALLEL = 1e-4;

export type MeshContact = Contact & { triangle: number };

const [from, nearest, way] = [new Vector3(), new Vector3(), new Vec()];

class Face implements Convex {
  readonly corners = new Triangle();
  readonly front = new Vector3();

  set({ positions, indices }: Mesh, triangle: number): void {
    this.corners.a.fromArray(positions, 3 * indices[3 * triangle]);
    this.corners.b.fromArray(positions, 3 * indices[3 * triangle + 1]);
    this.corners.c.fromArray(positions, 3 * indices[3 * triangle + 2]);
    this.corners.getNormal(this.front).negate();
  }

  /** How much of a vector lies along the normal. */
  along(v: Vec): number {
    return this.front.x * v.x + this.front.y * v.y + this.front.z * v.z;
  }

  /** The least gap up to the time `until`, or less. It is taken along the way from the face's middle to the shape's spine. */
  gapTo({ from, delta, radius, halfHeight, up }: Cast, until: number): number {
    const { a, b, c } = this.corners;
    const spine = halfHeight - radius;
    const { x, y, z } = this.corners.getMidpoint(nearest);
    way.set(from.x - x, from.y - y, from.z - z);
    way.addScaled(up, clamp(-way.dot(up), -spine, spine)).normalize();
    const shape = way.dot(from) + Math.min(0, way.dot(delta) * until) - radius - spine * Math.abs(way.dot(up));
    return shape - Math.max(a.dot(way), b.dot(way), c.dot(way));
  }

  distanceTo(point: Vec, normal: Vec): number {
    this.corners.closestPointToPoint(from.set(point.x, point.y, point.z), nearest);
    const distance = normal.set(point.x - nearest.x, point.y - nearest.y, point.z - nearest.z).length();
    if (distance > 0) normal.scale(1 / distance);
    else normal.set(this.front.x, this.front.y, this.front.z);
    return distance;
  }
}

/** A level's triangles. */
export class MeshSolid {
  private readonly index: MeshBVH;
  /** Covers the rounding of the index's bounds, which are in single precision. */
  private readonly margin: number;
  private readonly face = new Face();
  private query = new Cast(new Vec(), new Vec(), 0);
  private oneSided = false;
  private first: MeshContact | undefined;
  private readonly visitor = {
    boundsTraverseOrder: (box: Box3) => this.entry(box),
    intersectsBounds: (_box: Box3, _isLeaf: boolean, entry?: number) => entry! <= (this.first?.time ?? 1),
    intersectsRange: (offset: number, count: number) => {
      for (let i = offset; i < offset + count; i++) this.meet(this.index.resolveTriangleIndex(i));
      return false;
    },
    // The library copies this object and then sets these, which V8 does many times faster if they exist already.
    intersectsPrimitive: undefined,
    scratchPrimitive: undefined,
    iterate: undefined,
  };

  constructor(private readonly mesh: Mesh) {
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new BufferAttribute(mesh.positions as unknown as Float32Array, 3));
    geometry.setIndex(new BufferAttribute(mesh.indices, 1));
    this.index = new MeshBVH(geometry, { indirect: true, targetLeafSize: 4 });
    const { min, max } = geometry.boundingBox!;
    this.margin = Math.max(min.length(), max.length()) * 2 ** -22;
  }

  cast(cast: Cast, oneSided: boolean): MeshContact | undefined {
    this.query = cast;
    this.oneSided = oneSided && cast.delta.length() > 0;
    this.first = undefined;
    this.index.shapecast(this.visitor);
    return this.first;
  }

  /** When the shape's bounds first meet a box, or Infinity. */
  private entry({ min, max }: Box3): number {
    const { from, delta, extent } = this.query;
    const { margin } = this;
    span.enter = 0;
    span.leave = 1;
    const meets =
      narrow(min.x - extent.x - margin - from.x, max.x + extent.x + margin - from.x, delta.x) &&
      narrow(min.y - extent.y - margin - from.y, max.y + extent.y + margin - from.y, delta.y) &&
      narrow(min.z - extent.z - margin - from.z, max.z + extent.z + margin - from.z, delta.z);
    return meets ? span.enter : Infinity;
  }

  private meet(triangle: number): void {
    const { face, query: cast } = this;
    face.set(this.mesh, triangle);
    let until = this.first?.time ?? 1;
    const rise = face.along(cast.delta);
    if (this.oneSided) {
      // Unreal's rule goes by direction alone: it skips a face that the sweep leaves, even one that the sphere is in.
      const cosine = rise / cast.delta.length();
      if (cosine > PARALLEL) return;
      if (cosine > -PARALLEL) until = 0;
    }
    // Most faces are ruled out by their plane, and most of the rest as they pass the shape by.
    const height = face.along(cast.from) - face.front.dot(face.corners.a);
    const reach = cast.radius + (cast.halfHeight - cast.radius) * Math.abs(face.along(cast.up));
    const end = height + rise * until;
    if (Math.min(height, end) > reach || Math.max(height, end) < -reach) return;
    if (face.gapTo(cast, until) > this.margin) return;
    const contact = sweep(cast, face, until);
    if (contact && precedes(contact, this.first)) this.first = Object.assign(contact, { triangle });
  }
}

const span = { enter: 0, leave: 1 };

/** Keeps the part of `span` in which a point that moves from 0 by `delta` lies between `low` and `high`, if there is one. */
function narrow(low: number, high: number, delta: number): boolean {
  if (delta === 0) return low <= 0 && high >= 0;
  const enter = (delta > 0 ? low : high) / delta;
  const leave = (delta > 0 ? high : low) / delta;
  if (enter > span.enter) span.enter = enter;
  if (leave < span.leave) span.leave = leave;
  return span.enter <= span.leave;
}
