import { MEASURE_KEYS, MEASURES } from "../../measure/measures";
import { comparisonRows, formatSweeps } from "../../measure/table";
import { baselineConclusion, changeRows, describeSides, measuresThatAre, stretchRows } from "./changes";
import { conclusion, thresholdsConclusion } from "./conclusion";
import { markup, type Markup } from "./markup";
import { describePool, levelRows, poolByPreset } from "./overview";
import { table } from "./parts";
import type { Compared, Report, Summary } from "./summary";
import { nameRun } from "./wording";

/** Jib and the stock arm have the colours that they have in the playground's replay. */
const STYLE = markup`
:root { --jib: #ffb13d; --stock: #7d8898; --bad: #c42b2b; --good: #1d7a3e; --missed: #f3cf7a; --zone: #a93fd6 }
body { font: 15px/1.5 system-ui, sans-serif; color: #1d232b; background: #fff; max-width: 1040px; margin: 2em auto; padding: 0 1em }
h1, p { overflow-wrap: anywhere }
h2 { margin: 1.6em 0 0.4em }
h3 { margin: 1.4em 0 0 }
article p { margin: 0.2em 0 0.5em }
code { background: #eef1f4; padding: 0.1em 0.3em }
.pictures { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0.4em }
figure { margin: 0 }
figure img { display: block; width: 100% }
figcaption { font-size: 13px; color: #555e69 }
details { border-top: 1px solid #dde1e6; padding: 0.4em 0 }
summary { cursor: pointer }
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
text { font-size: 12px }
.missed { stroke: var(--missed) }
.unreached { stroke: #444c57 }
.walk { stroke: #0d3f75; stroke-opacity: 0.5; stroke-width: 1.3 }
.zone { stroke: var(--zone); stroke-width: 2.5 }
.wall { stroke: #dde1e6 }
.track { stroke: #f2682c; stroke-width: 2 }
.axis { stroke: #fff; stroke-width: 3 }
.plot { background: #2b313a }
.plot > text { fill: #dde1e6 }
.grid { stroke: #444c57 }
.jib { stroke: var(--jib); stroke-width: 2 }
.stock { stroke: var(--stock) }
.mark { stroke: var(--bad); stroke-dasharray: 3 }
.stem { stroke: var(--bad); stroke-width: 2 }
.point { stroke: var(--bad); stroke-width: 7; stroke-linecap: round }
.pin circle { fill: var(--good); stroke: #fff; stroke-width: 2 }
a .pin circle { fill: var(--bad) }
.pin text { fill: #fff; font-size: 14px; font-weight: 600; text-anchor: middle }
`;

/** One page that needs no other file, and has no script. `sections` has one for each run. */
export function htmlReport(report: Report, sections: Markup[]): string {
  const { runs, baseline, passed } = report;
  const names = runs.map((run) => (runs.length === 1 && run.recording) || run.level);
  const title = `Jib check: ${[...new Set(names)].join(", ")}`;
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<h1>${title}</h1>
<p class="${passed ? "passed" : "failed"}">${thresholdsConclusion(report)}</p>
${baseline ? changes(baseline, runs[0]) : ""}
${runs.length === 1 ? sections : overview(runs, sections)}
<h2 id="measures">What the measures mean</h2>
<p>Less is better, but for mean reach. The stock arm is Unreal's spring arm, given the view that Jib wanted before any solid was in its way.</p>
${table([["Measure", "Meaning"], ...MEASURE_KEYS.map((key) => [MEASURES[key].name, MEASURES[key].meaning])])}
</html>
`.text;
}

function changes(levels: Compared[], run: Summary): Markup {
  const [isWorse, isBetter] = (["worse", "better"] as const).map((verdict) => measuresThatAre(verdict, levels).length);
  const sections = levels.map((level) => {
    const [heading, ...rows] = stretchRows(level, run.modes);
    const commands = rows.map((row) => [...row.slice(0, -1), markup`<code>${row.at(-1)!}</code>`]);
    return markup`<h2>${level.level}, against the baseline</h2>
<p>${describeSides(level).join(" ")}</p>
${level.earlier ? table(changeRows(level)) : ""}
${rows.length ? markup`<h3>Where it changed most</h3>\n${table([heading, ...commands])}` : ""}\n`;
  });
  return markup`<p class="${isWorse ? "failed" : isBetter ? "passed" : ""}">${baselineConclusion(levels)}</p>
${sections}<h2>This check</h2>`;
}

function overview(runs: Summary[], sections: Markup[]): Markup {
  const pools = poolByPreset(runs).map(
    (pooled) => markup`<h2>${describePool(pooled, runs)}</h2>
${table(comparisonRows(pooled))}
<p>${formatSweeps(pooled)}.</p>
${pooled.levels.length > 1 ? table(levelRows(pooled)) : ""}\n`,
  );
  const details = runs.map(
    (run, i) => markup`<details${run.passed ? "" : " open"}>
<summary>${nameRun(run)}: <span class="${run.passed ? "passed" : "failed"}">${conclusion(run)}</span></summary>
${sections[i]}</details>\n`,
  );
  return markup`${pools}<h2>Runs</h2>\n${details}`;
}
