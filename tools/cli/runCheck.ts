import { dirname, join } from "node:path";
import { resolveSettings } from "../../Content/Camera/Settings/ResolveSettings";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { checkComparable, compare } from "../check/baseline/compare";
import { readBaseline } from "../check/baseline/read";
import { saveStretches } from "../check/baseline/saveStretches";
import { checkLevel } from "../check/checkLevel";
import { listLevels } from "../check/levelList";
import { htmlReport } from "../check/report/html";
import { htmlSection } from "../check/report/section";
import type { Markup } from "../check/report/markup";
import { jsonReport } from "../check/report/json";
import { junitReport } from "../check/report/junit";
import { summarize, type Summary } from "../check/report/summary";
import { textReport } from "../check/report/text";
import { keepScenarios, placePath, replaceLatest, stemsOf } from "../check/savePlaces";
import { exportedWith, loadSubject, settingsOn } from "../check/subject";
import type { Limits } from "../check/thresholds";
import type { Leg, TourPlan } from "../check/tour/Tour";
import { readJson } from "../io/read";
import { print, warn } from "../io/terminal";
import { writeFile } from "../io/write";
import { loadScripts } from "../load/loadScripts";
import type { LevelOptions } from "../survey/guessLevel";
import { checkFrames, checkModeNames } from "../sim/parseScenario";
import { checkPitchLimits, parseSettings } from "../sim/parseSettings";
import { checkDeclared, knownModes } from "../load/knownModes";
import { withModes } from "../load/loadModes";
import { checkOutputs } from "./outputs";
import { Progress } from "./Progress";

export interface CheckOptions extends Limits, LevelOptions {
  walk: TourPlan["walk"][];
  seed: number[];
  duration?: number;
  fps: number[];
  aspect?: number;
  settings?: string;
  preset?: SettingsPatch["Preset"][];
  modes?: string[];
  mode?: string;
  lyra?: boolean;
  baseline?: string;
  json?: boolean;
  junit?: string;
  report?: string;
  places?: string;
}

/** Does `jib check`, and returns its exit code. */
export async function runCheck(files: string[], options: CheckOptions): Promise<number> {
  const { scale, up, spawn, ignore, sides, duration, aspect, lyra, junit, report } = options;
  const folder = options.places ?? join(dirname(report?.startsWith("/dev/") ? "." : (report ?? ".")), "jib-places");
  const levels = listLevels(files, { scale, up, spawn, ignore, sides });
  const stems = stemsOf(levels);
  const inputs = [files, levels.map((level) => level.path), options.settings, options.modes, options.baseline].flat();
  checkOutputs(inputs, { "--junit": junit, "--report": report, "--places": placePath(folder, stems[0], 1) });
  const scripts = withModes(loadScripts(), options.modes);
  const variants = variantsOf(options);
  for (const { settings, fps } of variants) {
    const outline = { version: 1 as const, level: {}, settings, fps, duration: duration ?? 1 };
    checkFrames(outline, "--duration");
    checkModeNames(outline, options.mode === undefined ? (options.settings ?? "") : "--mode", knownModes(scripts));
    checkDeclared(settings, scripts, options.settings ?? "");
  }
  const hasFile = options.settings !== undefined;
  const earlier = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  if (earlier) {
    const planned = [];
    for (const level of levels) {
      const exported = await exportedWith(level);
      const presets = variants.map(({ settings }) => resolveSettings(settingsOn(exported, settings, hasFile)).Preset);
      planned.push(...presets.map((preset) => ({ level: level.name, preset })));
    }
    checkComparable(earlier, planned, options.baseline!);
  }

  const sources = new Map<Summary, { legs: Leg[]; stem: string }>();
  const sections: Markup[] = [];
  for (const [i, level] of levels.entries()) {
    const subject = await loadSubject(level, folder);
    for (const { settings: given, fps, walk, seed, tags } of variants) {
      const settings = settingsOn(subject, given, hasFile);
      // An exported level may name modes of the team's own.
      checkModeNames(
        { version: 1, level: subject.level, settings, duration: 1 },
        level.path ?? "",
        knownModes(scripts),
      );
      checkDeclared(settings, scripts, level.path ?? "", "settings");
      const plan = { base: { level: subject.level, settings, fps, aspect }, walk, seed, duration, lyra };
      const progress = new Progress(`Touring ${[subject.name, ...tags].join(", ")}`);
      const check = await checkLevel(subject, plan, scripts, options, (share) => progress.show(share));
      progress.end();
      const [places, stem] = [check.places.map((place) => place.scenario), [stems[i], ...tags].join("-")];
      replaceLatest(places, folder, stem);
      const paths = keepScenarios(
        places.map((place) => ["place", place]),
        folder,
        stem,
      );
      const summary = summarize(subject, plan, check, paths, options);
      sources.set(summary, { legs: check.legs, stem: stems[i] });
      if (report) sections.push(htmlSection(summary, subject, check, sources.size));
    }
  }

  const runs = [...sources.keys()];
  const baseline =
    earlier &&
    compare(earlier, runs, options).map((level) => ({
      ...level,
      stretches: saveStretches(level.stretches, folder, sources),
    }));
  const isWorse = baseline?.some(({ changes }) => changes.some((change) => change.verdict === "worse"));
  const passed = runs.every((run) => run.passed) && !isWorse;
  const found = { passed, runs, baseline };
  if (junit) writeFile(junit, junitReport(found));
  if (report) writeFile(report, htmlReport(found, sections));
  const warnings = runs.flatMap((run) =>
    run.warnings.map((text) => (levels.length > 1 ? `${run.level}: ${text}` : text)),
  );
  warn(warnings);
  print(options.json ? jsonReport(found) : textReport(found, report));
  return passed ? 0 : 1;
}

/** Every combination of the flags that take several values. `tags` name the values that differ between them. */
function variantsOf(options: CheckOptions) {
  const { preset: presets = [undefined], fps: rates, walk: walks, seed: seeds } = options;
  return presets.flatMap((preset) => {
    const settings = loadSettings(options, preset);
    const combinations = rates.flatMap((fps) => walks.flatMap((walk) => seeds.map((seed) => ({ fps, walk, seed }))));
    return combinations.map(({ fps, walk, seed }) => {
      const tags = [preset, `${fps}fps`, walk, `seed${seed}`];
      return { settings, fps, walk, seed, tags: tags.filter((_, i) => [presets, rates, walks, seeds][i].length > 1) };
    });
  });
}

function loadSettings({ settings: file, mode }: CheckOptions, preset: SettingsPatch["Preset"]): SettingsPatch {
  const settings = file === undefined ? {} : parseSettings(readJson(file), file);
  if (preset !== undefined) settings.Preset = preset;
  if (mode !== undefined) settings.DefaultMode = mode;
  checkPitchLimits(settings, file ?? "", "with --preset");
  return settings;
}
