import { normalizeAxis, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** Turning the stick further than this shows that the player now steers by the new view. */
const STEER_AWAY = 40;

/** The yaw that movement uses. A direction held across a change of camera keeps its meaning. */
export class Heading {
  yaw = 0;
  private lookYaw = 0;
  private holding = false;
  private heldDirection = 0;

  /** How far the look would have had to turn, at the last update, to face along the heading. It is given once. */
  takeTurn(): number {
    const turn = normalizeAxis(this.yaw - this.lookYaw);
    this.lookYaw = this.yaw;
    return turn;
  }

  reset(yaw: number): void {
    this.yaw = this.lookYaw = yaw;
    this.holding = false;
  }

  /** `forward` is what the camera now offers, and `steers` says that it does not come from the player's look. */
  update(forward: number, steers: boolean, lookYaw: number, moveInput: Vec, modeChanged: boolean): void {
    this.lookYaw = lookYaw;
    if (!steers) {
      this.holding = false;
      this.yaw = forward;
      return;
    }
    const moving = moveInput.length2D() > 0.01;
    const direction = Math.atan2(moveInput.y, moveInput.x) / RADIANS;
    if (modeChanged && !this.holding) this.heldDirection = direction;
    this.holding =
      (this.holding || modeChanged) && moving && Math.abs(normalizeAxis(direction - this.heldDirection)) < STEER_AWAY;
    if (!this.holding) this.yaw = forward;
  }
}
