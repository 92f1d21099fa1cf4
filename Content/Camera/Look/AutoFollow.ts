import { Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { mapRange, normalizeAxis, RADIANS, smoothStep } from "../Math/Scalar";

/** The swing begins and is at its full at these speeds, in cm/s. */
const RUNNING = { from: 50, to: 600 };

/** How strongly a runner at this angle to the view draws it round: most when crossing, not at all when coming closer. */
function pull(angle: number): number {
  return Math.sin(angle * RADIANS) * mapRange(Math.abs(angle), 95, 120, 1, 0);
}

/** Swings the view behind a runner who has left it alone. */
export class AutoFollow {
  private lastRate = 0;

  /** The turn for this frame, from `yaw`. */
  turn(intent: Intent, context: ModeContext, yaw: number, dt: number, sudden: boolean): number {
    const { subject, settings, controls, idleTime } = context;
    const rate = intent.yawShare > 0 ? intent.autoFollow * (1 - intent.keepFocus) : 0;
    const mean = sudden ? rate : (rate + this.lastRate) / 2;
    this.lastRate = rate;
    // A player who aims, like a lock-on, has chosen where to look.
    if (mean <= 0 || controls.aiming || !settings.AutoFollow) return 0;
    const velocity = subject.ownVelocity;
    const running = mapRange(velocity.length2D(), RUNNING.from, RUNNING.to, 0, 1);
    const most = mean * running * smoothStep((idleTime - dt / 2 - settings.Platformer.FollowDelay) * 2) * dt;
    const gap = normalizeAxis(Math.atan2(velocity.y, velocity.x) / RADIANS - yaw);
    return most * pull(gap - (most * pull(gap)) / 2);
  }
}
