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
  /** How far it has carried the subject square to up, by its travel and by its turning. */
  readonly move = new Vec();
  private readonly place = new Vec();
  private readonly angles = new Vec();
  private readonly before = new Axes();
  private readonly now = new Axes();
  private readonly local = new Vec();
  private readonly result = new Vec();
  private readonly scratch = new Vec();

  follow(solid: object | undefined, place: Vec, yaw: number, pitch: number, roll: number, frame: Frame): void {
    const { angles } = this;
    const same = !!solid && solid === this.solid;
    const turns = same && (yaw !== angles.x || pitch !== angles.y || roll !== angles.z);
    const move = same ? this.move.copy(place).subtract(this.place) : this.move.set(0, 0, 0);
    this.rise = move.dot(frame.up);
    this.turn = 0;
    if (turns) {
      const { forward, up, location } = frame;
      this.before.set(angles.x, angles.y, angles.z);
      this.now.set(yaw, pitch, roll);
      const turned = this.turned(forward, this.before, this.now);
      this.turn = Math.atan2(this.scratch.copy(forward).cross(turned).dot(up), forward.dot(turned)) / RADIANS;
      const offset = this.scratch.copy(location).subtract(place);
      move.add(offset).subtract(this.turned(offset, this.now, this.before));
    }
    move.addScaled(frame.up, -move.dot(frame.up));
    this.solid = solid;
    this.place.copy(place);
    angles.set(yaw, pitch, roll);
  }

  shiftOrigin(offset: Vec): void {
    this.place.add(offset);
  }

  /** What becomes of a direction that is fixed to the ground, as the ground goes from one rotation to another. */
  private turned(way: Vec, from: Axes, to: Axes): Vec {
    return to.offset(this.result.set(0, 0, 0), from.toLocal(this.local.copy(way)));
  }
}
