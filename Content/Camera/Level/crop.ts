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
  const newIndices = new Map<number, number>();
  for (let first = 0; first < triangles.length; first += 3) {
    const corners = triangles.slice(first, first + 3);
    const gap = (value: number, axis: number, scale: number): number => {
      const a = points[3 * corners[0] + axis] * scale;
      const b = points[3 * corners[1] + axis] * scale;
      const c = points[3 * corners[2] + axis] * scale;
      return Math.max(0, Math.min(a, b, c) - value, value - Math.max(a, b, c));
    };
    const isNear = ({ x, y, z }: Vec): boolean =>
      gap(x, 0, scaleX) ** 2 + gap(y, 1, scaleY) ** 2 + gap(z, 2, scaleZ) ** 2 <= reach ** 2;
    if (!ownPlaces.some(isNear)) continue;
    for (const corner of corners) {
      if (!newIndices.has(corner)) {
        newIndices.set(corner, newIndices.size);
        kept.points.push(...points.slice(3 * corner, 3 * corner + 3));
      }
      kept.triangles.push(newIndices.get(corner)!);
    }
  }
  return { ...shape, ...kept };
}
