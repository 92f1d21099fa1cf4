import { dirname, join } from "node:path";
import { checkComparable, compare } from "../check/baseline/compare";
import { readBaseline } from "../check/baseline/read";
import { saveStretches } from "../check/baseline/saveStretches";
import { checkLevel } from "../check/checkLevel";
import { checkRecording } from "../check/checkRecording";
import { sortInputs } from "../check/inputs";
import { listLevels } from "../check/levelList";
import { choicesOf, namesOf, planRecordings, planTours, refuseTourFlags } from "../check/plan";
import type { PlanFlags, PlannedLevel, PlannedRecording } from "../check/plan";
import type { Keeper, Played } from "../check/Played";
import { htmlReport } from "../check/report/html";
import { jsonReport } from "../check/report/json";
import { junitReport } from "../check/report/junit";
import type { Markup } from "../check/report/markup";
import { htmlSection } from "../check/report/section";
import { summarize, type Summary } from "../check/report/summary";
import { textReport } from "../check/report/text";
import { placePath, PLACES_FOLDER } from "../check/savePlaces";
import { loadSubject } from "../check/subject";
import type { Limits } from "../check/thresholds";
import type { Scripts } from "../host/Scripts";
import { print, warn } from "../io/terminal";
import { writeFile } from "../io/write";
import { withModes } from "../load/loadModes";
import { loadScripts } from "../load/loadScripts";
import type { LevelOptions } from "../survey/guessLevel";
import { checkOutputs } from "./outputs";
import { Progress } from "./Progress";

export interface CheckOptions extends Limits, LevelOptions, PlanFlags {
  aspect?: number;
  modes?: string[];
  lyra?: boolean;
  baseline?: string;
  json?: boolean;
  junit?: string;
  report?: string;
  places?: string;
}

/** A page of more runs than this would be too heavy to open, so those that pass show only their worst place. */
const MOST_PICTURED_RUNS = 12;

/** Does `jib check`, and returns its exit code. */
export async function runCheck(files: string[], options: CheckOptions): Promise<number> {
  const { scale, up, spawn, ignore, sides, junit, report } = options;
  const folder = options.places ?? join(dirname(report?.startsWith("/dev/") ? "." : (report ?? ".")), PLACES_FOLDER);
  const inputs = sortInputs(files, folder);
  const hasTours = inputs.levels.length > 0 || !files.length;
  if (!hasTours) refuseTourFlags(options.given);
  const listed = hasTours ? listLevels(inputs.levels, { scale, up, spawn, ignore, sides }) : [];
  const scripts = withModes(loadScripts(), options.modes);
  const choices = choicesOf(options, scripts);
  const levels = await planTours(listed, choices, options, scripts);
  const recordings = planRecordings(inputs.recordings, choices, options, scripts);
  const planned = [...levels.flatMap(({ tours }) => tours), ...recordings];
  const read = [files, inputs.recordings, listed.map(({ path }) => path), options.settings, options.modes];
  const firstPlace = placePath({ folder, stem: planned[0].stem }, 1);
  checkOutputs([...read, options.baseline].flat(), { "--junit": junit, "--report": report, "--places": firstPlace });
  const earlier = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  if (earlier) checkComparable(earlier, namesOf(levels, recordings), options.baseline!);

  const keepers = new Map<Summary, Keeper>();
  const sections: Markup[] = [];
  for await (const played of playAll(levels, recordings, scripts, options, folder)) {
    const summary = summarize(played, options);
    keepers.set(summary, played.keep);
    const pictured = summary.passed && planned.length > MOST_PICTURED_RUNS ? 1 : Infinity;
    if (report) sections.push(htmlSection(summary, played, keepers.size, pictured));
  }

  const runs = [...keepers.keys()];
  const baseline =
    earlier &&
    compare(earlier, runs, options).map((level) => ({ ...level, stretches: saveStretches(level.stretches, keepers) }));
  const isWorse = baseline?.some(({ changes }) => changes.some((change) => change.verdict === "worse"));
  const passed = runs.every((run) => run.passed) && !isWorse;
  const found = { passed, runs, baseline };
  if (junit) writeFile(junit, junitReport(found));
  if (report) writeFile(report, htmlReport(found, sections));
  const isOne = listed.length + inputs.recordings.length === 1;
  const warnings = runs.flatMap((run) =>
    run.warnings.map((text) => (isOne ? text : `${run.recording ?? run.level}: ${text}`)),
  );
  warn([...inputs.warnings, ...warnings]);
  print(options.json ? jsonReport(found) : textReport(found, report));
  return passed ? 0 : 1;
}

async function* playAll(
  levels: PlannedLevel[],
  recordings: PlannedRecording[],
  scripts: Scripts,
  options: CheckOptions,
  folder: string,
): AsyncGenerator<Played> {
  const { duration, aspect, lyra } = options;
  for (const { level, tours } of levels) {
    const subject = await loadSubject(level, folder);
    for (const { settings, fps, walk, seed, tags, stem } of tours) {
      const plan = { base: { level: subject.level, settings, fps, aspect }, walk, seed, duration, lyra };
      const progress = new Progress(`Touring ${[subject.name, ...tags].join(", ")}`);
      const played = checkLevel(subject, plan, scripts, options, { folder, stem }, (share) => progress.show(share));
      progress.end();
      yield played;
    }
  }
  const progress = new Progress("Replaying");
  for (const [i, { stem, ...plan }] of recordings.entries()) {
    progress.show(i / recordings.length);
    yield await checkRecording({ ...plan, lyra }, scripts, options, { folder, stem });
  }
  progress.end();
}
