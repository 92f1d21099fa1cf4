import { Axes } from "../Math/Axes";
import { Vec } from "../Math/Vec";
import { Space } from "./Space";

/** A place and a rotation in the world. */
export class Pose {
  readonly position = new Vec();
  readonly axes = new Axes();
}

/** What a mode's `points` are relative to: its carrier, or else the world as it lay when the mode was pushed. */
export class Anchor {
  private readonly shiftAtPush = new Vec();
  private readonly scratch = new Vec();

  constructor(
    private readonly space: Space,
    private readonly carrier: Pose | undefined,
  ) {
    this.shiftAtPush.copy(space.shifted);
  }

  /** Turns one of the points, in place, into a place that the intent takes. */
  toLocal(point: Vec): Vec {
    const { carrier, space } = this;
    if (carrier) point.copy(carrier.axes.offset(this.scratch.copy(carrier.position), point));
    else point.add(space.shifted).subtract(this.shiftAtPush);
    return space.pointToLocal(point);
  }

  fromLocal(place: Vec): Vec {
    const { carrier, space } = this;
    space.pointToWorld(place);
    if (!carrier) return place.subtract(space.shifted).add(this.shiftAtPush);
    const { front, right, up } = carrier.axes;
    place.subtract(carrier.position);
    return place.set(place.dot(front), place.dot(right), place.dot(up));
  }
}
