/** A tab that comes back from the background has a gap that is no frame. */
const LONGEST_FRAME = 0.25;
const SHORTEST_FRAME = 0.001;
/** Display frames arrive a little unevenly. In milliseconds. */
const JITTER = 1;

/** Picks the display frames that the game runs in. */
export class FrameClock {
  /** Frames a second; 0 runs in every one. */
  cap = 0;
  private last?: number;
  private due = 0;

  /** The seconds since the game's last frame, or 0 if none is due at `now` milliseconds. */
  tick(now: number): number {
    const seconds = (now - (this.last ??= now)) / 1000;
    if (seconds < SHORTEST_FRAME || now < this.due - JITTER) return 0;
    const period = this.cap ? 1000 / this.cap : 0;
    // Keeping to a schedule gives the right mean rate on a display that the cap does not divide.
    this.due = now - this.due > period ? now + period : this.due + period;
    this.last = now;
    // Whole microseconds keep a recording short.
    return Math.round(Math.min(seconds, LONGEST_FRAME) * 1e6) / 1e6;
  }
}
