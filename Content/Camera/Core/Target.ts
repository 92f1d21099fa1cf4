import { Vec } from "../Math/Vec";

/** An actor that modes know by name. Lengths are in cm. */
export class Target {
  /** Its centre. */
  readonly position = new Vec();
  readonly velocity = new Vec();
  /** The way that it faces. Modes also get that as a yaw, in `facing`. */
  readonly forward = new Vec(1, 0, 0);
  facing = 0;
  radius = 0;
  halfHeight = 0;

  constructor(readonly name: string) {}

  /** @internal */
  copy(from: Target): void {
    this.position.copy(from.position);
    this.velocity.copy(from.velocity);
    this.forward.copy(from.forward);
    this.radius = from.radius;
    this.halfHeight = from.halfHeight;
  }
}
