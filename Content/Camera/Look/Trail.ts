import { blendSpeed, gapLeft, movementLeft } from "../Math/InterpTo";
import { clamp, lerp, STEPS_PER_SECOND } from "../Math/Scalar";

/** How smoothing and sensitivity changed over a frame. A gain is a factor on the input as it was taken. */
export class Revision {
  dt = 0;
  fromSpeed = 0;
  toSpeed = 0;
  fromGain = 1;
  toGain = 1;
}

/** One look angle: its target, the current value that trails it, and its limits. */
export class Trail {
  current = 0;
  target = 0;
  /** Where the last frame left it. Only input has moved it from there. */
  held = 0;
  min = -Infinity;
  max = Infinity;
  /** A limit held the last step back. */
  pressed = false;
  /** How far input moved the target before the last step. */
  lastMoved = 0;
  /** Since that step: all the movement, the part that smoothing holds back, and the part that no gain applies to. */
  private moved = 0;
  private lagging = 0;
  private plain = 0;
  private lastLagging = 0;
  private lastPlain = 0;
  private targetBefore = 0;
  private gapBefore = 0;
  private targetAfter = 0;
  private currentAfter = 0;

  /** The target, less the input that no step has taken yet. */
  get goal(): number {
    return this.target - this.moved;
  }

  reset(degrees: number): void {
    this.current = this.target = this.held = clamp(degrees, this.min, this.max);
    this.moved = this.lagging = this.plain = 0;
  }

  /** Drops the lag of smoothing. */
  settle(): void {
    this.current = this.goal;
  }

  add(degrees: number, laggingShare: number): void {
    this.target += degrees;
    this.moved += degrees;
    this.lagging += degrees * laggingShare;
  }

  addPlain(degrees: number): void {
    this.add(degrees, 0);
    this.plain += degrees;
  }

  /** Turns both angles alike, within the limits. */
  turn(degrees: number): void {
    const { min, max } = this;
    this.held += degrees;
    this.current = clamp(this.current + degrees, min, max);
    // Input that no step has taken yet meets the limits in that step.
    this.target = clamp(this.target + degrees, min + Math.min(0, this.moved), max + Math.max(0, this.moved));
  }

  /** A frame that leaves these shares of an old gap and of new movement. */
  step(gapShare: number, movementShare: number): void {
    const { target } = this;
    this.targetBefore = target - this.moved;
    this.gapBefore = target - this.current - this.moved;
    this.current = target - (this.gapBefore * gapShare + this.lagging * movementShare);
    this.lastMoved = this.moved;
    this.lastLagging = this.lagging;
    this.lastPlain = this.plain;
    this.moved = this.lagging = this.plain = 0;
    this.turn(0);
    this.pressed = this.target !== target;
    this.targetAfter = this.target;
    this.currentAfter = this.current;
  }

  /** Takes the last step again in short ones, with the speed, the gain and the limits changing as it goes. */
  revise({ dt, fromSpeed, toSpeed, fromGain, toGain }: Revision, inputShare: number, min: number, max: number): void {
    const steps = Math.ceil(dt * STEPS_PER_SECOND);
    let target = this.targetBefore;
    let gap = this.gapBefore;
    const fromMin = this.min < min ? clamp(target - gap, this.min, min) : this.min;
    const fromMax = this.max > max ? clamp(target - gap, max, this.max) : this.max;
    for (let i = 0; i < steps; i++) {
      const at = (i + 0.5) / steps;
      const speed = blendSpeed(fromSpeed, toSpeed, at);
      const gain = lerp(fromGain, toGain, at);
      const low = lerp(fromMin, min, (i + 1) / steps);
      const high = lerp(fromMax, max, (i + 1) / steps);
      const asked = (((this.lastMoved - this.lastPlain) * gain + this.lastPlain) * inputShare) / steps;
      const reached = clamp(target + asked, low, high);
      const taken = asked && clamp((reached - target) / asked, 0, 1);
      const lagging = (this.lastLagging * gain * taken) / steps;
      gap = gap * gapLeft(speed, dt / steps) + lagging * movementLeft(speed, dt / steps);
      gap = reached - clamp(reached - gap, low, high);
      target = reached;
    }
    this.target += target - this.targetAfter;
    this.current += target - gap - this.currentAfter;
  }
}
