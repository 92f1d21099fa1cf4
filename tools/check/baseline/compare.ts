import { InputError } from "../../io/InputError";
import { MEASURE_KEYS } from "../../measure/measures";
import type { Limits } from "../thresholds";
import { changeOf, type Change } from "./change";
import { differencesOf, type Difference } from "./differences";
import { mostChanged, pairStretches, twinOf, type ChangedStretch } from "./pairs";
import type { Outcome } from "./read";

/** How one level, or one preset on it, has changed. `Stretch` says where. */
export interface LevelChanges<Stretch = ChangedStretch> {
  level: string;
  /** `earlier` is missing where the baseline does not have the level. */
  earlier?: Side;
  now: Side;
  differences: Difference[];
  /** Recordings that the baseline does not have, where it has others. */
  leftOut: string[];
  sameWalk: boolean;
  changes: Change[];
  stretches: Stretch[];
}

export interface Side {
  level: string;
  /** The file, if one was given. */
  settings?: string;
  settingsRecorded: boolean;
  runs: number;
  areRecordings: boolean;
}

type Named = Pick<Outcome, "level" | "preset" | "recording">;

/** Compares each level's runs, pooled. */
export function compare(baseline: Outcome[], runs: Outcome[], limits: Limits): LevelChanges[] {
  return matchUp(baseline, runs).map(({ level, earlier, now: all }) => {
    // A folder of recordings grows. Those that both sides have tell far more, stretch by stretch, than all would.
    const shared = all.filter((run) => run.recording && twinOf(run, earlier));
    const now = shared.length ? shared : all;
    const pairs = pairStretches(earlier, now);
    const sides = [pairs ? [...new Set(pairs.map((pair) => pair.twin))] : earlier, now];
    return {
      level,
      earlier: earlier.length ? sideOf(sides[0]) : undefined,
      now: sideOf(now),
      differences: earlier.length ? differencesOf(sides) : [],
      leftOut: all.filter((run) => !now.includes(run)).map((run) => run.recording!),
      sameWalk: !!pairs,
      changes: MEASURE_KEYS.map((measure) => changeOf(measure, sides, pairs, limits)),
      stretches: mostChanged(pairs ?? []),
    };
  });
}

/** A tour is long, so a baseline that shares nothing with the `planned` runs is refused before the first. */
export function checkComparable(baseline: Outcome[], planned: Named[], file: string): void {
  if (matchUp(baseline, planned).some(({ earlier }) => earlier.length)) return;
  const known = new Set(baseline.map(({ level, preset }) => `${level} with the ${preset} preset`));
  throw new InputError(file, `it has none of these runs to compare with, only ${[...known].join(", ")}`, "--baseline");
}

/** Levels, and presets, are each compared with their own, unless both sides have just one. */
function matchUp<Run extends Named>(baseline: Outcome[], runs: Run[]) {
  const varies = (valuesOf: (run: Named) => string[]) =>
    [baseline, runs].some((side: Named[]) => new Set(side.flatMap(valuesOf)).size > 1);
  // Each recording brings its own preset, which is what a change of settings replaces.
  const [byLevel, byPreset] = [varies((run) => [run.level]), varies((run) => (run.recording ? [] : [run.preset]))];
  const nameOf = ({ level, preset, recording }: Named) =>
    (byLevel ? level : runs[0].level) + (byPreset && !recording ? `, ${preset} preset` : "");
  return [...new Set(runs.map(nameOf))].map((level) => ({
    level,
    earlier: baseline.filter((run) => nameOf(run) === level),
    now: runs.filter((run) => nameOf(run) === level),
  }));
}

function sideOf(runs: Outcome[]): Side {
  const [{ level, settings, settingsInEffect, recording }] = runs;
  return { level, settings, settingsRecorded: !!settingsInEffect, runs: runs.length, areRecordings: !!recording };
}
