import { halfHeightAt } from "../Math/Lens";
import { clamp, RADIANS } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";

/** The speed, in cm/s, at which look-ahead is at its full. */
const RUNNING_SPEED = 600;

/** The head stays within this share of the screen's upper half. */
const SAFE_FRAME = 0.9;

/** The camera trails a fall by at most this many cm. */
const FALL_WINDOW = 60;

/** A drop is looked for this far ahead of the feet and this far below them, in cm. */
const DROP_AHEAD = 150;
const DROP_DEPTH = 250;
const DROP_CHECKS_PER_SECOND = 10;
const TILT_TIME = 1.2;

class PlatformerMode implements Mode {
  /** How far the owner has dropped since leaving the ground; below 0 in a jump. The camera rises by as much. */
  private drop = 0;
  /** What landings have left of that, fading. It goes on fading through the next jump. */
  private readonly landed = new Smoother();
  private readonly aheadX = new Smoother();
  private readonly aheadY = new Smoother();
  private readonly tilt = new Smoother();
  private tiltTarget = 0;
  private fallSpeed = 0;
  private wasGrounded = true;
  private atDrop = false;
  private lastDropCheck = -1;
  private readonly from = new Vec();
  private readonly to = new Vec();

  update(intent: Intent, context: ModeContext): void {
    const { subject, settings, dt } = context;
    const own = settings.Platformer;
    intent.armLength *= own.ArmScale;
    intent.pivot.z += own.Height * subject.scale + this.holdHeight(intent, context);

    const ahead = this.from
      .set(subject.ownVelocity.x, subject.ownVelocity.y, 0)
      .limit(RUNNING_SPEED)
      .scale(context.controls.aiming ? 0 : own.LookAhead);
    intent.pivot.x += this.aheadX.to(ahead.x, own.LookAheadTime, dt);
    intent.pivot.y += this.aheadY.to(ahead.y, own.LookAheadTime, dt);

    intent.autoFollow = own.FollowSpeed;
    intent.tilt += this.tiltWithGround(context);
    this.wasGrounded = subject.grounded;
  }

  private holdHeight(intent: Intent, { subject, settings, dt, fovAspect }: ModeContext): number {
    const { landed } = this;
    const own = settings.Platformer;
    let rest = dt;
    if (!subject.grounded || !this.wasGrounded) {
      const depth = intent.armLength - RUNNING_SPEED * own.LookAhead;
      const headroom =
        depth * halfHeightAt(intent.fov, fovAspect) * SAFE_FRAME + own.Height * subject.scale - subject.headHeight;
      const fall = -subject.velocity.z * dt;
      this.drop = Math.max(this.drop + fall, -Math.max(0, headroom + landed.value));
      if (subject.grounded) {
        // A landing comes part way through its frame.
        const falling = this.fallSpeed > 0 ? clamp(fall / this.fallSpeed, 0, dt) : dt;
        landed.to(0, own.LandingTime, falling, own.LandingCurve);
        landed.shift(slack(this.drop));
        this.drop = 0;
        rest -= falling;
      }
      this.fallSpeed = -subject.velocity.z;
    }
    return landed.to(0, own.LandingTime, rest, own.LandingCurve) + slack(this.drop);
  }

  private tiltWithGround(context: ModeContext): number {
    const { subject, settings, yaw, dt } = context;
    const own = settings.Platformer;
    const x = Math.cos(yaw * RADIANS);
    const y = Math.sin(yaw * RADIANS);
    const normal = subject.groundNormal;
    const slope = -(normal.x * x + normal.y * y) / Math.max(0.1, normal.z);
    if (subject.grounded) this.tiltTarget = this.atDrop ? -own.DropTilt : (Math.atan(slope) / RADIANS) * own.SlopeTilt;
    else if (this.drop > FALL_WINDOW) this.tiltTarget = -2 * own.DropTilt;
    // Checks fall on the clock and count from the next frame, so that they come alike at every frame rate.
    const check = Math.floor(context.time * DROP_CHECKS_PER_SECOND + 1e-6);
    if (!subject.grounded) this.atDrop = false;
    else if (check !== this.lastDropCheck)
      this.atDrop = this.isDropAhead(context, x * DROP_AHEAD, y * DROP_AHEAD, slope);
    this.lastDropCheck = check;
    // A player who aims has chosen where to look, so the tilt stays where it is.
    if (context.controls.aiming) this.tilt.reset(this.tilt.value);
    else this.tilt.to(this.tiltTarget, TILT_TIME, dt);
    return this.tilt.value;
  }

  private isDropAhead(context: ModeContext, x: number, y: number, slope: number): boolean {
    const { location, halfHeight } = context.subject;
    const from = this.from.set(location.x + x, location.y + y, location.z + slope * DROP_AHEAD);
    this.to.set(from.x, from.y, from.z - halfHeight - DROP_DEPTH);
    // Behind a wall there may be no floor, and that is no drop.
    return context.trace(from, this.to) === 1 && context.trace(location, from) === 1;
  }
}

/** The part of a drop that the camera does not follow: all of a jump, and less and less of a fall. */
function slack(drop: number): number {
  return drop > 0 ? FALL_WINDOW * Math.tanh(drop / FALL_WINDOW) : drop;
}

export const Platformer: ModeFactory = () => new PlatformerMode();
