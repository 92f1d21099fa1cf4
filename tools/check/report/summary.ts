import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import { noiseOf } from "../../measure/noise";
import type { LevelChanges } from "../baseline/compare";
import type { SavedStretch } from "../baseline/saveStretches";
import { markOf } from "../places";
import type { Played } from "../Played";

/** What `--json` prints of a run, and what every other report is made from. */
export type Summary = ReturnType<typeof summarize>;

/** All that one command found. */
export interface Report {
  passed: boolean;
  runs: Summary[];
  baseline?: Compared[];
}

export type Compared = LevelChanges<SavedStretch>;

/** As the command named them. */
interface Files {
  settings?: string;
  modes?: string[];
}

/** Saves the run's worst places for the reports to name. */
export function summarize({ level, facts, settings, fps, aspect, check, warnings, keep }: Played, files: Files) {
  const settingsInEffect = resolveSettings(settings);
  const kept = keep(check.places.map(markOf));
  return {
    level,
    passed: check.passed,
    ...facts,
    fps,
    aspect: aspect ?? REFERENCE_ASPECT,
    preset: settingsInEffect.Preset,
    mode: settingsInEffect.DefaultMode,
    modes: files.modes?.length === 1 ? files.modes[0] : files.modes,
    settings: files.settings,
    duration: check.duration,
    ...check.comparison,
    noise: noiseOf(check.stretches),
    checks: check.verdicts,
    tried: check.tried,
    places: check.places.map((place, i) => ({ ...place, ...kept[i] })),
    warnings,
    settingsInEffect,
    stretches: check.stretches,
  };
}
