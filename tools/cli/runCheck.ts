import { dirname, join } from "node:path";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { checkLevel } from "../check/checkLevel";
import { htmlReport } from "../check/report/html";
import { junitReport } from "../check/report/junit";
import { summarize } from "../check/report/summary";
import { textReport } from "../check/report/text";
import { placePath, savePlaces } from "../check/savePlaces";
import { loadSubject } from "../check/subject";
import type { Limits } from "../check/thresholds";
import { checkWritable, readJson, writeFile } from "../io/files";
import { InputError } from "../io/InputError";
import { loadScripts } from "../load/loadScripts";
import type { LevelOptions } from "../survey/guessLevel";
import { checkFrames, checkModeNames } from "../sim/parseScenario";
import { checkPitchLimits, parseSettings } from "../sim/parseSettings";
import { knownModes, withModes } from "../load/loadModes";
import { Progress } from "./Progress";
import { isSameFile } from "./sameFile";

export interface CheckOptions extends Limits, LevelOptions {
  seed: number;
  duration?: number;
  fps: number;
  aspect?: number;
  settings?: string;
  preset?: SettingsPatch["Preset"];
  modes?: string;
  mode?: string;
  json?: boolean;
  junit?: string;
  report?: string;
  places?: string;
}

/** Does `jib check`, and returns its exit code. */
export async function runCheck(file: string | undefined, options: CheckOptions): Promise<number> {
  const { seed, duration, fps, aspect, junit, report } = options;
  const folder = options.places ?? join(dirname(report?.startsWith("/dev/") ? "." : (report ?? ".")), "jib-places");
  checkOutputs(file, options, folder);
  const settings = loadSettings(options);
  const scripts = withModes(loadScripts(), options.modes);
  const outline = { version: 1 as const, level: {}, settings, fps, duration: duration ?? 1 };
  checkFrames(outline, "--duration");
  const modeSource = options.mode === undefined ? (options.settings ?? "") : "--mode";
  checkModeNames(outline, modeSource, knownModes(scripts));

  const subject = await loadSubject(file, options, folder);
  const plan = { base: { level: subject.level, settings, fps, aspect }, seed, duration };
  const progress = new Progress(`Touring ${subject.name}`);
  const check = await checkLevel(subject, plan, scripts, options, (share) => progress.show(share));
  progress.end();

  const paths = savePlaces(check.places, folder, file);
  const summary = summarize(subject, plan, check, paths, options.modes);
  if (junit) writeFile(junit, junitReport(summary));
  if (report) writeFile(report, htmlReport(summary, subject.survey, check));
  for (const warning of check.warnings) console.error(`warning: ${warning}`);
  console.log(options.json ? JSON.stringify(summary, null, 2) : textReport(summary, report));
  return check.passed ? 0 : 1;
}

function loadSettings({ settings: file, preset, mode }: CheckOptions): SettingsPatch {
  const settings = file === undefined ? {} : parseSettings(readJson(file), file);
  if (preset !== undefined) settings.Preset = preset;
  if (mode !== undefined) settings.DefaultMode = mode;
  checkPitchLimits(settings, file ?? "", "with --preset");
  return settings;
}

/** A tour is long, so an output that cannot be written, or that would replace another file in use, is refused first. */
function checkOutputs(
  file: string | undefined,
  { settings, modes, junit, report }: CheckOptions,
  folder: string,
): void {
  const taken = [file, settings, modes].filter((path) => path !== undefined);
  for (const [flag, path] of Object.entries({
    "--junit": junit,
    "--report": report,
    "--places": placePath(folder, file, 1),
  })) {
    if (path === undefined) continue;
    checkWritable(path);
    if (taken.some((other) => isSameFile(other, path))) {
      throw new InputError(path, "this check already uses that file; name another", flag);
    }
    taken.push(path);
  }
}
