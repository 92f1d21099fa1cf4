import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import { noiseOf } from "../../measure/noise";
import type { LevelChanges } from "../baseline/compare";
import type { SavedStretch } from "../baseline/saveStretches";
import type { Check } from "../checkLevel";
import type { Subject } from "../subject";
import { squareMetres } from "../../survey/survey";
import type { TourPlan } from "../tour/Tour";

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

/** `paths` are those of the places' scenarios. */
export function summarize(
  subject: Subject,
  { base, seed, walk = "tour" }: TourPlan,
  check: Check,
  paths: string[],
  files: Files,
) {
  const { spawn, spots, spacing, partial } = subject.survey;
  const { scale, up, sides } = subject.level.mesh ?? {};
  const settingsInEffect = resolveSettings(base.settings);
  const { Preset: preset, DefaultMode: mode } = settingsInEffect;
  return {
    level: subject.name,
    passed: check.passed,
    scale,
    up,
    sides,
    spawn,
    assumed: subject.assumed,
    triangles: subject.mesh && subject.mesh.indices.length / 3,
    walkableArea: squareMetres(spots.length, spacing),
    partialSurvey: partial,
    coverage: check.covered.size / spots.length,
    walk,
    seed,
    fps: base.fps,
    aspect: base.aspect ?? REFERENCE_ASPECT,
    preset,
    mode,
    modes: files.modes?.length === 1 ? files.modes[0] : files.modes,
    settings: files.settings,
    duration: check.duration,
    respawns: check.respawns,
    ...check.comparison,
    noise: noiseOf(check.stretches),
    checks: check.verdicts,
    places: check.places.map((place, i) => ({ ...place, scenario: paths[i] })),
    warnings: check.warnings,
    settingsInEffect,
    stretches: check.stretches,
  };
}
