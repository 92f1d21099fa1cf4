import { type Triple, Vec } from "../../../Content/Camera/Math/Vec";

export const UP = new Vec(0, 0, 1);

/** A capsule that stands along `up`, or a sphere if `halfHeight` is the radius, moved along `delta`. */
export class Cast {
  /** How far the shape reaches from its centre along each of the world's axes. */
  readonly extent: Vec;

  constructor(
    readonly from: Vec,
    readonly delta: Vec,
    readonly radius: number,
    readonly halfHeight = radius,
    readonly up = UP,
  ) {
    const spine = halfHeight - radius;
    this.extent = new Vec(
      radius + spine * Math.abs(up.x),
      radius + spine * Math.abs(up.y),
      radius + spine * Math.abs(up.z),
    );
  }

  centreAt(time: number, out = new Vec()): Vec {
    return out.copy(this.from).addScaled(this.delta, time);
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

/** Whose sweep it is. Some solids block only one of the two. */
export type Sweeper = "camera" | "pawn";

/** A part of a level that may move. A query names the game time, which places it. */
export interface Solid {
  /** A quick test that rules most solids out. */
  isNear(cast: Cast, time: number): boolean;
  cast(cast: Cast, time: number, sweeper: Sweeper): Contact | undefined;
  /** How far it has carried a point that rests on it in the `dt` before `time`, and by what yaw it has turned. */
  carry(point: Vec, dt: number, time: number): Vec;
  yawIn(dt: number, time: number): number;
  centreAt(time: number, out?: Vec): Vec;
  /** Pitch, yaw, roll. */
  rotationAt(time: number): Triple;
}

/** Whether a contact counts before another: the deepest overlap does, and then the earliest touch. */
export function precedes(contact: Contact, other: Contact | undefined): boolean {
  return !other || contact.time - (contact.depth ?? 0) < other.time - (other.depth ?? 0);
}
