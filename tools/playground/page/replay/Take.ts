import { Meter, type Comparison } from "../../../measure/Meter";
import type { Run } from "../../../sim/Run";
import type { Scenario } from "../../../sim/Scenario";
import { EPSILON } from "../../../sim/Timeline";
import { capture, type Moment } from "../Moment";
import type { Stage } from "../Stage";

/** Each frame of a replay is kept, in a few kilobytes. */
export const MOST_FRAMES = 100_000;
/** Milliseconds of work between the page's frames. */
const SLICE = 12;

/** A scenario run once, with every frame kept. It fills in the background. */
export class Take {
  readonly moments: Moment[] = [];
  /** Stands where the take has got to. */
  readonly run: Run;
  readonly filled: Promise<void>;
  /** The measures, once it is full. */
  result?: Comparison;
  private abandoned = false;

  constructor(
    readonly scenario: Scenario,
    stage: Stage,
  ) {
    this.run = stage.run(scenario);
    this.filled = this.fill(new Meter(stage.level));
  }

  /** Seconds. */
  get length(): number {
    return this.result ? this.run.time : this.scenario.duration;
  }

  /** The number of the frame that is on screen at a time, or undefined if the take has not got so far. */
  frameAt(time: number): number | undefined {
    let [low, high] = [0, this.moments.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.moments[middle].sample.trace.t < time - EPSILON) low = middle + 1;
      else high = middle;
    }
    return low < this.moments.length ? low : this.result && low - 1;
  }

  /** Stops filling, and frees the frames. */
  abandon(): void {
    this.abandoned = true;
    this.moments.length = 0;
  }

  private async fill(meter: Meter): Promise<void> {
    let yieldAt = 0;
    for (const sample of this.run.play()) {
      meter.add(sample);
      if (this.moments.push(capture(this.run, sample, this.moments.at(-1))) === MOST_FRAMES) break;
      if (performance.now() < yieldAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (this.abandoned) return;
      yieldAt = performance.now() + SLICE;
    }
    this.result = meter.result();
  }
}
