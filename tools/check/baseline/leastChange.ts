import { MEASURES, type Description, type Measure } from "../../measure/measures";

/** The least change that a player might notice: in percent of frames, counts or degrees a minute, seconds and cm. */
export const LEAST_CHANGE: Record<Description["unit"], number> = { frames: 0.1, count: 1, "°": 1, s: 0.1, cm: 0.1 };

/** Nor is less than this share of a figure noticed. */
const LEAST_SHARE = 0.1;

/** The least difference between two rates of a measure that matters. */
export function leastChange(measure: Measure, earlier: number, now: number): number {
  return Math.max(LEAST_CHANGE[MEASURES[measure].unit], LEAST_SHARE * Math.max(earlier, now));
}
