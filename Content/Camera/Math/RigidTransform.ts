import { Quat } from "./Quat";
import { RADIANS } from "./Scalar";
import { Triple, Vec } from "./Vec";

const NONE: Triple = [0, 0, 0];

/** A turn and then a move, which take a solid's own axes to the level's. */
export class RigidTransform {
  readonly location = new Vec();
  readonly turn = new Quat();

  static of(location = NONE, [pitch, yaw, roll] = NONE): RigidTransform {
    const about = (x: number, y: number, z: number): Quat => new Quat().fromTurn(new Vec(x, y, z).scale(RADIANS));
    const placement = new RigidTransform();
    placement.location.set(...location);
    placement.turn
      .copy(about(-roll, 0, 0))
      .followedBy(about(0, -pitch, 0))
      .followedBy(about(0, 0, yaw));
    return placement;
  }

  /** At `location`, with its own X and Y along these directions. */
  static facing(location: Vec, front: Vec, right: Vec): RigidTransform {
    const placement = new RigidTransform();
    const { turn } = placement;
    placement.location.copy(location);
    turn.between(new Vec(1), front, new Vec(0, 0, 1));
    turn.followedBy(new Quat().between(turn.rotate(new Vec(0, 1)), right, front));
    return placement;
  }

  /** The one that undoes it. */
  get inverse(): RigidTransform {
    const result = new RigidTransform();
    this.toOwn(result.location);
    result.turn.copy(this.turn).invert();
    return result;
  }

  /** Pitch, yaw and roll. The roll makes up for whatever yaw a front that points straight up or down is given. */
  get rotation(): Triple {
    const [front, right, up] = [new Vec(1), new Vec(0, 1), new Vec(0, 0, 1)].map((axis) => this.turn.rotate(axis));
    const yaw = Math.atan2(front.y, front.x);
    const level = new Vec(-Math.sin(yaw), Math.cos(yaw));
    const [pitch, roll] = [Math.atan2(front.z, front.length2D()), Math.atan2(up.dot(level), right.dot(level))];
    return [pitch / RADIANS, yaw / RADIANS, roll / RADIANS];
  }

  /** These two change the point. */
  toLevel(point: Vec): Vec {
    return this.turn.rotate(point).add(this.location);
  }

  toOwn(point: Vec): Vec {
    return this.turn.rotate(point.subtract(this.location), -1);
  }

  /** This placement, taken to be relative to `carrier`. */
  on(carrier: RigidTransform): RigidTransform {
    const result = new RigidTransform();
    carrier.toLevel(result.location.copy(this.location));
    result.turn.copy(this.turn).followedBy(carrier.turn);
    return result;
  }

  /** The shortest turn to another's rotation, about the level's axes. Its length is in radians. */
  turnTo(other: RigidTransform): Vec {
    return new Quat().copy(this.turn).invert().followedBy(other.turn).toTurn(new Vec());
  }

  /** A share of the way to another, at an even speed. */
  toward(other: RigidTransform, share: number): RigidTransform {
    const result = new RigidTransform();
    result.location.copy(this.location).lerp(other.location, share);
    result.turn.copy(this.turn).followedBy(new Quat().fromTurn(this.turnTo(other).scale(share)));
    return result;
  }
}
