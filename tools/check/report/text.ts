import { formatComparison, formatSweeps, formatTable } from "../../measure/table";
import { describePool, levelRows, poolByPreset } from "./overview";
import type { Summary } from "./summary";
import { conclusion, describeTour, measureRows, nameRun, placeRows, replayCommand } from "./wording";

export function textReport(summary: Summary, page?: string): string {
  const places = `Worst places, which "${replayCommand(summary)}" replays:\n${formatTable(placeRows(summary))}`;
  const paragraphs = [
    [`Checked ${summary.level}.`, ...describeTour(summary)].join("\n"),
    `${formatTable(measureRows(summary))}\n${formatSweeps(summary)}`,
    summary.places.length > 0 && places,
    page && `The report is in ${page}`,
    conclusion(summary),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

export function textOverview(runs: Summary[]): string {
  const verdicts = formatTable([["Run", "Result"], ...runs.map((run) => [nameRun(run), conclusion(run)])]);
  const pools = poolByPreset(runs).flatMap((pooled) => [
    `${describePool(pooled)}:\n${formatComparison(pooled)}`,
    formatTable(levelRows(pooled)),
  ]);
  return [verdicts, ...pools].join("\n\n");
}
