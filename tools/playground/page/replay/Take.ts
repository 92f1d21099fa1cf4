import { Meter, type Comparison } from "../../../measure/Meter";
import type { Difference } from "../../../sim/replay/Differences";
import type { Scenario } from "../../../sim/Scenario";
import { EPSILON } from "../../../sim/Timeline";
import { asRecorded, capture, type Moment } from "../Moment";
import type { Stage } from "../Stage";

/** Each frame of a replay is kept, in a few kilobytes. */
export const MOST_FRAMES = 100_000;
/** Milliseconds of work between the page's frames. */
const SLICE = 12;

/** A scenario run once, with every frame kept. It fills in the background. */
export class Take {
  readonly moments: Moment[] = [];
  /** Stands where the take has got to. */
  readonly run: ReturnType<Stage["start"]>;
  readonly filled: Promise<void>;
  /** The measures, once it is full. */
  result?: Comparison;
  /** Likewise, of the view that a game recorded, if it was asked for. */
  recorded?: Comparison;
  private abandoned = false;

  constructor(
    readonly scenario: Scenario,
    stage: Stage,
    measuresRecorded = false,
  ) {
    this.run = stage.start(scenario);
    this.filled = this.fill(new Meter(stage.level), measuresRecorded ? new Meter(stage.level) : undefined);
  }

  /** Seconds. */
  get length(): number {
    return this.result ? this.run.time : this.scenario.duration;
  }

  /** Where it is not what a game recorded. */
  get differences(): readonly Difference[] {
    return "differences" in this.run ? this.run.differences : [];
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

  private async fill(meter: Meter, recordedMeter?: Meter): Promise<void> {
    let yieldAt = 0;
    for (const sample of this.run.play()) {
      const moment = capture(this.run, sample, this.moments.at(-1));
      meter.add(sample);
      recordedMeter?.add(asRecorded(moment).sample);
      if (this.moments.push(moment) === MOST_FRAMES) break;
      if (performance.now() < yieldAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      if (this.abandoned) return;
      yieldAt = performance.now() + SLICE;
    }
    this.recorded = recordedMeter?.result();
    this.result = meter.result();
  }
}
