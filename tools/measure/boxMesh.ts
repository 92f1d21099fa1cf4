import { BoxGeometry, Matrix4, Vector3 } from "three";
import { Axes } from "../../Content/Camera/Math/Axes";
import type { Mesh } from "../level/Mesh";
import type { Box } from "../level/Box";

const CUBE = new BoxGeometry();

/** Takes the cube from -0.5 to 0.5 to a box where it starts. */
export function boxMatrix({ center, size, rotation: [pitch, yaw, roll] = [0, 0, 0] }: Box): Matrix4 {
  const { front, right, up } = new Axes().set(yaw, pitch, roll);
  const [x, y, z] = [front, right, up].map((axis, i) => new Vector3().copy(axis).multiplyScalar(size[i]));
  return new Matrix4().makeBasis(x, y, z).setPosition(...center);
}

/** The faces of boxes where they start, as one mesh. */
export function boxMesh(boxes: readonly Box[]): Mesh {
  const corners = CUBE.getAttribute("position");
  const positions: number[] = [];
  const indices: number[] = [];
  for (const matrix of boxes.map(boxMatrix)) {
    for (const corner of CUBE.index!.array) indices.push(positions.length / 3 + corner);
    for (let i = 0; i < corners.count; i++) {
      positions.push(...new Vector3().fromBufferAttribute(corners, i).applyMatrix4(matrix));
    }
  }
  return { positions: Float64Array.from(positions), indices: Uint32Array.from(indices) };
}
