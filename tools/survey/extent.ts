import { Box3, Triangle, Vector3 } from "three";
import type { Mesh } from "../level/Mesh";
import { withoutSky } from "./sky";

/** A face this much larger than most belongs to a sky box or an endless ground, not to the level proper. */
const BACKDROP_RATIO = 300;

/** Visits each face. The triangle is reused. */
export function forEachFace({ positions, indices }: Mesh, visit: (face: Triangle) => void): void {
  const face = new Triangle();
  for (let i = 0; i < indices.length; i += 3) {
    face.a.fromArray(positions, indices[i] * 3);
    face.b.fromArray(positions, indices[i + 1] * 3);
    face.c.fromArray(positions, indices[i + 2] * 3);
    visit(face);
  }
}

export interface Extent {
  /** Around all faces but the sky's and the backdrop's. */
  bounds: Box3;
  /** The longest side of those bounds. */
  size: number;
  /** A tenth of the faces are no longer than this. */
  detail: number;
}

const measured = new WeakMap<Mesh, Extent>();

/** It takes two passes over every face and a sort, so it is done once for each mesh. Change nothing in the result. */
export function extentOf(mesh: Mesh): Extent {
  if (!measured.has(mesh)) measured.set(mesh, measure(withoutSky(mesh)));
  return measured.get(mesh)!;
}

function measure(mesh: Mesh): Extent {
  const lengthOf = ({ a, b, c }: Triangle) => Math.max(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a));
  const lengths = new Float32Array(mesh.indices.length / 3);
  let count = 0;
  forEachFace(mesh, (face) => (lengths[count++] = lengthOf(face)));
  const detail = lengths.sort()[Math.floor(count / 10)];

  // A backdrop is also set apart by its size: one prop of fine triangles does not make the walls a backdrop.
  const gap = lengths.findIndex((length, i) => length > detail * BACKDROP_RATIO && length > lengths[i - 1] * 8);
  const longest = gap < 0 ? Infinity : lengths[gap] / 2;
  const bounds = new Box3();
  forEachFace(mesh, (face) => {
    if (lengthOf(face) < longest) bounds.expandByPoint(face.a).expandByPoint(face.b).expandByPoint(face.c);
  });
  return { bounds, size: Math.max(...bounds.getSize(new Vector3())), detail };
}
