import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import type { Check } from "../checkLevel";
import type { Subject } from "../subject";
import { squareMetres } from "../../survey/survey";
import type { TourPlan } from "../tour/Tour";

/** What `--json` prints, and what every other report is made from. */
export type Summary = ReturnType<typeof summarize>;

/** `paths` are those of the places' scenarios. */
export function summarize(
  subject: Subject,
  { base, seed, walk = "tour" }: TourPlan,
  check: Check,
  paths: string[],
  modes?: string,
) {
  const { spawn, spots, spacing, partial } = subject.survey;
  const { scale, up } = subject.level.mesh ?? {};
  const { Preset: preset, DefaultMode: mode } = resolveSettings(base.settings);
  return {
    level: subject.name,
    passed: check.passed,
    scale,
    up,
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
    modes,
    duration: check.duration,
    respawns: check.respawns,
    ...check.comparison,
    checks: check.verdicts,
    places: check.places.map((place, i) => ({ ...place, scenario: paths[i] })),
    warnings: check.warnings,
  };
}
