import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { MovementMode } from "./Frame";

/** What the camera follows, as the pivot stage saw it in this frame. Lengths are in cm. */
export class Subject {
  /** The capsule's centre. */
  readonly location = new Vec();
  /** Eye height, with crouching, steps and jumps of the capsule smoothed. */
  readonly pivot = new Vec();
  /** The pivot's, in cm/s, so it includes whatever carries the owner. */
  readonly velocity = new Vec();
  /** The same, less the travel of the ground that it stands on or has jumped from. Go by this for running. */
  readonly ownVelocity = new Vec();
  /** @internal How far under the pivot the eyes are. In a crouch the pivot is over the capsule, and they are inside it. */
  eyeDrop = 0;
  readonly groundNormal = new Vec(0, 0, 1);
  /** The capsule's axis: +Z, except while the camera eases to a new gravity. */
  readonly up = new Vec(0, 0, 1);
  /** The yaw that it faces. */
  facing = 0;
  movementMode: MovementMode = "Walking";
  crouched = false;
  grounded = false;
  /** The actor's scale. */
  scale = 1;
  radius = 0;
  halfHeight = 0;
  standingHalfHeight = 0;
  /** How far the top of the standing capsule is above the pivot. */
  headHeight = 0;

  /** The point on the capsule's axis that is `height` above its centre. */
  pointOnAxis(height: number, out: Vec): Vec {
    return out.copy(this.location).addScaled(this.up, height);
  }

  /** The height of the point on the capsule's axis that is nearest to `point`. */
  axisHeightNear(point: Vec): number {
    const reach = Math.max(0, this.halfHeight - this.radius);
    return clamp(point.z, this.location.z - reach, this.location.z + reach);
  }

  /** How far `point` is outside the capsule; negative inside. */
  distanceTo(point: Vec): number {
    const { location, up } = this;
    const x = point.x - location.x;
    const y = point.y - location.y;
    const z = point.z - location.z;
    const reach = Math.max(0, this.halfHeight - this.radius);
    const height = x * up.x + y * up.y + z * up.z;
    const along = clamp(height, -reach, reach);
    return Math.sqrt(Math.max(0, x * x + y * y + z * z - along * (2 * height - along))) - this.radius;
  }
}
