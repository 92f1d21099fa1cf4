import { printable } from "../../io/terminal";
import { describeFailure } from "../../measure/faults";
import { baselineConclusion } from "./changes";
import type { Report, Summary } from "./summary";

/** The last word on one run. */
export function conclusion({ checks, frames, failures }: Summary): string {
  const failed = [
    ...failures.map((failure) => printable(describeFailure(failure))),
    frames ? checks.flatMap((check) => (check.passed ? [] : check.flag)).join(", ") : "no frame was measured",
  ].filter(Boolean);
  return failed.length ? `Failed: ${failed.join("; ")}.` : `Passed all ${checks.length} checks.`;
}

/** The last word on the thresholds of all runs. */
export function thresholdsConclusion({ runs, passed }: Report): string {
  const failed = runs.filter((run) => !run.passed).length;
  if (!passed && !failed) return "Failed, though every threshold holds.";
  if (runs.length === 1) return conclusion(runs[0]);
  return failed ? `Failed: ${failed} of ${runs.length} runs.` : `All ${runs.length} runs passed.`;
}

export function overallConclusion(report: Report): string {
  return thresholdsConclusion(report) + (report.baseline ? ` ${baselineConclusion(report.baseline)}` : "");
}
