import type { Comparison, Measures } from "../measure/Meter";
import { formatMeasure, isMeasured, MEASURES } from "../measure/table";
import { flagOf, THRESHOLDS, type Limits, type Threshold } from "./thresholds";

export interface Verdict {
  measure: keyof Measures;
  flag: string;
  value: number;
  /** In the measure's own unit. */
  limit: number;
  /** The limit in words. */
  target: string;
  /** What was not measured cannot fail. */
  measured: boolean;
  passed: boolean;
}

/** A ratio of tiny figures is chance, so the stock arm's counts, roughness and slip are taken to be at least these. */
const LEAST_COUNT = 50;
const LEAST: Partial<Measures> = { roughness: 10, slip: 20 };
/** For the same reason a rate is taken over at least this long. */
const LEAST_MINUTES = 2;
/** A stretch of exactly the limit is a sum of frame times, and may round to just over it. */
const ROUNDING = 1e-9;

export function verdictsOf(result: Comparison, limits: Limits): Verdict[] {
  return Object.entries(THRESHOLDS).map(([name, threshold]) => {
    const { measure } = threshold;
    const value = result.jib[measure];
    const limit = limitOf(threshold, limits[name as keyof typeof THRESHOLDS], result);
    const isLeast = name.startsWith("min");
    const target = `${isLeast ? "at least" : "at most"} ${formatMeasure(measure, limit, result.frames)}`;
    const holds = isLeast ? value >= limit - ROUNDING : value <= limit + ROUNDING;
    return {
      measure,
      flag: flagOf(name),
      value,
      limit,
      target,
      measured: isMeasured(measure, result),
      passed: holds,
    };
  });
}

function limitOf({ measure, unit }: Threshold, given: number, { frames, seconds, stock }: Comparison): number {
  const whole = (count: number) => Math.floor(count + ROUNDING);
  if (unit === "percent") return whole((given / 100) * frames);
  if (unit === "per-minute") return whole(given * Math.max(seconds / 60, LEAST_MINUTES));
  if (unit !== "ratio") return given;
  if (MEASURES[measure].unit === "count") return whole(given * Math.max(stock[measure], LEAST_COUNT));
  return given * Math.max(stock[measure], LEAST[measure] ?? 0);
}
