import { formatSweeps, formatTable } from "../../measure/table";
import type { Summary } from "./summary";
import { conclusion, describeTour, measureRows, placeRows, replayCommand } from "./wording";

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
