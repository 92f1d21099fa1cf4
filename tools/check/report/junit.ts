import { formatTable, MEASURES } from "../../measure/table";
import type { Verdict } from "../verdicts";
import { markup, type Markup } from "./markup";
import type { Summary } from "./summary";
import { textReport } from "./text";
import { describeFailure, placeRows } from "./wording";

/** One suite for the level, with a case for each threshold. */
export function junitReport(summary: Summary): string {
  const { level, checks } = summary;
  const counts = markup`tests="${checks.length}" failures="${checks.filter((check) => !check.passed).length}"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jib check" ${counts}>
  <testsuite name="${level}" ${counts} errors="0">
${checks.map((check) => testCase(check, summary))}    <system-out>${textReport(summary)}</system-out>
  </testsuite>
</testsuites>
`.text;
}

function testCase(check: Verdict, summary: Summary): Markup {
  const places = summary.places.length ? formatTable(placeRows(summary)) : "";
  const failure = check.passed
    ? ""
    : markup`<failure message="${describeFailure(check, summary.frames)}">${places}</failure>`;
  return markup`    <testcase classname="${summary.level}" name="${MEASURES[check.measure].name}">${failure}</testcase>\n`;
}
