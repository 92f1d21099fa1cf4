import { MEASURE_KEYS, MEASURES, rateOf, type Measure } from "../../measure/measures";
import type { Stretch } from "../../measure/Meter";
import { LEAST_CHANGE } from "./leastChange";
import type { Outcome } from "./read";

/** One stretch of a walk that both checks took. */
export interface Pair {
  earlier: Stretch;
  now: Stretch;
  /** The runs that they are part of. */
  twin: Outcome;
  run: Outcome;
}

/** A stretch that changed, and its figures that did. */
export interface ChangedStretch {
  verdict: "better" | "worse";
  pair: Pair;
  measures: Measure[];
}

/** Centimetres between where two walks have got to, within which they count as one. */
const SAME_PLACE = 1;
const MOST_SHOWN = 3;
const FAULT_COUNTS = MEASURE_KEYS.filter((key) => MEASURES[key].pool === "sum");

/**
 * The stretches of the `runs` beside the baseline's, if the baseline took each of their tours. Trials come and go with
 * the settings, so those that differ are only left out.
 */
export function pairStretches(baseline: Outcome[], runs: Outcome[]): Pair[] | undefined {
  const twins = runs.map((run) => twinOf(run, baseline));
  if (twins.includes(undefined)) return undefined;
  return runs.flatMap((run, i) => {
    const twin = twins[i]!;
    return [...new Set(run.stretches!.map(({ trial }) => trial))].flatMap((trial) => {
      const [then, now] = [partOf(twin, trial), partOf(run, trial)];
      return isSameWalk(then, now) ? now.map((stretch, at) => ({ earlier: then[at], now: stretch, twin, run })) : [];
    });
  });
}

export function twinOf(run: Outcome, baseline: Outcome[]): Outcome | undefined {
  return baseline.find((earlier) => isSameWalk(partOf(earlier), partOf(run)));
}

function partOf({ stretches = [] }: Outcome, trial?: string): Stretch[] {
  return stretches.filter((stretch) => stretch.trial === trial);
}

function isSameWalk(earlier: Stretch[], now: Stretch[]): boolean {
  const isSame = (a: Stretch, b: Stretch) =>
    a.frames === b.frames && Math.hypot(...a.character.map((value, i) => value - b.character[i])) <= SAME_PLACE;
  return now.length > 0 && earlier.length === now.length && now.every((stretch, i) => isSame(earlier[i], stretch));
}

/** The few stretches that got most worse, then the few that got most better, by the faults that are counted. */
export function mostChanged(pairs: Pair[]): ChangedStretch[] {
  const scored = pairs.map((pair) => {
    // Weighed by its length: as a bare rate, one fault in the few frames before a respawn would outrank all others.
    const harmOf = (key: Measure) =>
      (pair.now.seconds * (rateOf(key, pair.now) - rateOf(key, pair.earlier))) / LEAST_CHANGE[MEASURES[key].unit];
    const measures = FAULT_COUNTS.filter((key) => Math.abs(pair.now.jib[key] - pair.earlier.jib[key]) >= 1);
    return { pair, measures, harm: measures.reduce((sum, key) => sum + harmOf(key), 0) };
  });
  const most = (verdict: ChangedStretch["verdict"], sign: number) =>
    scored
      .filter(({ harm }) => sign * harm > 0)
      .sort((a, b) => sign * (b.harm - a.harm))
      .slice(0, MOST_SHOWN)
      .map(({ pair, measures }) => ({ verdict, pair, measures }));
  return [...most("worse", 1), ...most("better", -1)];
}
