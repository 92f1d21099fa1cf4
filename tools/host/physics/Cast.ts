import * as RAPIER from "@dimforge/rapier3d-compat";
import { clamp } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";

export const NO_ROTATION = { x: 0, y: 0, z: 0, w: 1 };
export const ZERO = new Vec();

/** Rapier's error grows with a shape's size: 4 cm against a 200 m floor, under 0.2 cm against this many cm. */
export const LARGEST_PIECE = 400;

/** A sphere that a cast lets this many cm into a solid was missed, and not merely rounded. */
export const MISSED_BY = 0.4;

/** Turns Rapier's capsule, which lies along Y, upright. */
export const UPRIGHT = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };

/** An upright capsule, or a sphere if `halfHeight` is the radius, moved along `delta`. */
export class Cast {
  readonly shape: RAPIER.Shape;

  constructor(
    readonly from: Vec,
    readonly delta: Vec,
    readonly radius: number,
    readonly halfHeight = radius,
  ) {
    this.shape = halfHeight > radius ? new RAPIER.Capsule(halfHeight - radius, radius) : new RAPIER.Ball(radius);
  }

  centreAt(time: number): Vec {
    return new Vec().copy(this.from).addScaled(this.delta, time);
  }

  /** The point of the shape's axis that is nearest to `point`, at `time`. */
  axisNear(point: Vec, time: number): Vec {
    const centre = this.centreAt(time);
    const reach = this.halfHeight - this.radius;
    centre.z += clamp(point.z - centre.z, -reach, reach);
    return centre;
  }
}

export interface Contact {
  /** The share of the cast that was free. */
  time: number;
  /** Points away from the solid. */
  normal: Vec;
  /** On the solid. */
  point: Vec;
  /** Set when the shape overlapped the solid at its start. */
  depth?: number;
}

/** A ray's hit, with the face's own normal. */
export type RayHit = Pick<Contact, "time" | "normal">;

export function toVec({ x, y, z }: RAPIER.Vector): Vec {
  return new Vec(x, y, z);
}
