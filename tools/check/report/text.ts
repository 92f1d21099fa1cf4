import { printable } from "../../io/terminal";
import { formatComparison, formatSweeps, formatTable } from "../../measure/table";
import { describeChanges } from "./changes";
import { conclusion, overallConclusion } from "./conclusion";
import { describePool, levelRows, poolByPreset } from "./overview";
import type { Report, Summary } from "./summary";
import { describePlaces, describeTour, measureRows, nameRun, replayCommand } from "./wording";

/** `page` is where the HTML report was written. */
export function textReport(report: Report, page?: string): string {
  const { runs, baseline = [] } = report;
  return paragraphs(
    runs.length === 1 ? describeRun(runs[0]) : describeRuns(runs),
    ...baseline.map((level) => describeChanges(level, replayCommand("play", "SCENARIO", runs[0]))),
    page && `The report is in ${printable(page)}`,
    overallConclusion(report),
  );
}

export function describeRun(summary: Summary): string {
  const [play, run] = (["play", "run"] as const).map((command) => replayCommand(command, "SCENARIO", summary));
  return paragraphs(
    [`Checked ${printable(summary.level)}.`, ...describeTour(summary)].join("\n"),
    `${formatTable(measureRows(summary))}\n${formatSweeps(summary)}`,
    summary.places.length > 0 &&
      `Worst places, which "${play}" shows and "${run}" measures:\n${describePlaces(summary)}`,
  );
}

function describeRuns(runs: Summary[]): string {
  const rows = runs.map((run) => [nameRun(run), conclusion(run), run.places[0]?.scenario ?? ""]);
  const pools = poolByPreset(runs).flatMap((pooled) => [
    `${describePool(pooled)}:\n${formatComparison(pooled)}`,
    pooled.levels.length > 1 && formatTable(levelRows(pooled)),
  ]);
  return paragraphs(...pools, formatTable([["Run", "Result", "Worst place"], ...rows]));
}

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
