import { RADIANS } from "./Scalar";
import { Vec } from "./Vec";

/** The front, right and up of a rotation. */
export class Axes {
  readonly front = new Vec(1, 0, 0);
  readonly right = new Vec(0, 1, 0);
  readonly up = new Vec(0, 0, 1);

  set(yaw: number, pitch: number, roll = 0): this {
    const sy = Math.sin(yaw * RADIANS);
    const cy = Math.cos(yaw * RADIANS);
    const sp = Math.sin(pitch * RADIANS);
    const cp = Math.cos(pitch * RADIANS);
    const sr = roll === 0 ? 0 : Math.sin(roll * RADIANS);
    const cr = roll === 0 ? 1 : Math.cos(roll * RADIANS);
    this.front.set(cp * cy, cp * sy, sp);
    this.right.set(sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp);
    this.up.set(-cr * sp * cy - sr * sy, sr * cy - cr * sp * sy, cr * cp);
    return this;
  }

  /** Moves `point` by an offset given along these axes. */
  offset(point: Vec, local: Vec): Vec {
    if (local.x === 0 && local.y === 0 && local.z === 0) return point;
    return point.addScaled(this.front, local.x).addScaled(this.right, local.y).addScaled(this.up, local.z);
  }

  /** Turns a direction, in place, into its parts along these axes: front, right and up. */
  toLocal(way: Vec): Vec {
    return way.set(way.dot(this.front), way.dot(this.right), way.dot(this.up));
  }

  /** The matrix that takes a world point, as a row vector, to (right, up, depth) from `eye`. Rows come first. */
  viewMatrix(eye: Vec, out: number[] = []): number[] {
    for (let column = 0; column < 3; column++) {
      const axis = column === 0 ? this.right : column === 1 ? this.up : this.front;
      out[column] = axis.x;
      out[4 + column] = axis.y;
      out[8 + column] = axis.z;
      out[12 + column] = -axis.dot(eye);
      out[4 * column + 3] = 0;
    }
    out[15] = 1;
    return out;
  }
}

/** The yaw that looks from one point at another. */
export function yawTo(from: Vec, to: Vec): number {
  return Math.atan2(to.y - from.y, to.x - from.x) / RADIANS;
}

/** The pitch that looks from one point at another. */
export function pitchTo(from: Vec, to: Vec): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return Math.atan2(to.z - from.z, Math.sqrt(x * x + y * y)) / RADIANS;
}
