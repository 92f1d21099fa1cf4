import { MEASURES, rateOf, type Measure } from "../../measure/measures";
import { poolParts } from "../../measure/pool";
import type { Limits } from "../thresholds";
import { verdictsOf } from "../verdicts";
import { leastChange } from "./leastChange";
import type { Pair } from "./pairs";
import type { Outcome } from "./read";

/** How one measure changed. Figures are rates, as `rateOf` gives them. */
export interface Change {
  measure: Measure;
  earlier?: number;
  now?: number;
  /** On the same walk: how many of its stretches changed each way. */
  stretches?: { worse: number; better: number };
  /** On another walk: the largest difference that chance might give. */
  noise?: number;
  /** Its threshold holds on one side only, which settles the verdict. */
  crossesLimit?: boolean;
  verdict: "better" | "worse" | "same" | "cannot tell" | "not measured";
}

/**
 * Standard errors. A dozen measures are judged at once, and a false alarm stops a build. On the same walk most of them
 * do not move by enough to matter, and a real change may show in few stretches: six that all go one way just count.
 */
const BEYOND_CHANCE = { sameWalk: 2.2, otherWalk: 3 };
/** Stretches whose figures differ by less than this have not changed. */
const ROUNDING = 1e-6;

/** `pairs` are given where both `sides`, the baseline's runs and today's, took the same walks. */
export function changeOf(measure: Measure, sides: Outcome[][], pairs: Pair[] | undefined, limits: Limits): Change {
  const [earlier, now] = sides.map((runs) => pooledRate(measure, runs));
  if (earlier === undefined || now === undefined) return { measure, earlier, now, verdict: "not measured" };
  const harmSign = MEASURES[measure].moreIsBetter ? -1 : 1;
  const harm = harmSign * (now - earlier);
  const direction = harm > 0 ? "worse" : "better";
  const matters = Math.abs(harm) > leastChange(measure, earlier, now);

  let change: Change;
  if (pairs) {
    const harms = pairs
      .map((pair) => harmSign * (pair.now.jib[measure] - pair.earlier.jib[measure]))
      .filter((each) => Math.abs(each) > ROUNDING);
    const worse = harms.filter((each) => each > 0).length;
    const isSure = Math.sign(harm) * signedRankScore(harms) >= BEYOND_CHANCE.sameWalk;
    const verdict = !matters ? "same" : isSure ? direction : "cannot tell";
    change = { measure, earlier, now, stretches: { worse, better: harms.length - worse }, verdict };
  } else {
    const noise = noiseBetween(measure, sides);
    const verdict = !matters ? "same" : Math.abs(harm) > (noise ?? Infinity) ? direction : "cannot tell";
    change = { measure, earlier, now, noise, verdict };
  }

  // Both sides are held to today's limits, so that a changed flag is not taken for a changed camera.
  const [held, holds] = sides.map((runs) =>
    runs.every((run) => verdictsOf(run, limits).every((verdict) => verdict.passed || verdict.measure !== measure)),
  );
  // A limit that follows the stock arm may come to hold though the figure is no better.
  if (held === holds || (holds && harm >= 0)) return change;
  return { ...change, crossesLimit: true, verdict: holds ? "better" : "worse" };
}

/**
 * Wilcoxon's signed-rank statistic, in standard errors. It goes by the order of the differences' sizes, so one
 * freak incident neither makes a change nor masks one that is spread over the level.
 */
function signedRankScore(differences: number[]): number {
  const sorted = [...differences].sort((a, b) => Math.abs(a) - Math.abs(b));
  let [sum, squares] = [0, 0];
  for (let first = 0, end = 0; first < sorted.length; first = end) {
    while (end < sorted.length && Math.abs(sorted[end]) - Math.abs(sorted[first]) < ROUNDING) end++;
    const sharedRank = (first + 1 + end) / 2;
    for (const difference of sorted.slice(first, end)) sum += Math.sign(difference) * sharedRank;
    squares += (end - first) * sharedRank ** 2;
  }
  return sum / Math.sqrt(squares || 1);
}

function pooledRate(measure: Measure, runs: Outcome[]): number | undefined {
  if (!runs.length || runs.some((run) => !(measure in run.jib))) return undefined;
  const pooled = poolParts(runs);
  return pooled.frames ? rateOf(measure, pooled) : undefined;
}

/** Unknown for a run too short to have parts, and for a longest stretch, which is one incident and mostly luck. */
function noiseBetween(measure: Measure, sides: Outcome[][]): number | undefined {
  const [then, now] = sides.map((runs) => {
    const errors = runs.map((run) => (run.noise?.[measure] ?? NaN) * run.seconds);
    return Math.hypot(...errors) / poolParts(runs).seconds;
  });
  if (MEASURES[measure].pool === "max" || Number.isNaN(now)) return undefined;
  return BEYOND_CHANCE.otherWalk * Math.hypot(now, Number.isNaN(then) ? now : then);
}
