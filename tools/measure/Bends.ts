const SAMPLES_A_SECOND = 30;
/** Frame times are sums of fractions, so a frame may end just short of a sample's time. */
const ROUNDING = 1e-6;

/** Samples the correction at one rate, whatever the frame rate, over an unbroken stretch of frames. */
export class Bends {
  private last?: { tick: number; correction: number[] };
  private readonly samples: number[][] = [];

  /** The lengths of the second differences that this frame completes. Between frames the correction runs straight. */
  add(time: number, correction: number[]): number[] {
    const { samples } = this;
    const tick = time * SAMPLES_A_SECOND;
    const last = this.last ?? { tick: tick - 2 * ROUNDING, correction };
    this.last = { tick, correction };
    const bends: number[] = [];
    for (let due = Math.floor(last.tick + ROUNDING) + 1; due <= tick + ROUNDING; due++) {
      const share = (due - last.tick) / (tick - last.tick);
      samples.push(last.correction.map((from, i) => from + (correction[i] - from) * share));
      if (samples.length < 3) continue;
      const [first, middle, latest] = [samples.shift()!, ...samples];
      bends.push(Math.hypot(...first.map((value, i) => value - 2 * middle[i] + latest[i])));
    }
    return bends;
  }
}
