import { normalizeAxis, RADIANS } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Intent } from "./Intent";

/** Turning the stick further than this shows that the player now steers by the new view. */
const STEER_AWAY = 40;

/** The yaw that movement uses. A direction held across a change of camera keeps its meaning. */
export class Heading {
  yaw = 0;
  private holding = false;
  private heldDirection = 0;

  update(top: Intent, lookYaw: number, moveInput: Vec, modeChanged: boolean): void {
    if (top.tether === 1 || top.capturesMovement) {
      this.holding = false;
      this.yaw = lookYaw;
      return;
    }
    const moving = moveInput.length2D() > 0.01;
    const direction = Math.atan2(moveInput.y, moveInput.x) / RADIANS;
    if (modeChanged && !this.holding) this.heldDirection = direction;
    this.holding =
      (this.holding || modeChanged) && moving && Math.abs(normalizeAxis(direction - this.heldDirection)) < STEER_AWAY;
    if (!this.holding) this.yaw = top.moveYaw;
  }
}
