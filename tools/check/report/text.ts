import { printable } from "../../io/terminal";
import { formatComparison, formatSweeps, formatTable } from "../../measure/table";
import { describeChanges } from "./changes";
import { conclusion, overallConclusion } from "./conclusion";
import { describePool, levelRows, poolByPreset } from "./overview";
import type { Report, Summary } from "./summary";
import { triedRows } from "./tried";
import { describePlaces, describePlay, measureRows, nameRun, playCommand, replayCommand } from "./wording";

/** `page` is where the HTML report was written. */
export function textReport(report: Report, page?: string): string {
  const { runs, baseline = [] } = report;
  return paragraphs(
    runs.length === 1 ? describeRun(runs[0]) : describeRuns(runs),
    ...baseline.map((level) => describeChanges(level, runs[0].modes)),
    page && `The report is in ${printable(page)}`,
    overallConclusion(report),
  );
}

export function describeRun(summary: Summary): string {
  const { modes, recording, level, places } = summary;
  const any = { ...places[0], scenario: "SCENARIO" };
  const [play, run] = [replayCommand("play", any, modes, "TIME"), replayCommand("run", any, modes)];
  return paragraphs(
    [`Checked ${printable(recording ?? level)}.`, ...describePlay(summary)].join("\n"),
    `${formatTable(measureRows(summary))}\n${formatSweeps(summary)}`,
    summary.tried.length > 0 && formatTable(triedRows(summary.tried)),
    places.length > 0 && `Worst places, which "${play}" shows and "${run}" measures:\n${describePlaces(summary)}`,
  );
}

function describeRuns(runs: Summary[]): string {
  const rows = runs.map((run) => [
    nameRun(run),
    conclusion(run),
    run.places.length ? playCommand(run.places[0], run.modes) : "",
  ]);
  const pools = poolByPreset(runs).flatMap((pooled) => [
    `${describePool(pooled, runs)}:\n${formatComparison(pooled)}`,
    pooled.levels.length > 1 && formatTable(levelRows(pooled)),
  ]);
  return paragraphs(...pools, formatTable([["Run", "Result", "Worst place"], ...rows]));
}

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
