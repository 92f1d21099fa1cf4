/** A number that rises to the size of each push and falls back, with no jump. */
export class Pulse {
  value = 0;
  private left = 0;

  add(peak: number): void {
    this.left += peak * Math.E;
  }

  /** `peakTime` is the seconds from a push to its peak. */
  advance(dt: number, peakTime: number): number {
    if (Math.abs(this.value) + Math.abs(this.left) < 1e-4) return (this.value = this.left = 0);
    const age = dt / peakTime;
    this.value = (this.value + this.left * age) * Math.exp(-age);
    this.left *= Math.exp(-age);
    return this.value;
  }
}
