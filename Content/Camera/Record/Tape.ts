import { Track } from "./Recording";

/** Changes of a number. A minute at 240 frames a second has some 350,000. */
const CAPACITY = 450_000;

/** Stands in place of a track where a step ends. */
const END_OF_STEP = 0xffff;

/** A ring of fixed size that keeps a row of numbers, step by step, as the changes to it. */
export class Tape {
  readonly row: Float64Array;
  private readonly last: Float64Array;
  private readonly tracks = new Uint16Array(CAPACITY);
  private readonly values = new Float64Array(CAPACITY);
  private head = 0;
  private laps = 0;

  constructor(width: number) {
    this.row = new Float64Array(width);
    this.last = new Float64Array(width);
  }

  /** Has the next step written in full, and gives the position to read it from. */
  markStart(): number {
    this.last.fill(NaN);
    return this.laps * CAPACITY + this.head;
  }

  holds(position: number): boolean {
    return position > (this.laps - 1) * CAPACITY + this.head;
  }

  /** Adds this part of the row to the step. */
  write(from: number, to: number): void {
    const { row, last, tracks, values } = this;
    let { head } = this;
    for (let track = from; track < to; track++) {
      const value = row[track];
      if (value === last[track]) continue;
      values[head] = last[track] = value;
      tracks[head] = track;
      if (++head === CAPACITY) head = this.wrap();
    }
    this.head = head;
  }

  endStep(): void {
    this.tracks[this.head] = END_OF_STEP;
    if (++this.head === CAPACITY) this.head = this.wrap();
  }

  /** Each track from a marked position on, by its place in the row. One is 0 until it is first written. */
  read(position: number): Map<number, Track> {
    const held = new Map<number, { track: Track; value: number; since: number }>();
    let step = 0;
    const close = ({ track, value, since }: { track: Track; value: number; since: number }): Track => {
      if (step > since) track.push(step === since + 1 ? value : [value, step - since]);
      return track;
    };
    for (let at = position % CAPACITY; at !== this.head; at = (at + 1) % CAPACITY) {
      const index = this.tracks[at];
      if (index === END_OF_STEP) {
        step++;
        continue;
      }
      if (!held.has(index)) held.set(index, { track: [], value: 0, since: 0 });
      const run = held.get(index)!;
      if (run.value === this.values[at]) continue;
      close(run);
      run.value = this.values[at];
      run.since = step;
    }
    return new Map([...held].map(([index, run]) => [index, close(run)]));
  }

  private wrap(): number {
    this.laps++;
    return 0;
  }
}
