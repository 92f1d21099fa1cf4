import { Box3, BufferAttribute, BufferGeometry, Triangle, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { clamp } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { isVaried, type Mesh, nodeAt, trianglesOfNode } from "../../level/Mesh";
import { Cast, Contact, precedes, type Sweeper } from "./Cast";
import { convexOf } from "./convex";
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

/**
 * What to index: each face, and in place of the faces of a convex node, one sliver from corner to corner of its bounds.
 * `sources` has each item's triangle, or for a sliver, minus one less its node.
 */
function itemsOf(mesh: Mesh): Mesh & { sources: Int32Array } {
  const { positions, indices, nodes = [] } = mesh;
  const [corners, items, sources] = [[], [], []] as number[][];
  const point = new Vector3();
  nodes.forEach(({ convex }, node) => {
    const [first, end] = trianglesOfNode(mesh, node);
    if (!convex || first === end) {
      for (let at = first; at < end; at++) {
        items.push(indices[3 * at], indices[3 * at + 1], indices[3 * at + 2]);
        sources.push(at);
      }
      return;
    }
    const bounds = new Box3();
    if (convex.kind === "capsule") bounds.setFromArray([...convex.from, ...convex.to]).expandByScalar(convex.radius);
    else for (let at = 3 * first; at < 3 * end; at++) bounds.expandByPoint(point.fromArray(positions, 3 * indices[at]));
    const low = (positions.length + corners.length) / 3;
    corners.push(...bounds.min, ...bounds.max);
    items.push(low, low + 1, low);
    sources.push(-1 - node);
  });
  const all = new Float64Array(positions.length + corners.length);
  all.set(positions);
  all.set(corners, positions.length);
  return { positions: all, indices: Uint32Array.from(items), sources: Int32Array.from(sources) };
}

/** A level's triangles, and the convex solids among them. */
export class MeshSolid {
  private readonly index: MeshBVH;
  /** Covers the rounding of the index's bounds, which are in single precision. */
  private readonly margin: number;
  private readonly face = new Face();
  private query = new Cast(new Vec(), new Vec(), 0);
  private sweeper: Sweeper = "camera";
  /** Set if the nodes differ in how they block. */
  private readonly sources: Int32Array | undefined;
  /** By node, for those that have been met. */
  private readonly convexes = new Map<number, Convex>();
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
    const { positions, indices, sources } = isVaried(mesh) ? itemsOf(mesh) : { ...mesh, sources: undefined };
    this.sources = sources;
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new BufferAttribute(positions as unknown as Float32Array, 3));
    geometry.setIndex(new BufferAttribute(indices, 1));
    this.index = new MeshBVH(geometry, { indirect: true, targetLeafSize: 4 });
    const { min, max } = geometry.boundingBox!;
    this.margin = Math.max(min.length(), max.length()) * 2 ** -22;
  }

  cast(cast: Cast, sweeper: Sweeper): MeshContact | undefined {
    this.query = cast;
    this.sweeper = sweeper;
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

  private meet(item: number): void {
    const { mesh, sources, sweeper } = this;
    // A model's sides are the camera's alone, so that a walk is the same however the camera sweeps.
    if (!sources) return this.meetFace(item, sweeper === "camera" && mesh.sides === 1);
    const source = sources[item];
    const { only = sweeper, sides, firstTriangle } = source < 0 ? mesh.nodes![-1 - source] : nodeAt(mesh, source)!;
    if (only !== sweeper) return;
    if (source >= 0) return this.meetFace(source, sides === 1);
    if (!this.convexes.has(source)) this.convexes.set(source, convexOf(mesh, -1 - source));
    this.note(sweep(this.query, this.convexes.get(source)!, this.first?.time ?? 1), firstTriangle);
  }

  private note(contact: Contact | undefined, triangle: number): void {
    if (contact && precedes(contact, this.first)) this.first = Object.assign(contact, { triangle });
  }

  private meetFace(triangle: number, oneSided: boolean): void {
    const { face, query: cast } = this;
    face.set(this.mesh, triangle);
    let until = this.first?.time ?? 1;
    const rise = face.along(cast.delta);
    if (oneSided && cast.delta.length() > 0) {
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
    this.note(sweep(cast, face, until), triangle);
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
