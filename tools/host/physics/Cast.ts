import { Vec } from "../../../Content/Camera/Math/Vec";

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

/** Whether a contact counts before another: the deepest overlap does, and then the earliest touch. */
export function precedes(contact: Contact, other: Contact | undefined): boolean {
  return !other || contact.time - (contact.depth ?? 0) < other.time - (other.depth ?? 0);
}
