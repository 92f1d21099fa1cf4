const BUCKETS = 8;

/** The lowest value seen lately: it falls at once and rises only when the low values have aged out. */
export class RecentMinimum {
  value = Infinity;
  private readonly buckets = new Float64Array(BUCKETS).fill(Infinity);
  private index = 0;
  private progress = 0;

  add(sample: number): void {
    if (sample < this.buckets[this.index]) this.buckets[this.index] = sample;
    if (sample < this.value) this.value = sample;
  }

  /** Lets `dt` pass, and forgets what is older than `window` seconds. Returns the value. */
  age(dt: number, window: number): number {
    if (this.value === Infinity) return Infinity;
    this.progress = Math.min(BUCKETS, this.progress + (dt * (BUCKETS - 0.5)) / window);
    if (this.progress >= 1) this.forget();
    return this.value;
  }

  /** Multiplies all that it has seen by a positive number. */
  scale(factor: number): void {
    this.value *= factor;
    for (let i = 0; i < BUCKETS; i++) this.buckets[i] *= factor;
  }

  reset(): void {
    if (this.value < Infinity) this.buckets.fill(Infinity);
    this.value = Infinity;
    this.progress = 0;
  }

  private forget(): void {
    const { buckets } = this;
    for (; this.progress >= 1; this.progress--) {
      this.index = (this.index + 1) % BUCKETS;
      buckets[this.index] = Infinity;
    }
    let least = Infinity;
    for (let i = 0; i < BUCKETS; i++) if (buckets[i] < least) least = buckets[i];
    this.value = least;
  }
}
