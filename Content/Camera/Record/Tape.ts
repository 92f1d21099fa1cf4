import { Track } from "./Recording";

/** Numbers. A minute at 240 frames a second has some 1,270,000. */
export const TAPE_LENGTH = 1_600_000;

/** Stands in place of a part's bounds. */
const END_OF_STEP = -1;

/**
 * A ring of fixed size that keeps tracks of numbers, step by step. A step is some parts, each a run of tracks after its
 * bounds. They are written as they are: to look for what has changed would take longer than all else in recording.
 */
export class Tape {
  readonly ring = new Float64Array(TAPE_LENGTH);
  /** No step starts past this, so none runs over the ring's end. */
  private readonly lastStart: number;
  private head = 0;
  private laps = 0;

  /** There are `width` tracks. */
  constructor(width: number) {
    this.lastStart = TAPE_LENGTH - 2 * width;
  }

  /** Where the next step will be. */
  get position(): number {
    return this.laps * TAPE_LENGTH + this.head;
  }

  holds(position: number): boolean {
    return position > this.position - TAPE_LENGTH;
  }

  /** Adds `count` tracks, from `first` on, to the step. Returns where in the ring their values are to be written. */
  add(first: number, count: number): number {
    const { ring, head } = this;
    ring[head] = first;
    ring[head + 1] = first + count;
    this.head = head + 2 + count;
    return head + 2;
  }

  endStep(): void {
    this.ring[this.head++] = END_OF_STEP;
    if (this.head <= this.lastStart) return;
    this.head = 0;
    this.laps++;
  }

  /** Each track from a position on, by its number. One is 0 until it is first written, and then holds. */
  read(position: number): Map<number, Track> {
    const { ring } = this;
    const runs: { track: Track; value: number; since: number }[] = [];
    let at = position % TAPE_LENGTH;
    let step = 0;
    const close = ({ track, value, since }: (typeof runs)[number]): Track => {
      if (step > since) track.push(step === since + 1 ? value : [value, step - since]);
      return track;
    };
    const take = (from: number, to: number): void => {
      for (let index = from; index < to; index++) {
        const run = runs[index] ?? (runs[index] = { track: [], value: 0, since: 0 });
        const value = ring[at++];
        if (value === run.value) continue;
        close(run);
        run.value = value;
        run.since = step;
      }
    };
    for (; at !== this.head; step++) {
      for (let from = ring[at++]; from !== END_OF_STEP; from = ring[at++]) take(from, ring[at++]);
      if (at > this.lastStart) at = 0;
    }
    const tracks = new Map<number, Track>();
    runs.forEach((run, index) => tracks.set(index, close(run)));
    return tracks;
  }
}
