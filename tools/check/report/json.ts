import { poolByPreset } from "./overview";
import type { Report, Summary } from "./summary";

/** What `--json` prints, and `--baseline` reads. */
export function jsonReport({ passed, runs, baseline }: Report): string {
  const printed = runs.map(withoutZeros);
  const whole =
    runs.length === 1
      ? { ...printed[0], passed, baseline }
      : { passed, runs: printed, baseline, pooled: poolByPreset(runs) };
  return JSON.stringify(whole, null, 2);
}

/** A run has hundreds of stretches, and most of their figures are 0. */
function withoutZeros(run: Summary) {
  const stretches = run.stretches.map((stretch) => ({
    ...stretch,
    jib: Object.fromEntries(Object.entries(stretch.jib).filter(([, figure]) => figure)),
  }));
  return { ...run, stretches };
}
