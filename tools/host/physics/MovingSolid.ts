import { Box3, Sphere } from "three";
import { Motion } from "../../../Content/Camera/Level/Motion";
import { RADIANS } from "../../../Content/Camera/Math/Scalar";
import { type Triple, Vec } from "../../../Content/Camera/Math/Vec";
import type { Mover } from "../../level/collisionMesh";
import { Cast, type Contact, type Solid, type Sweeper } from "./Cast";
import { MeshSolid } from "./MeshSolid";

const middle = new Vec();

/** A door or a lift. A sweep is taken into its own axes, and the contact back out. */
export class MovingSolid implements Solid {
  readonly motion: Motion;
  private readonly own: MeshSolid;
  private readonly bounds: Sphere;

  constructor({ mesh, track }: Mover) {
    this.motion = new Motion(track);
    this.own = new MeshSolid(mesh);
    this.bounds = new Box3().setFromArray(mesh.positions).getBoundingSphere(new Sphere());
  }

  carry(point: Vec, dt: number, time: number): Vec {
    const own = this.motion.at(time - dt).toOwn(new Vec().copy(point));
    return this.motion.at(time).toLevel(own).subtract(point);
  }

  yawIn(dt: number, time: number): number {
    return this.motion.at(time - dt).turnTo(this.motion.at(time)).z / RADIANS;
  }

  centreAt(time: number, out = new Vec()): Vec {
    return out.copy(this.motion.at(time).location);
  }

  rotationAt(time: number): Triple {
    return this.motion.at(time).rotation;
  }

  isNear(cast: Cast, time: number): boolean {
    if (!this.motion.isThere(time)) return false;
    const { x, y, z } = this.motion.at(time).toOwn(cast.centreAt(0.5, middle));
    const { center, radius } = this.bounds;
    return Math.hypot(x - center.x, y - center.y, z - center.z) <= radius + cast.delta.length() / 2 + cast.halfHeight;
  }

  cast({ from, delta, radius, halfHeight, up }: Cast, time: number, sweeper: Sweeper): Contact | undefined {
    const placement = this.motion.at(time);
    const turnedBack = (way: Vec) => placement.turn.rotate(new Vec().copy(way), -1);
    const own = new Cast(placement.toOwn(new Vec().copy(from)), turnedBack(delta), radius, halfHeight, turnedBack(up));
    const contact = this.own.cast(own, sweeper);
    if (contact) {
      placement.toLevel(contact.point);
      placement.turn.rotate(contact.normal);
    }
    return contact;
  }
}
