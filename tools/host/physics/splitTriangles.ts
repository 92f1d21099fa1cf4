import type { Mesh } from "../../level/Mesh";
import { LARGEST_PIECE } from "./Cast";

/** A landscape of huge triangles gets larger pieces rather than more than about this many new ones. */
const MOST_NEW_TRIANGLES = 1_500_000;

/** Halves triangles along their longest edge until they are small enough for Rapier, around `centre`. */
export function splitTriangles({ positions, indices }: Mesh, centre: readonly number[]): [Float32Array, Uint32Array] {
  const points = Array.from(positions, (value, i) => value - centre[i % 3]);
  const edge = (a: number, b: number): number =>
    (points[3 * a] - points[3 * b]) ** 2 +
    (points[3 * a + 1] - points[3 * b + 1]) ** 2 +
    (points[3 * a + 2] - points[3 * b + 2]) ** 2;

  // Sums the squares of the long edges: splitting makes about one triangle for each limit squared of it.
  let load = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const longest = Math.max(
      edge(indices[i], indices[i + 1]),
      edge(indices[i + 1], indices[i + 2]),
      edge(indices[i + 2], indices[i]),
    );
    if (longest > LARGEST_PIECE ** 2) load += longest;
  }
  const limit = Math.max(LARGEST_PIECE ** 2, (2 * load) / MOST_NEW_TRIANGLES);

  const out: number[] = [];
  const split = (a: number, b: number, c: number): void => {
    const [ab, bc, ca] = [edge(a, b), edge(b, c), edge(c, a)];
    if (Math.max(ab, bc, ca) <= limit) return void out.push(a, b, c);
    if (ab < bc || ab < ca) return split(b, c, a);
    const middle = points.length / 3;
    for (let k = 0; k < 3; k++) points.push((points[3 * a + k] + points[3 * b + k]) / 2);
    split(a, middle, c);
    split(middle, b, c);
  };
  for (let i = 0; i < indices.length; i += 3) split(indices[i], indices[i + 1], indices[i + 2]);
  return [Float32Array.from(points), Uint32Array.from(out)];
}
