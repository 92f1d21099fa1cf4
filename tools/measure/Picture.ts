import { Vector3, type Ray, type Vector3Like } from "three";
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
  /** An orthographic picture draws everything at the size that it would have this far ahead. 0 in perspective. */
  readonly flatAt: number;

  constructor({ camera, pitch, yaw, roll, fov, orthoWidth = 0 }: Shot, aspect: number) {
    this.eye = new Vector3(...camera);
    this.axes = new Axes().set(yaw, pitch, roll);
    this.halfHeight = halfHeightAt(fov);
    this.halfWidth = this.halfHeight * aspect;
    this.flatAt = orthoWidth / 2 / this.halfWidth;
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
    return x > 0 && this.isWithin(this.flatAt || x, y, z, share);
  }

  /** The same for a direction, which is judged in perspective: an orthographic picture has no horizon. */
  faces(direction: Vector3Like, share: number): boolean {
    const { x, y, z } = this.toLocal(this.eye.clone().add(direction));
    return this.isWithin(x, y, z, share);
  }

  /** Where the line of sight to a point begins. */
  eyeFor(point: Vector3): Vector3 {
    return this.flatAt ? this.toWorld(this.toLocal(point).setX(0)) : this.eye;
  }

  /** The line of sight through a place in the picture, each from -1 to 1. */
  sightThrough(across: number, above: number, out: Ray): Ray {
    const { front, right, up } = this.axes;
    out.origin.copy(this.eye);
    out.direction.copy(front);
    const moved = this.flatAt ? out.origin : out.direction;
    const toRight = across * this.halfWidth * (this.flatAt || 1);
    const toTop = above * this.halfHeight * (this.flatAt || 1);
    moved.x += right.x * toRight + up.x * toTop;
    moved.y += right.y * toRight + up.y * toTop;
    moved.z += right.z * toRight + up.z * toTop;
    out.direction.normalize();
    return out;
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

  private isWithin(ahead: number, right: number, up: number, share: number): boolean {
    return Math.abs(right) < share * ahead * this.halfWidth && Math.abs(up) < share * ahead * this.halfHeight;
  }
}
