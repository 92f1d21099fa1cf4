import { formatSweeps } from "../../measure/table";
import type { Check } from "../checkLevel";
import type { Survey } from "../../survey/survey";
import { drawMap } from "./map";
import { markup, type Markup } from "./markup";
import { drawPlot } from "./plot";
import type { Summary } from "./summary";
import { conclusion, describeTour, measureRows, placeRows, replayCommand } from "./wording";

const STYLE = markup`
:root { --jib: #1463b8; --stock: #e0872a; --bad: #c42b2b; --good: #1d7a3e; --missed: #f3cf7a }
body { font: 15px/1.5 system-ui, sans-serif; color: #1d232b; background: #fff; max-width: 1040px; margin: 2em auto; padding: 0 1em }
h1, p { overflow-wrap: anywhere }
h2 { margin: 1.6em 0 0.4em }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: 0.3em 1em 0.3em 0; border-bottom: 1px solid #dde1e6 }
.failed { color: var(--bad); font-weight: 600 }
.passed { color: var(--good); font-weight: 600 }
.key { display: inline-block; width: 0.9em; height: 0.9em; margin: 0 0.35em -0.1em 0 }
.legend span { margin-right: 1.2em; white-space: nowrap }
.map { display: block; width: 100%; max-height: 92vh; background: #2b313a }
.map > text { fill: #fff; font-size: 15px }
path { fill: none }
text { font-size: 12px; fill: #555e69 }
.missed { stroke: var(--missed) }
.unreached { stroke: #444c57 }
.walk { stroke: #0d3f75; stroke-opacity: 0.5; stroke-width: 1.3 }
.axis { stroke: #fff; stroke-width: 3 }
.grid { stroke: #dde1e6 }
.jib { stroke: var(--jib); stroke-width: 2 }
.stock { stroke: var(--stock) }
.mark { stroke: var(--bad); stroke-dasharray: 3 }
.pin circle { fill: var(--bad); stroke: #fff; stroke-width: 2 }
.spawn circle { fill: var(--good) }
.pin text { fill: #fff; font-size: 14px; font-weight: 600; text-anchor: middle }
`;

/** One page that needs no other file, and has no script. */
export function htmlReport(summary: Summary, survey: Survey, check: Check): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Jib check: ${summary.level}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<h1>Jib check: ${summary.level}</h1>
<p class="${summary.passed ? "passed" : "failed"}">${conclusion(summary)}</p>
<p>${describeTour(summary).join(" ")}</p>
${summary.warnings.map((warning) => markup`<p class="failed">${warning}</p>`)}
${table(measureRows(summary))}
<p>${formatSweeps(summary)}.</p>
<h2>Map</h2>
${legend({ "Covered, darker where higher": "#9fc0d8", "Not covered": "var(--missed)", "Left out: roofs, sealed or out of reach": "#444c57", "The tour": "#0d3f75" })}
${drawMap(survey, check)}
<h2>Worst places</h2>
${places(summary)}
<h2>Reach</h2>
<p>The distance from the camera to the character's head. A steep edge is a pop. Scroll sideways for the whole tour.</p>
${legend({ Jib: "var(--jib)", "Stock arm": "var(--stock)" })}
<div class="scroll" tabindex="0">${drawPlot(check)}</div>
</html>
`.text;
}

function places(summary: Summary): Markup {
  if (!summary.places.length) return markup`<p>The tour found none.</p>`;
  const [heading, ...rows] = placeRows(summary);
  const linked = rows.map(([number, ...cells]) => [markup`<a href="#place-${number}">${number}</a>`, ...cells]);
  return markup`<p><code>${replayCommand(summary)}</code> replays each. A number leads to its moment in the plot.</p>
${table([heading, ...linked])}`;
}

function table([heading, ...rows]: (string | Markup)[][]): Markup {
  const body = rows.map(
    (row) =>
      markup`<tr class="${row.at(-1) === "FAILED" ? "failed" : ""}">${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  );
  return markup`<div class="scroll"><table><tr>${heading.map((cell) => markup`<th>${cell}</th>`)}</tr>\n${body}</table></div>`;
}

function legend(colours: Record<string, string>): Markup {
  const keys = Object.entries(colours).map(
    ([label, colour]) => markup`<span><i class="key" style="background: ${colour}"></i>${label}</span> `,
  );
  return markup`<p class="legend">${keys}</p>`;
}
