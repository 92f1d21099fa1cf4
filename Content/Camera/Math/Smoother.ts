export const CURVES = ["InterpTo", "Spring", "Ease"] as const;

/** InterpTo starts at full speed; Spring is critically damped; Ease also arrives exactly on time. */
export type Curve = (typeof CURVES)[number];

/** Rates at which each curve has covered 95% of a jump after one second. */
const INTERP_RATE = 3;
const SPRING_RATE = 4.744;

/** A number that trails a target, the same at every frame rate. */
export class Smoother {
  velocity = 0;
  private target: number;
  private easeLeft = 0;

  constructor(public value = 0) {
    this.target = value;
  }

  reset(value: number): void {
    this.value = this.target = value;
    this.velocity = this.easeLeft = 0;
  }

  /** Displaces the value, which then makes its way back in the full time. */
  shift(amount: number): void {
    this.value += amount;
    this.easeLeft = Infinity;
  }

  /** Heads for a target that changed at once, such as a button's state, and is about there after `seconds`. */
  to(target: number, seconds: number, dt: number, curve: Curve = "Spring"): number {
    return this.step(target, 0, seconds, dt, curve);
  }

  /** Trails a target that moved steadily during the frame, such as a position. */
  follow(target: number, seconds: number, dt: number, curve: Curve = "Spring"): number {
    return this.step(target, dt > 0 ? (target - this.target) / dt : 0, seconds, dt, curve);
  }

  private step(target: number, drift: number, seconds: number, dt: number, curve: Curve): number {
    this.easeLeft = target === this.target ? Math.min(this.easeLeft, seconds) : seconds;
    this.target = target;
    const gap = this.value - (target - drift * dt);
    if (seconds <= 0 || (drift === 0 && Math.abs(gap) + Math.abs(this.velocity) < 1e-6)) {
      this.reset(target);
    } else if (curve === "InterpTo") {
      const lag = (drift * seconds) / INTERP_RATE;
      this.value = target - lag + (gap + lag) * Math.exp((-INTERP_RATE * dt) / seconds);
    } else if (curve === "Spring" || drift !== 0) {
      // A moving target gives an ease no arrival to aim for, so the spring carries it until the target stops.
      const rate = SPRING_RATE / seconds;
      const lag = (2 * drift) / rate;
      const slope = this.velocity - drift + rate * (gap + lag);
      const decay = Math.exp(-rate * dt);
      this.value = target - lag + (gap + lag + slope * dt) * decay;
      this.velocity = drift + (this.velocity - drift - rate * slope * dt) * decay;
    } else if (dt >= this.easeLeft) {
      this.reset(target);
    } else {
      // The cubic that leaves with the present velocity and comes to rest on the target.
      const t = dt / this.easeLeft;
      const carry = this.velocity * this.easeLeft;
      this.value = target + (1 - t) * (1 - t) * (gap * (1 + 2 * t) + carry * t);
      this.velocity = ((1 - t) * (carry * (1 - 3 * t) - 6 * gap * t)) / this.easeLeft;
      this.easeLeft -= dt;
    }
    return this.value;
  }
}
