/** A number for which 0 means "none", such as an f-number, with the share by which it has faded in. */
class Optional {
  value = 0;
  share = 1;

  /** Between two values the value moves. To or from none it stays, and the share does. */
  mix(from: number, fromShare: number, to: number, toShare: number, weight: number): void {
    const left = from > 0 ? fromShare * (1 - weight) : 0;
    const come = to > 0 ? toShare * weight : 0;
    this.value = left + come > 0 ? from + (to - from) * (come / (left + come)) : 0;
    this.share = left + come || 1;
  }
}

/** Scratch space: read it straight after `mix`. */
export const OPTIONAL = new Optional();
