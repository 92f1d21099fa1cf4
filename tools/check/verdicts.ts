import type { Measure, Measures, Part } from "../measure/measures";
import { MEASURES } from "../measure/measures";
import { formatMeasure } from "../measure/table";
import { flagOf, THRESHOLDS, type Limits, type Threshold } from "./thresholds";

export interface Verdict {
  measure: Measure;
  flag: string;
  value: number;
  /** In the measure's own unit. */
  limit: number;
  /** The limit in words. */
  target: string;
  /** False if the run had no frame that counts. */
  measured: boolean;
  passed: boolean;
}

type Judged = Part & { stock: Measures };

/** A ratio of tiny figures is chance, so the stock arm's counts and roughness are taken to be at least these. */
const LEAST_COUNT = 50;
const LEAST: Partial<Measures> = { roughness: 10 };
/** For the same reason a rate is taken over at least this long. */
const LEAST_MINUTES = 2;
/** Degrees a minute, as measured on tours in Shooter. A stock arm with no shoulder offset hardly slips, so it is no yardstick. */
const STOCK_SLIP = 15;
/** Degrees. Slip comes in single events, and this is the size of the one that the average degree belongs to, as measured. */
const USUAL_SLIP = 12;
/** Seconds that the character is hidden or off screen at a time, as measured on the course. */
const USUAL_INCIDENT = 0.12;
/** Mean reach, as a ratio, varies by this standard deviation between walks of 20 s, as measured with the longer arms. */
const REACH_SPREAD = { ratio: 0.08, seconds: 20 };
const STANDARD_DEVIATIONS = 2;
/** A stretch of exactly the limit is a sum of frame times, and may round to just over it. */
const ROUNDING = 1e-9;

export function verdictsOf(result: Judged, limits: Limits): Verdict[] {
  return Object.entries(THRESHOLDS).map(([name, threshold]) => {
    const { measure } = threshold;
    const value = result.jib[measure];
    const limit = limitOf(threshold, limits[name as keyof typeof THRESHOLDS], result, !!limits.given?.includes(name));
    const isLeast = name.startsWith("min");
    const target = `${isLeast ? "at least" : "at most"} ${formatMeasure(measure, limit, result.frames)}`;
    const holds = isLeast ? value >= limit - ROUNDING : value <= limit + ROUNDING;
    return {
      measure,
      flag: flagOf(name),
      value,
      limit,
      target,
      measured: result.frames > 0,
      passed: holds,
    };
  });
}

function limitOf(
  { measure, unit }: Threshold,
  given: number,
  { frames, seconds, stock }: Judged,
  isExact: boolean,
): number {
  const whole = (count: number) => Math.floor(count + ROUNDING);
  const minutes = Math.max(seconds / 60, LEAST_MINUTES);
  if (unit === "percent") return whole((given / 100) * frames * (isExact ? 1 : roomForChance((given / 100) * seconds)));
  if (unit === "per-minute") return whole(given * minutes);
  if (unit !== "ratio") return given;
  if (MEASURES[measure].unit === "count") {
    const count = given * Math.max(stock[measure], LEAST_COUNT);
    // A count of events varies by its square root.
    return whole(isExact ? count : count + STANDARD_DEVIATIONS * Math.sqrt(count));
  }
  if (measure === "meanReach" && !isExact) return Math.max(0, given - reachByChance(seconds)) * stock.meanReach;
  if (measure === "slip") {
    const slip = given * Math.max(stock.slip, STOCK_SLIP * minutes);
    return isExact ? slip : slip + STANDARD_DEVIATIONS * Math.sqrt(slip * USUAL_SLIP);
  }
  return given * Math.max(stock[measure], LEAST[measure] ?? 0);
}

/**
 * How far past a limit one tour may go, as a factor, with a camera that keeps to it in the long run. Such a camera
 * spends `seconds` at fault on average, in incidents whose count varies by its square root.
 */
function roomForChance(seconds: number): number {
  return seconds && 1 + STANDARD_DEVIATIONS / Math.sqrt(seconds / USUAL_INCIDENT);
}

/** How far the ratio of mean reach over a short run may lie from that of a full tour which it is part of. */
function reachByChance(seconds: number): number {
  const variance = REACH_SPREAD.seconds * Math.max(0, 1 / seconds - 1 / (60 * LEAST_MINUTES));
  return STANDARD_DEVIATIONS * REACH_SPREAD.ratio * Math.sqrt(variance);
}
