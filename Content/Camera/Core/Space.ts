import { Axes } from "../Math/Axes";
import { Quat } from "../Math/Quat";
import { RigidTransform } from "../Math/RigidTransform";
import { normalizeAxis, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

export interface Angles {
  yaw: number;
  pitch: number;
  roll: number;
}

/** Half of what Quat takes for opposite directions: one plus the cosine between them. */
const UPSIDE_DOWN = 0.5e-12;

/**
 * The frame of reference that modes and the arm work in. Its Z is always up. It is the world's own unless
 * gravity has turned, the world's origin has shifted or a portal has been passed. Every method changes its argument in place.
 */
export class Space {
  /** Local up is the world's +Z, and local yaw the world's. */
  isLevel = true;
  /** Local points are the world's, too. */
  isWorld = true;
  /** @internal From local to world. */
  readonly rotation = new Quat();
  /** @internal What origin shifts and portals have done, in all, to a place that the camera knew. Each makes it anew. */
  moved = new RigidTransform();
  /** Where the local origin is in the world. */
  private readonly origin = new Vec();
  private readonly axes = new Axes();
  private readonly scratch = new Vec();

  /** @internal The local yaw that is the world's 0, carried along the shortest turn from +Z to the local up. */
  get north(): number {
    const { x, y, z, w } = this.rotation;
    // Upside down there is no shortest turn, and the one about X stands in for it.
    const half = z * z + w * w < UPSIDE_DOWN ? Math.atan2(y, x) : -Math.atan2(z, w);
    return this.isLevel ? 0 : (2 * half) / RADIANS;
  }

  directionToWorld(v: Vec): Vec {
    return this.isLevel ? v : this.rotation.rotate(v);
  }

  directionToLocal(v: Vec): Vec {
    return this.isLevel ? v : this.rotation.rotate(v, -1);
  }

  pointToWorld(v: Vec): Vec {
    return this.isWorld ? v : this.directionToWorld(v).add(this.origin);
  }

  pointToLocal(v: Vec): Vec {
    return this.isWorld ? v : this.directionToLocal(v.subtract(this.origin));
  }

  toWorldAngles<T extends Angles>(angles: T): T {
    return this.isLevel ? angles : this.turnAngles(angles, 1);
  }

  toLocalAngles<T extends Angles>(angles: T): T {
    return this.isLevel ? angles : this.turnAngles(angles, -1);
  }

  /** @internal Takes a new rotation. The world point `fixed` keeps its local place; without one, the origins meet. */
  turn(rotation: Quat, fixed?: Vec): void {
    const local = fixed && this.pointToLocal(this.scratch.copy(fixed));
    this.rotation.copy(rotation);
    this.isLevel = rotation.isIdentity;
    if (fixed && local) this.origin.copy(fixed).subtract(this.directionToWorld(local));
    else this.origin.set(0, 0, 0);
    this.isWorld = this.isLevel && !fixed;
  }

  /** @internal Everything around the camera has moved so in the world, and keeps its local place. */
  move(by: RigidTransform): void {
    by.toLevel(this.origin);
    this.isLevel = this.rotation.followedBy(by.turn).isIdentity;
    this.moved = this.moved.on(by);
    this.isWorld = false;
  }

  private turnAngles<T extends Angles>(angles: T, sign: number): T {
    const { front, right } = this.axes.set(angles.yaw, angles.pitch, angles.roll);
    this.rotation.rotate(front, sign);
    this.rotation.rotate(right, sign);
    return anglesOf(front, right, angles);
  }
}

/** Scratch space: it keeps nothing between calls. */
const LEVEL = new Axes();

/** Sets `angles` to the rotation that has this front and right. The yaw stays within half a turn of what it was. */
export function anglesOf<T extends Angles>(front: Vec, right: Vec, angles: T): T {
  angles.yaw += normalizeAxis(Math.atan2(front.y, front.x) / RADIANS - angles.yaw);
  angles.pitch = Math.atan2(front.z, front.length2D()) / RADIANS;
  // Measured against the yaw just found, so that the three agree even when looking straight up.
  const level = LEVEL.set(angles.yaw, angles.pitch);
  angles.roll = Math.atan2(-right.dot(level.up), right.dot(level.right)) / RADIANS;
  return angles;
}
