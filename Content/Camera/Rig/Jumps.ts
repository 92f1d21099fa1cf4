import { Frame } from "../Core/Frame";
import { clamp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";

/** Movement may stray from what its velocity explains by this many cm, and by this acceleration in cm/s². */
const SLACK = 2;
const SLACK_ACCELERATION = 4000;

/** Finds the jumps of a capsule that fall short of a teleport, such as network corrections, and eases them out. */
export class Jumps {
  /** This frame's. */
  readonly latest = new Vec();
  /** What the pivot has yet to take up of them. */
  readonly offset = new Vec();
  private readonly x = new Smoother();
  private readonly y = new Smoother();
  private readonly z = new Smoother();
  /** In the last frame: the velocity that the subject gave, and the one that it had. */
  private readonly reported = new Vec();
  private readonly observed = new Vec();
  private readonly own = new Vec();
  private readonly explained = new Vec();
  private isKnown = false;

  forget(): void {
    this.x.reset(0);
    this.y.reset(0);
    this.z.reset(0);
    this.offset.set(0, 0, 0);
    this.latest.set(0, 0, 0);
    this.isKnown = false;
  }

  /** `moved` is the feet's way in this frame. On the ground, its height is left to the smoothing of steps. */
  update(frame: Frame, moved: Vec, inAir: boolean, seconds: number, dt: number): void {
    const { latest, offset, own, x, y, z } = this;
    latest.set(0, 0, 0);
    if (dt === 0 || !frame.hasVelocity) return;
    own.copy(moved).subtract(frame.groundMove);
    if (this.isKnown) this.find(frame.velocity, inAir, dt);
    this.isKnown = true;
    this.reported.copy(frame.velocity);
    this.observed.copy(own).scale(1 / dt);
    if (latest.dot(latest) + offset.dot(offset) === 0) return;
    x.value -= latest.x;
    y.value -= latest.y;
    z.value -= latest.z;
    offset.set(x.to(0, seconds, dt), y.to(0, seconds, dt), z.to(0, seconds, dt));
  }

  private find(velocity: Vec, inAir: boolean, dt: number): void {
    const { latest, own, explained, observed } = this;
    const slack = SLACK + SLACK_ACCELERATION * dt * dt;
    // What goes on as it went is movement, whatever the subject says: an actor that is placed by script says 0.
    if (lengthOf(latest.copy(own).addScaled(observed, -dt), inAir) > slack) {
      const saysNothing = velocity.dot(velocity) + this.reported.dot(this.reported) === 0;
      const before = saysNothing && observed.dot(own) > 0 ? observed : this.reported;
      // The velocity may have changed at any moment of the frame.
      const moment = latest
        .copy(own)
        .scale(1 / dt)
        .fractionAlong(before, velocity);
      explained.copy(before).lerp(velocity, clamp(moment, 0, 1));
      if (lengthOf(latest.copy(own).addScaled(explained, -dt), inAir) > slack) return;
    }
    latest.set(0, 0, 0);
  }
}

/** Drops the height first, unless it counts. */
function lengthOf(way: Vec, withHeight: boolean): number {
  if (!withHeight) way.z = 0;
  return way.length();
}
