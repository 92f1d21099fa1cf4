import { Box3, Vector3 } from "three";
import type { Mesh } from "../level/Mesh";

/** A box's corners lie on a sphere too. */
const FEWEST_TRIANGLES = 48;
const OUT_OF_ROUND = 0.05;

interface Part {
  /** Where its corners begin among the mesh's indices. */
  start: number;
  corners: Uint32Array;
  bounds: Box3;
}

/** The mesh less its sky: a node that is a sphere or a dome, and holds most of the rest. */
export function withoutSky(mesh: Mesh): Mesh {
  const { positions, indices, nodes = [] } = mesh;
  const point = new Vector3();
  const parts = nodes.map(({ firstTriangle }, i): Part => {
    const corners = indices.subarray(3 * firstTriangle, 3 * (nodes[i + 1]?.firstTriangle ?? indices.length));
    const bounds = new Box3();
    for (const corner of corners) bounds.expandByPoint(point.fromArray(positions, 3 * corner));
    return { start: 3 * firstTriangle, corners, bounds };
  });

  const isRound = ({ corners, bounds }: Part) => {
    const size = bounds.getSize(new Vector3());
    const radius = Math.max(...size) / 2;
    if (corners.length < 3 * FEWEST_TRIANGLES || Math.min(...size) < 0.9 * radius) return false;
    // A dome's centre is a radius from its top, and which way is up may not be known yet.
    return [bounds.max.clone().subScalar(radius), bounds.min.clone().addScalar(radius)].some((center) =>
      corners.every(
        (at) => Math.abs(point.fromArray(positions, 3 * at).distanceTo(center) / radius - 1) < OUT_OF_ROUND,
      ),
    );
  };
  const width = ({ bounds }: Part) => bounds.max.x - bounds.min.x;
  const [sky] = parts.filter(isRound).sort((a, b) => width(b) - width(a));
  const rest = parts.filter((part) => part !== sky);
  const isInside = (part: Part) => width(part) < width(sky) && sky.bounds.intersectsBox(part.bounds);
  if (!sky || rest.filter(isInside).length <= rest.length / 2) return mesh;
  return { positions, indices: indices.filter((_, i) => i < sky.start || i >= sky.start + sky.corners.length) };
}
