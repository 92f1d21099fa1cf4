import { printable } from "../../io/terminal";
import { describeFailure } from "../../measure/faults";
import { baselineConclusion } from "./changes";
import type { Report, Summary } from "./summary";
import { describeBroken, describeUnreached } from "./tried";

/** The last word on one run. */
export function conclusion({ checks, frames, failures, tried }: Summary): string {
  const failed = [
    ...failures.map((failure) => printable(describeFailure(failure))),
    frames ? checks.flatMap((check) => (check.passed ? [] : check.flag)).join(", ") : "no frame was measured",
    ...tried.map(describeBroken),
  ].filter(Boolean);
  return failed.length ? `Failed: ${failed.join("; ")}.` : `Passed all ${checks.length} checks.`;
}

/** The last word on the thresholds of all runs. */
export function thresholdsConclusion(report: Report): string {
  return verdictOn(report) + describeUnreached(neverReached(report.runs));
}

/** What one run missed, another may have reached. */
function neverReached(runs: Summary[]): Summary["tried"] {
  const keyOf = (run: Summary, name: string) => (name.startsWith("zone") ? `${name} of ${run.level}` : name);
  const all = runs.flatMap((run) => run.tried.map((each) => ({ ...each, key: keyOf(run, each.name) })));
  const reached = new Set(all.filter(({ unreached }) => !unreached).map(({ key }) => key));
  return all.filter(({ key }) => !reached.has(key));
}

function verdictOn({ runs, passed }: Report): string {
  const failed = runs.filter((run) => !run.passed).length;
  if (!passed && !failed) return "Failed, though every threshold holds.";
  if (runs.length === 1) return conclusion(runs[0]);
  return failed ? `Failed: ${failed} of ${runs.length} runs.` : `All ${runs.length} runs passed.`;
}

export function overallConclusion(report: Report): string {
  return thresholdsConclusion(report) + (report.baseline ? ` ${baselineConclusion(report.baseline)}` : "");
}
