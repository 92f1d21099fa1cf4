import { BoxGeometry, type BufferGeometry, CapsuleGeometry, Quaternion, Vector3 } from "three";
import type { Collision, Shape, Solid, Track } from "../../Content/Camera/Level/Collision";
import { Motion } from "../../Content/Camera/Level/Motion";
import { RigidTransform } from "../../Content/Camera/Math/RigidTransform";
import { clamp } from "../../Content/Camera/Math/Scalar";
import { toTriple, type Triple, Vec } from "../../Content/Camera/Math/Vec";
import type { Mesh, MeshNode } from "./Mesh";
import { dropDegenerate } from "./triangles";

/** A door or a lift: solids along their own axes, and the track that carries them. */
export interface Mover {
  name: string;
  mesh: Mesh;
  track: Track;
}

/** Triangles whose front is where (b - a) × (c - a) points, before the solid is turned and moved. */
interface Surface {
  points: ArrayLike<number>;
  triangles: ArrayLike<number>;
  scale: Triple;
  convex?: MeshNode["convex"];
}

/** Sweeps meet a capsule itself. Its triangles, for measures and pictures, lie within about so many cm of it. */
const ROUND_WITHIN = 1;
const [FEWEST_SIDES, MOST_SIDES] = [8, 96];

const UNSCALED: Triple = [1, 1, 1];
const CUBE = new BoxGeometry();

/** The solids that stand still, as one mesh, and those that move. */
export function meshesOf({ shapes, solids, tracks = [] }: Collision): { mesh: Mesh; movers: Mover[] } {
  const carried = tracks.map((): Solid[] => []);
  const still: Solid[] = [];
  for (const solid of solids) (solid.track === undefined ? still : carried[solid.track]).push(solid);
  const movers = tracks.map((track, i) => ({ name: carried[i][0]?.name, mesh: meshOf(shapes, carried[i]), track }));
  return { mesh: meshOf(shapes, still), movers: movers.filter(({ mesh }) => mesh.indices.length > 0) };
}

/** A mover's faces in the level at a game time, if it is there. They are for pictures: its convex shapes stay behind. */
export function moverAt({ mesh, track }: Mover, time: number): Mesh | undefined {
  const motion = new Motion(track);
  if (!motion.isThere(time)) return undefined;
  const positions = mesh.positions.slice();
  for (let at = 0; at < positions.length; at += 3) {
    positions.set(toTriple(motion.at(time).toLevel(new Vec(...positions.subarray(at, at + 3)))), at);
  }
  return { ...mesh, positions };
}

/** The collision from a game time on, which becomes time 0. */
export function collisionAt(collision: Collision, time: number): Collision {
  const earlier = (moment?: number) => (moment === undefined ? undefined : moment - time);
  const tracks = collision.tracks?.map(({ keys, since, until }): Track => ({
    keys: keys.map(([at, ...place]) => [at - time, ...place]),
    since: earlier(since),
    until: earlier(until),
  }));
  return { ...collision, tracks };
}

/** How many triangles the meshes will have, without making them. */
export function trianglesOf({ shapes, solids }: Collision): number {
  return solids.reduce((sum, solid) => {
    const shape = shapes[solid.shape];
    if (shape.kind !== "capsule") return sum + (shape.kind === "box" ? 12 : shape.triangles!.length / 3);
    const sides = sidesOf(radiusOf(shape, solid));
    return sum + sides * (sides + 2);
  }, 0);
}

function meshOf(shapes: readonly Shape[], solids: readonly Solid[]): Mesh {
  const placements = solids.map(({ location, rotation }) => RigidTransform.of(location, rotation));
  const surfaces = solids.map((solid, i) => surfaceOf(shapes[solid.shape], solid, placements[i]));
  const positions = new Float64Array(surfaces.reduce((sum, { points }) => sum + points.length, 0));
  const indices = new Uint32Array(surfaces.reduce((sum, { triangles }) => sum + triangles.length, 0));
  const point = new Vec();
  let [nextPosition, nextIndex] = [0, 0];
  const nodes = surfaces.map(({ points, triangles, scale: [x, y, z], convex }, i): MeshNode => {
    const [firstPoint, firstTriangle] = [nextPosition / 3, nextIndex / 3];
    for (let at = 0; at < points.length; at += 3) {
      placements[i].toLevel(point.set(points[at] * x, points[at + 1] * y, points[at + 2] * z));
      positions[nextPosition++] = point.x;
      positions[nextPosition++] = point.y;
      positions[nextPosition++] = point.z;
    }
    // A Mesh winds its faces the other way, as a scale that mirrors does.
    const order = x * y * z < 0 ? [0, 1, 2] : [0, 2, 1];
    for (let at = 0; at < triangles.length; at += 3)
      for (const corner of order) indices[nextIndex++] = firstPoint + triangles[at + corner];
    const { name, only, shape } = solids[i];
    return { name, firstTriangle, only, convex, sides: convex ? undefined : shapes[shape].sides };
  });
  return dropDegenerate({ positions, indices, nodes });
}

function surfaceOf(shape: Shape, solid: Solid, placement: RigidTransform): Surface {
  const { scale = UNSCALED, rotation } = solid;
  if (shape.kind === "faces") return { points: shape.points, triangles: shape.triangles!, scale };
  if (shape.kind === "hull") return { ...hullOf(shape), scale };
  const [from, to] = [0, 3].map((at) => new Vector3().fromArray(shape.points, at).multiply(new Vector3(...scale)));
  const [middle, span] = [from.clone().lerp(to, 0.5), to.clone().sub(from)];
  const inLevel = (own: Vector3) => toTriple(placement.toLevel(new Vec(...own)));
  if (shape.kind === "box") {
    const size = new Vector3(...span.toArray().map(Math.abs));
    const convex = { kind: "box", center: inLevel(middle), size: size.toArray(), rotation } as const;
    return { ...trianglesIn(CUBE, (point) => point.multiply(size).add(middle)), convex };
  }
  const radius = radiusOf(shape, solid);
  const sides = sidesOf(radius);
  const round = new CapsuleGeometry(radius, span.length(), sides / 4, sides);
  const turn = new Quaternion();
  if (span.length() > 0) turn.setFromUnitVectors(new Vector3(0, 1, 0), span.normalize());
  const convex = { kind: "capsule", from: inLevel(from), to: inLevel(to), radius } as const;
  return { ...trianglesIn(round, (point) => point.applyQuaternion(turn).add(middle)), convex };
}

/** As in Unreal, it stays round. */
function radiusOf({ radius }: Shape, { scale = UNSCALED }: Solid): number {
  return radius! * Math.min(...scale.map(Math.abs));
}

function sidesOf(radius: number): number {
  const needed = Math.PI / Math.acos(Math.max(0, 1 - ROUND_WITHIN / radius));
  return 4 * Math.ceil(clamp(needed, FEWEST_SIDES, MOST_SIDES) / 4);
}

function trianglesIn(geometry: BufferGeometry, place: (point: Vector3) => Vector3): Surface {
  const own = geometry.getAttribute("position");
  const points: number[] = [];
  const point = new Vector3();
  for (let i = 0; i < own.count; i++) place(point.fromBufferAttribute(own, i)).toArray(points, 3 * i);
  return { points, triangles: geometry.index!.array, scale: UNSCALED };
}

const hulls = new WeakMap<Shape, Omit<Surface, "scale">>();

/** With every face turned outward, however the file has it. A hull with no thickness has no inside. */
function hullOf(shape: Shape): Omit<Surface, "scale"> {
  if (hulls.has(shape)) return hulls.get(shape)!;
  const { points } = shape;
  const triangles = [...shape.triangles!];
  const pointAt = (index: number) => new Vector3().fromArray(points, 3 * index);
  const middle = triangles
    .reduce((sum, index) => sum.add(pointAt(index)), new Vector3())
    .divideScalar(triangles.length);
  let volume = 0;
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = triangles.slice(at, at + 3).map((index) => pointAt(index).sub(middle));
    const wedge = a.dot(b.cross(c)) / 6;
    if (wedge < 0) [triangles[at + 1], triangles[at + 2]] = [triangles[at + 2], triangles[at + 1]];
    volume += Math.abs(wedge);
  }
  hulls.set(shape, { points, triangles, convex: volume > 1e-6 ? { kind: "hull" } : undefined });
  return hulls.get(shape)!;
}
