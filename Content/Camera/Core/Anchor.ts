import { Axes } from "../Math/Axes";
import { RigidTransform } from "../Math/RigidTransform";
import { toTriple, Triple, Vec } from "../Math/Vec";
import type { ModeOptions } from "./Mode";
import { Space } from "./Space";

/** A place and a rotation in the world. */
export class Pose {
  readonly position = new Vec();
  readonly axes = new Axes();
}

/** What a mode's `points` are relative to: its carrier, or else the world as it lay when the mode was pushed, before any origin shift or portal. */
export class Anchor {
  /** `space.moved` at the push, or when the carrier was last read. */
  private since: RigidTransform;
  private readonly scratch = new Vec();

  constructor(
    private readonly space: Space,
    private readonly carrier: Pose | undefined,
  ) {
    this.since = space.moved;
  }

  /** @internal From the points to the world. */
  get placement(): RigidTransform {
    const [origin, front, right] = [new Vec(), new Vec(1), new Vec(0, 1)].map((point) => this.toWorld(point));
    return RigidTransform.facing(origin, front.subtract(origin), right.subtract(origin));
  }

  /** @internal The carrier is up to date. Once it no longer is, the points stay with the camera, as fixed ones do. */
  followCarrier(): void {
    if (this.carrier) this.since = this.space.moved;
  }

  /** Turns one of the points, in place, into a place that the intent takes. */
  toLocal(point: Vec): Vec {
    return this.space.pointToLocal(this.toWorld(point));
  }

  fromLocal(place: Vec): Vec {
    const { carrier, space, since } = this;
    space.pointToWorld(place);
    if (since !== space.moved) since.toLevel(space.moved.toOwn(place));
    return carrier ? carrier.axes.toLocal(place.subtract(carrier.position)) : place;
  }

  private toWorld(point: Vec): Vec {
    const { carrier, space, since } = this;
    if (carrier) point.copy(carrier.axes.offset(this.scratch.copy(carrier.position), point));
    return since === space.moved ? point : space.moved.toLevel(since.toOwn(point));
  }
}

/** @internal The options with their points and bounds in other coordinates. A game may have given anything for those. */
export function movedOptions({ points, bounds, ...rest }: ModeOptions, by: RigidTransform): ModeOptions {
  const move = (point: Triple): Triple => toTriple(by.toLevel(new Vec(...(Array.isArray(point) ? point : []))));
  return {
    ...rest,
    points: points?.map(move),
    bounds: bounds && {
      center: move(bounds.center),
      size: bounds.size,
      rotation: RigidTransform.of(undefined, Array.isArray(bounds.rotation) ? bounds.rotation : undefined).on(by)
        .rotation,
    },
  };
}
