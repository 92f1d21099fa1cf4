import { Triple, Vec } from "../Math/Vec";
import type { Collision, Shape, Solid } from "./Collision";
import { RigidTransform } from "../Math/RigidTransform";

/** Places along a path, none of which is within `gap` of another. Every point of the path is within `gap` of one. */
export function spaceOut(path: readonly Triple[], gap: number): Vec[] {
  const places: Vec[] = [];
  for (const point of path) {
    const place = new Vec(...point);
    if (place.isFinite() && !places.some((other) => other.distanceTo(place) <= gap)) places.push(place);
  }
  return places;
}

/**
 * Cuts faces, such as a landscape's, down to the triangles whose bounds are within `reach` of a place. Those that
 * move stay whole, as do those that several solids share, which would grow by being cut for each.
 */
export function crop(collision: Collision, places: readonly Vec[], reach: number): Collision {
  const uses = collision.shapes.map((): Solid[] => []);
  for (const solid of collision.solids) uses[solid.shape].push(solid);
  const shapes = collision.shapes.map((shape, index) => {
    const [solid, other] = uses[index];
    return shape.kind === "faces" && solid && !other && solid.track === undefined
      ? cut(shape, solid, places, reach)
      : shape;
  });
  return { ...collision, shapes, solids: collision.solids.filter(({ shape }) => shapes[shape].points.length > 0) };
}

/** Leaves out the shapes that no solid uses, and keeps one of each box or capsule, which instances do not share. */
export function shareShapes(collision: Collision): Collision {
  const shapes: Shape[] = [];
  const indices = new Map<string | number, number>();
  const solids = collision.solids.map((solid) => {
    const shape = collision.shapes[solid.shape];
    const key = shape.triangles ? solid.shape : JSON.stringify(shape);
    if (!indices.has(key)) indices.set(key, shapes.push(shape) - 1);
    return { ...solid, shape: indices.get(key)! };
  });
  return { ...collision, shapes, solids };
}

function cut(shape: Shape, solid: Solid, places: readonly Vec[], reach: number): Shape {
  const { points, triangles = [] } = shape;
  const [scaleX, scaleY, scaleZ] = solid.scale ?? [1, 1, 1];
  const placement = RigidTransform.of(solid.location, solid.rotation);
  const ownPlaces = places.map((place) => placement.toOwn(new Vec().copy(place)));
  const kept = { points: [] as number[], triangles: [] as number[] };
  const newIndices = new Int32Array(points.length / 3).fill(-1);
  // A landscape has a million triangles, so this makes nothing for one that it leaves out.
  const [low, high] = [new Vec(), new Vec()];
  const gap = (value: number, from: number, to: number): number => Math.max(0, from - value, value - to);
  const isNear = ({ x, y, z }: Vec): boolean =>
    gap(x, low.x, high.x) ** 2 + gap(y, low.y, high.y) ** 2 + gap(z, low.z, high.z) ** 2 <= reach ** 2;
  for (let first = 0; first < triangles.length; first += 3) {
    low.set(Infinity, Infinity, Infinity);
    high.set(-Infinity, -Infinity, -Infinity);
    for (let i = first; i < first + 3; i++) {
      const x = points[3 * triangles[i]] * scaleX;
      const y = points[3 * triangles[i] + 1] * scaleY;
      const z = points[3 * triangles[i] + 2] * scaleZ;
      low.set(Math.min(low.x, x), Math.min(low.y, y), Math.min(low.z, z));
      high.set(Math.max(high.x, x), Math.max(high.y, y), Math.max(high.z, z));
    }
    if (!ownPlaces.some(isNear)) continue;
    for (let i = first; i < first + 3; i++) {
      const corner = triangles[i];
      if (newIndices[corner] < 0) {
        newIndices[corner] = kept.points.length / 3;
        kept.points.push(points[3 * corner], points[3 * corner + 1], points[3 * corner + 2]);
      }
      kept.triangles.push(newIndices[corner]);
    }
  }
  return { ...shape, ...kept };
}
