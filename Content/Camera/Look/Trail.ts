import { blendSpeed, gapLeft, movementLeft } from "../Math/InterpTo";
import { lerp } from "../Math/Scalar";

const STEPS_PER_SECOND = 240;

/** How one look angle trails its target. A gap is the target less the current angle. */
export class Trail {
  /** How far input has moved the target since the last step, and how far it did before that step. */
  moved = 0;
  lastMoved = 0;
  /** The parts of those that smoothing holds back. */
  private lagging = 0;
  private lastLagging = 0;
  private gapBefore = 0;
  private gapAfter = 0;

  reset(): void {
    this.moved = this.lagging = 0;
    this.forgetStep();
  }

  forgetStep(): void {
    this.lastMoved = this.lastLagging = this.gapBefore = this.gapAfter = 0;
  }

  add(degrees: number, laggingShare: number): void {
    this.moved += degrees;
    this.lagging += degrees * laggingShare;
  }

  /** The gap after a frame that leaves these shares of an old gap and of new movement. */
  step(gap: number, gapShare: number, movementShare: number): number {
    this.gapBefore = gap - this.moved;
    this.gapAfter = this.gapBefore * gapShare + this.lagging * movementShare;
    this.lastMoved = this.moved;
    this.lastLagging = this.lagging;
    this.moved = this.lagging = 0;
    return this.gapAfter;
  }

  /** How much wider the last step would have left the gap, had its speed and its gain changed as it went. */
  revise(dt: number, fromSpeed: number, toSpeed: number, fromGain: number, toGain: number): number {
    const steps = Math.ceil(dt * STEPS_PER_SECOND);
    let gap = this.gapBefore;
    for (let i = 0; i < steps; i++) {
      const at = (i + 0.5) / steps;
      const speed = blendSpeed(fromSpeed, toSpeed, at);
      const movement = (this.lastLagging * lerp(fromGain, toGain, at)) / steps;
      gap = gap * gapLeft(speed, dt / steps) + movement * movementLeft(speed, dt / steps);
    }
    return gap - this.gapAfter;
  }
}
