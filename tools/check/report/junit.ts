import { describeFailure } from "../../measure/faults";
import { MEASURES } from "../../measure/measures";
import { NOT_MEASURED } from "../../measure/table";
import { describeChanges, formatRate } from "./changes";
import { conclusion } from "./conclusion";
import { markup, type Markup } from "./markup";
import type { Compared, Report, Summary } from "./summary";
import { describeRun } from "./text";
import { describeBroken } from "./tried";
import { describePlaces, describeVerdict, nameRun } from "./wording";

interface Case {
  name: string;
  failure?: string;
  skipped?: string;
}

interface Suite {
  name: string;
  cases: Case[];
  /** Shown with each failure. */
  detail: string;
  output: string;
}

/** A suite for each run, with a case for each threshold, zone, rule and style and one for its modes, and one for each level that is compared with a baseline. */
export function junitReport({ runs, baseline = [] }: Report): string {
  const suites = [...runs.map(runSuite), ...baseline.map((level) => baselineSuite(level, runs))];
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jib check" ${counts(suites.flatMap((suite) => suite.cases))}>
${suites.map(writeSuite)}</testsuites>
`.text;
}

function runSuite(summary: Summary): Suite {
  const cases = summary.checks.map((check): Case => {
    const { name } = MEASURES[check.measure];
    if (!summary.frames) return { name, failure: conclusion(summary) };
    return { name, failure: check.passed ? undefined : describeVerdict(check, summary.frames) };
  });
  cases.push({ name: "Modes and layers run", failure: summary.failures.map(describeFailure).join("; ") });
  cases.push(
    ...summary.tried.map((each) => ({ name: each.name, failure: describeBroken(each), skipped: each.unreached })),
  );
  const detail = summary.places.length ? describePlaces(summary) : "";
  return { name: nameRun(summary), cases, detail, output: `${describeRun(summary)}\n\n${conclusion(summary)}` };
}

function baselineSuite(level: Compared, runs: Summary[]): Suite {
  const cases = level.changes.map(({ measure, earlier, now, verdict }) => ({
    name: MEASURES[measure].name,
    failure: verdict === "worse" ? `${formatRate(measure, now)}, from ${formatRate(measure, earlier)}` : undefined,
    skipped: verdict === "cannot tell" || verdict === NOT_MEASURED ? verdict : undefined,
  }));
  const name = `${runs.length === 1 ? nameRun(runs[0]) : level.level}, against the baseline`;
  const output = describeChanges(level, runs[0].modes);
  return { name, cases, detail: output, output };
}

function writeSuite({ name: suite, cases, detail, output }: Suite): Markup {
  // GitLab keeps only the first of cases with equal names, so each repeats its suite's.
  const lines = cases.map(({ name, failure, skipped }) => {
    const body = failure
      ? markup`<failure message="${failure}">${detail}</failure>`
      : skipped
        ? markup`<skipped message="${skipped}"/>`
        : "";
    return markup`    <testcase classname="${suite}" name="${name} (${suite})">${body}</testcase>\n`;
  });
  return markup`  <testsuite name="${suite}" ${counts(cases)} skipped="${cases.filter((each) => each.skipped).length}" errors="0">
${lines}    <system-out>${output}</system-out>
  </testsuite>
`;
}

function counts(cases: Case[]): Markup {
  return markup`tests="${cases.length}" failures="${cases.filter((each) => each.failure).length}"`;
}
