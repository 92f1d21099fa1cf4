import { ShapeUtils, Vector2, Vector3 } from "three";
import { InputError } from "../io/InputError";
import { LIMITS } from "../io/limits";
import type { Mesh } from "./Mesh";

const [a, b, c, normal] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

export function checkTriangleCount(count: number, file: string): void {
  if (count <= LIMITS.triangles) return;
  const limit = LIMITS.triangles.toLocaleString("en");
  throw new InputError(file, `it has more than the limit of ${limit} triangles; export a part of the level`);
}

/** The corners of the triangles of a polygon, which may be concave. */
export function triangulate(positions: ArrayLike<number>, corners: number[]): number[] {
  if (corners.length === 3) return corners;
  if (fanCovers(positions, corners)) {
    const fan: number[] = [];
    for (let i = 2; i < corners.length; i++) fan.push(corners[0], corners[i - 1], corners[i]);
    return fan;
  }
  const extents = normal.toArray().map(Math.abs);
  const across = extents.indexOf(Math.max(...extents));
  const flat = corners.map(
    (i) => new Vector2(positions[i * 3 + ((across + 1) % 3)], positions[i * 3 + ((across + 2) % 3)]),
  );
  return ShapeUtils.triangulateShape(flat, []).flatMap((triangle) => {
    // The library winds them its own way, and they must face the polygon's.
    const [i, j, k] = triangle.map((corner) => corners[corner]);
    return normal.dot(areaVector(positions, i, j, k)) < 0 ? [i, k, j] : [i, j, k];
  });
}

/** Whether every triangle of a fan from the first corner faces the polygon's way. Leaves that way in `normal`. */
function fanCovers(positions: ArrayLike<number>, corners: number[]): boolean {
  const blade = (i: number) => areaVector(positions, corners[0], corners[i - 1], corners[i]);
  normal.set(0, 0, 0);
  for (let i = 2; i < corners.length; i++) normal.add(blade(i));
  for (let i = 2; i < corners.length; i++) if (normal.dot(blade(i)) < 0) return false;
  return true;
}

/** Perpendicular to the triangle, and as long as twice its area. Valid until the next call. */
function areaVector(positions: ArrayLike<number>, i: number, j: number, k: number): Vector3 {
  a.fromArray(positions, i * 3);
  b.fromArray(positions, j * 3).sub(a);
  return b.cross(c.fromArray(positions, k * 3).sub(a));
}

/** Leaves out triangles with under a square micrometre of area, which is rounding error on a line. */
export function dropDegenerate(mesh: Mesh): Mesh {
  const { positions, indices } = mesh;
  const kept = new Uint32Array(indices.length);
  const keptBefore = new Uint32Array(indices.length / 3 + 1);
  let count = 0;
  for (let i = 0; i < indices.length; i += 3) {
    if (areaVector(positions, indices[i], indices[i + 1], indices[i + 2]).length() / 2 >= 1e-8)
      for (let corner = 0; corner < 3; corner++) kept[count++] = indices[i + corner];
    keptBefore[i / 3 + 1] = count / 3;
  }
  if (count === indices.length) return mesh;
  const nodes = mesh.nodes?.map((node) => ({ ...node, firstTriangle: keptBefore[node.firstTriangle] }));
  return { ...compact(positions, kept.subarray(0, count)), nodes };
}

/** A mesh of only the vertices that `indices` use, in order of first use. */
export function compact(positions: ArrayLike<number>, indices: ArrayLike<number>): Mesh {
  const places = new Uint32Array(positions.length / 3); // One more than the new index, so that zero means unseen.
  const used = new Float64Array(Math.min(positions.length, indices.length * 3));
  const renumbered = new Uint32Array(indices.length);
  let count = 0;
  for (let i = 0; i < indices.length; i++) {
    const vertex = indices[i];
    if (!places[vertex]) {
      for (let axis = 0; axis < 3; axis++) used[count * 3 + axis] = positions[vertex * 3 + axis];
      places[vertex] = ++count;
    }
    renumbered[i] = places[vertex] - 1;
  }
  return { positions: used.slice(0, count * 3), indices: renumbered };
}
