import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { KEEP_WITHIN, Picture } from "../Math/Picture";
import { clamp, normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Shot } from "./Shot";

const ORIGIN = new Vec();

/** `stray` from `rest`, within `zone` of it, and no further out than the limit or `rest`. `half` is half the picture. */
function within(stray: number, zone: number, rest: number, half: number): number {
  const edge = Math.max(KEEP_WITHIN * half, Math.abs(rest));
  return clamp(stray, Math.max(-zone * half, -edge - rest), Math.min(zone * half, edge - rest));
}

/** As much of a change of stray as is the subject's own `move`. A zone that shrinks is no movement for lag to damp. */
function takenUp(change: number, move: number): number {
  return clamp(change, Math.min(0, move), Math.max(0, move));
}

/**
 * The part of the subject's movement that a camera on its arm does not follow. It is kept along the picture's own
 * axes, so the player's turning carries it round and is never held back.
 */
export class DeadZone {
  /** What it adds to the pivot, and the velocity that is left to follow. */
  readonly offset = new Vec();
  readonly velocity = new Vec();
  /** How far the subject has strayed to the right and up, in cm. */
  private right = 0;
  private up = 0;
  private readonly shot = new Shot();
  private readonly midFrame = new Picture();
  private readonly rest = new Vec();
  private readonly seen = new Vec();

  update(intent: Intent, { subject, aspect, dt }: ModeContext, velocity: Vec, cut: boolean): void {
    if (cut) this.right = this.up = 0;
    const { shot, midFrame, rest, seen, right, up } = this;
    const { deadZoneX, deadZoneY, yaw, pitch } = intent;
    this.velocity.copy(velocity);
    if (deadZoneX + deadZoneY === 0 && right === 0 && up === 0) return void this.offset.set(0, 0, 0);
    const turned = right === 0 && up === 0 ? 0 : 0.5;
    midFrame.aim(yaw + normalizeAxis(shot.yaw - yaw) * turned, pitch + (shot.pitch - pitch) * turned);
    midFrame.see(ORIGIN, velocity, seen).scale(dt);
    const scale = shot.of(intent, aspect).scaleAt(shot.see(shot.camera, subject.pivot, rest).x);
    this.right = within(right + seen.y, deadZoneX, rest.y, scale * shot.halfWidth);
    this.up = within(up + seen.z, deadZoneY, rest.z, scale * shot.halfHeight);
    shot.toWorld(this.offset.set(0, -this.right, -this.up));
    seen.set(0, takenUp(this.right - right, seen.y), takenUp(this.up - up, seen.z));
    if (dt > 0) this.velocity.addScaled(midFrame.toWorld(seen), -1 / dt);
  }
}
