import { Frame } from "../../Core/Frame";
import { Axes } from "../../Math/Axes";
import { RADIANS } from "../../Math/Scalar";
import { Vec } from "../../Math/Vec";

/** How the thing that the subject stands on has moved since the last frame. */
export class Ground {
  /** Kept only to be compared: it may have been destroyed. */
  solid: object | undefined;
  /** In cm along the subject's up, and in degrees around it. */
  rise = 0;
  turn = 0;
  private readonly place = new Vec();
  private readonly angles = new Vec();
  private readonly axes = new Axes();
  private readonly local = new Vec();
  private readonly turned = new Vec();

  follow(solid: object | undefined, place: Vec, yaw: number, pitch: number, roll: number, frame: Frame): void {
    const { angles } = this;
    const same = !!solid && solid === this.solid;
    const turns = same && (yaw !== angles.x || pitch !== angles.y || roll !== angles.z);
    this.rise = same ? this.place.subtract(place).scale(-1).dot(frame.up) : 0;
    this.turn = turns ? this.turnTo(yaw, pitch, roll, frame) : 0;
    this.solid = solid;
    this.place.copy(place);
    angles.set(yaw, pitch, roll);
  }

  shiftOrigin(offset: Vec): void {
    this.place.add(offset);
  }

  /** The angle through which the ground carries the subject's forward. */
  private turnTo(yaw: number, pitch: number, roll: number, { forward, up }: Frame): number {
    const { axes, angles, local, turned } = this;
    axes.set(angles.x, angles.y, angles.z);
    local.set(forward.dot(axes.front), forward.dot(axes.right), forward.dot(axes.up));
    axes.set(yaw, pitch, roll).offset(turned.set(0, 0, 0), local);
    return Math.atan2(local.copy(forward).cross(turned).dot(up), forward.dot(turned)) / RADIANS;
  }
}
