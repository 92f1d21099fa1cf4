import { eachMeasure, MEASURES, type Extent, type Measure, type Part } from "./measures";

/** Pools figures, each in the way that its measure states. */
export class Totals {
  readonly extent: Extent = { frames: 0, seconds: 0 };
  private readonly totals = eachMeasure(() => 0);
  private readonly weights = eachMeasure(() => 0);

  extend({ frames, seconds }: Extent): void {
    this.extent.frames += frames;
    this.extent.seconds += seconds;
  }

  /** Only a mean or a root mean square heeds `weight`. */
  add(key: Measure, figure: number, weight = 1): void {
    const { pool } = MEASURES[key];
    this.weights[key] += weight;
    if (pool === "max") this.totals[key] = Math.max(this.totals[key], figure);
    else if (pool === "sum") this.totals[key] += figure;
    else this.totals[key] += weight * (pool === "rms" ? figure ** 2 : figure);
  }

  part(): Part {
    const jib = eachMeasure((key) => {
      const { pool } = MEASURES[key];
      const mean = this.totals[key] / (this.weights[key] || 1);
      return pool === "rms" ? Math.sqrt(mean) : pool === "mean" ? mean : this.totals[key];
    });
    return { ...this.extent, jib };
  }
}
