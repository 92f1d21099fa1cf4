import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** The camera's owner, as the pivot stage saw it in this frame. Lengths are in cm. */
export class Subject {
  /** The capsule's centre. */
  readonly location = new Vec();
  /** Eye height, with crouching and steps smoothed. */
  readonly pivot = new Vec();
  /** The pivot's, in cm/s, so it includes whatever carries the owner. */
  readonly velocity = new Vec();
  readonly groundNormal = new Vec(0, 0, 1);
  grounded = false;
  radius = 0;
  halfHeight = 0;
  standingHalfHeight = 0;
  /** How far the top of the standing capsule is above the pivot. */
  headHeight = 0;

  /** The height of the point on the capsule's axis that is nearest to `point`. */
  axisHeightNear(point: Vec): number {
    const reach = Math.max(0, this.halfHeight - this.radius);
    return clamp(point.z, this.location.z - reach, this.location.z + reach);
  }

  /** How far `point` is outside the capsule; negative inside. */
  distanceTo(point: Vec): number {
    const x = point.x - this.location.x;
    const y = point.y - this.location.y;
    const z = point.z - this.axisHeightNear(point);
    return Math.sqrt(x * x + y * y + z * z) - this.radius;
  }
}
