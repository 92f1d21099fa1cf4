import { Track } from "./Recording";

/** Numbers. A minute at 240 frames a second has some 1,450,000. */
const CAPACITY = 1_600_000;

/** Stands in place of a part's bounds. */
const END_OF_STEP = -1;

/**
 * A ring of fixed size that keeps a row of numbers, step by step. A step is some parts of the row, each after its
 * bounds. They are copied as they are: to look for what has changed would take longer than all else in recording.
 */
export class Tape {
  readonly row: Float64Array;
  private readonly usual: Float64Array;
  private readonly ring = new Float64Array(CAPACITY);
  /** No step starts past this, so none runs over the ring's end. */
  private readonly lastStart: number;
  private head = 0;
  private laps = 0;

  /** The first `usual` numbers of the row are in every step. */
  constructor(width: number, usual: number) {
    this.row = new Float64Array(width);
    this.usual = this.row.subarray(0, usual);
    this.lastStart = CAPACITY - 2 * width;
  }

  /** Where the next step will be. */
  get position(): number {
    return this.laps * CAPACITY + this.head;
  }

  holds(position: number): boolean {
    return position > this.position - CAPACITY;
  }

  /** Adds a further part of the row to the step. */
  add(from: number, to: number): void {
    const { row, ring } = this;
    if (from === to) return;
    ring[this.head++] = from;
    ring[this.head++] = to;
    for (let track = from; track < to; track++) ring[this.head++] = row[track];
  }

  endStep(): void {
    const { ring, usual } = this;
    ring[this.head] = END_OF_STEP;
    ring.set(usual, this.head + 1);
    this.head += usual.length + 1;
    if (this.head <= this.lastStart) return;
    this.head = 0;
    this.laps++;
  }

  /** Each track from a position on, by its place in the row. One is 0 until it is first written, and then holds. */
  read(position: number): Map<number, Track> {
    const { ring } = this;
    const runs: { track: Track; value: number; since: number }[] = [];
    let at = position % CAPACITY;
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
      take(0, this.usual.length);
      if (at > this.lastStart) at = 0;
    }
    const tracks = new Map<number, Track>();
    runs.forEach((run, index) => tracks.set(index, close(run)));
    return tracks;
  }
}
