import { Vector3 } from "three";
import { Axes } from "../../Content/Camera/Math/Axes";
import { halfHeightAt } from "../../Content/Camera/Math/Lens";
import { RADIANS } from "../../Content/Camera/Math/Scalar";
import { Vec } from "../../Content/Camera/Math/Vec";
import type { Shot } from "../sim/Sample";

/** What a shot frames. */
export class Picture {
  readonly eye: Vector3;
  readonly axes: Axes;
  /** One centimetre in front of the eye. */
  readonly halfWidth: number;
  readonly halfHeight: number;

  constructor({ camera, pitch, yaw, roll, fov }: Shot, aspect: number) {
    this.eye = new Vector3(...camera);
    this.axes = new Axes().set(yaw, pitch, roll);
    this.halfHeight = halfHeightAt(fov);
    this.halfWidth = this.halfHeight * aspect;
  }

  /** How far a point is ahead of the eye, to its right and above it. */
  toLocal(point: Vector3): Vector3 {
    const { front, right, up } = this.axes;
    const offset = point.clone().sub(this.eye);
    return offset.set(offset.dot(front), offset.dot(right), offset.dot(up));
  }

  toWorld({ x, y, z }: Vector3): Vector3 {
    return new Vector3().copy(this.axes.offset(new Vec(...this.eye.toArray()), new Vec(x, y, z)));
  }

  /** Whether a point is in the picture, and no further than `share` of the way from its middle to an edge. */
  shows(point: Vector3, share = 1): boolean {
    const { x, y, z } = this.toLocal(point);
    return Math.abs(y) < share * x * this.halfWidth && Math.abs(z) < share * x * this.halfHeight;
  }

  /** Degrees above the horizon that lies square to `up`. */
  pitchAbout(up: Vector3): number {
    return 90 - up.angleTo(new Vector3().copy(this.axes.front)) / RADIANS;
  }

  /** Degrees about `up`, from the way that another picture faces. */
  yawFrom(other: Picture, up: Vector3): number {
    const [from, to] = [other, this].map(({ axes }) => {
      const side = up.clone().cross(axes.front);
      // Looking straight up or down, only the picture's own sides tell which way it faces.
      return side.lengthSq() > 1e-12 ? side : side.copy(axes.right);
    });
    return Math.atan2(from.clone().cross(to).dot(up), from.dot(to)) / RADIANS;
  }
}
