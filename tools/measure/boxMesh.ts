import { BoxGeometry, Matrix4, Vector3 } from "three";
import { Axes } from "../../Content/Camera/Math/Axes";
import type { Box } from "../level/Box";
import type { Mesh } from "../level/Mesh";

const CUBE = new BoxGeometry();
/** Wound as a level file's faces are, once they have been mirrored into Unreal's axes. */
const CORNERS = [...CUBE.index!.array].reverse();

/** Takes a box's own axes, with its centre as their origin, to the world's. */
export function poseOf({ center, rotation: [pitch, yaw, roll] = [0, 0, 0] }: Box): Matrix4 {
  const { front, right, up } = new Axes().set(yaw, pitch, roll);
  const [x, y, z] = [front, right, up].map((axis) => new Vector3().copy(axis));
  return new Matrix4().makeBasis(x, y, z).setPosition(...center);
}

/** The faces of boxes where they start, as one mesh. */
export function boxMesh(boxes: readonly Box[]): Mesh {
  const corners = CUBE.getAttribute("position");
  const positions: number[] = [];
  const indices: number[] = [];
  for (const box of boxes) {
    const matrix = poseOf(box).scale(new Vector3(...box.size));
    for (const corner of CORNERS) indices.push(positions.length / 3 + corner);
    for (let i = 0; i < corners.count; i++) {
      positions.push(...new Vector3().fromBufferAttribute(corners, i).applyMatrix4(matrix));
    }
  }
  const nodes = boxes.map(({ name }, i) => ({ name: name ?? `Box${i}`, firstTriangle: (i * CORNERS.length) / 3 }));
  return { nodes, positions: Float64Array.from(positions), indices: Uint32Array.from(indices) };
}
