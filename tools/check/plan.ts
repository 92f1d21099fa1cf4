// What a command's arguments and flags ask to be run. A run is long, so all that can be refused is refused first.
import { basename } from "node:path";
import { resolveSettings } from "../../Content/Camera/Settings/ResolveSettings";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Scripts } from "../host/Scripts";
import { InputError } from "../io/InputError";
import { readJson } from "../io/read";
import { checkDeclared, knownModes } from "../load/knownModes";
import { loadScenario } from "../load/loadScenario";
import { checkFrames, checkModeNames } from "../sim/parseScenario";
import { checkPitchLimits, parseSettings } from "../sim/parseSettings";
import type { RecordingPlan } from "./checkRecording";
import type { ListedLevel } from "./levelList";
import { stemOf, stemsOf } from "./savePlaces";
import { exportedWith } from "./subject";
import type { TourPlan } from "./tour/Tour";

type Walk = NonNullable<TourPlan["walk"]>;

export interface PlanFlags {
  walk: Walk[];
  seed: number[];
  duration?: number;
  fps: number[];
  settings?: string;
  preset?: SettingsPatch["Preset"][];
  mode?: string;
}

export interface PlannedLevel {
  level: ListedLevel;
  /** `tags` name the values that differ between them. `stem` is what its saved files are named after. */
  tours: { settings: SettingsPatch; fps: number; walk: Walk; seed: number; tags: string[]; stem: string }[];
}

export type PlannedRecording = RecordingPlan & { stem: string };

/** The flags that choose the camera, for each preset that they name. */
interface Choice {
  preset: SettingsPatch["Preset"];
  /** The settings of a run, given those that came with its level or recording. */
  over(own?: SettingsPatch): SettingsPatch;
}

export function choicesOf(flags: PlanFlags, scripts: Scripts): Choice[] {
  const { settings: file, preset: presets = [undefined], mode } = flags;
  const read = file === undefined ? undefined : parseSettings(readJson(file), file);
  return presets.map((preset) => {
    const given = { ...read, ...(preset && { Preset: preset }), ...(mode !== undefined && { DefaultMode: mode }) };
    checkPitchLimits(given, file ?? "", "with --preset");
    checkDeclared(given, scripts, file ?? "");
    // A file replaces them, but for the styles that it lacks: zones and recorded calls still name those.
    const over = (own?: SettingsPatch) =>
      !read ? { ...own, ...given } : own?.Styles ? { ...given, Styles: { ...own.Styles, ...given.Styles } } : given;
    return { preset, over };
  });
}

/** Every combination of the flags that take several values, on each level. */
export async function planTours(levels: ListedLevel[], choices: Choice[], flags: PlanFlags, scripts: Scripts) {
  const { fps: rates, walk: walks, seed: seeds, duration = 1 } = flags;
  const combinations = rates.flatMap((fps) => walks.flatMap((walk) => seeds.map((seed) => ({ fps, walk, seed }))));
  for (const fps of rates) checkFrames({ version: 2, level: {}, fps, duration }, "--duration");
  const stems = stemsOf(levels);
  const modes = knownModes(scripts);
  const planned: PlannedLevel[] = [];
  for (const [i, level] of levels.entries()) {
    const own = await exportedWith(level);
    const tours = choices.flatMap(({ preset, over }) => {
      const settings = over(own.settings);
      const source = flags.mode === undefined ? (flags.settings ?? level.path ?? "") : "--mode";
      checkModeNames({ level: {}, settings }, source, modes);
      checkModeNames({ level: { zones: level.zones ?? own.zones }, settings }, level.name, modes);
      checkDeclared(settings, scripts, level.path ?? "", "settings");
      return combinations.map(({ fps, walk, seed }) => {
        const values = [preset ?? "", `${fps}fps`, walk, `seed${seed}`];
        const tags = values.filter((_, at) => [choices, rates, walks, seeds][at].length > 1);
        return { settings, fps, walk, seed, tags, stem: [stems[i], ...tags].join("-") };
      });
    });
    planned.push({ level, tours });
  }
  return planned;
}

/** Recordings are short, so all are pooled and compared as if they were one level. */
export function planRecordings(files: string[], choices: Choice[], flags: PlanFlags, scripts: Scripts) {
  const source = flags.mode === undefined ? (flags.settings ?? (flags.preset && "--preset")) : "--mode";
  return files.flatMap((file) => {
    const own = loadScenario(file, source === undefined ? { scripts } : {}).scenario.settings;
    return choices.map(({ preset, over }): PlannedRecording => {
      const replacement = source === undefined ? undefined : { file: source, settings: over(own) };
      const level = choices.length > 1 ? `the recordings, with the ${preset} preset` : "the recordings";
      return { file, level, replacement, stem: stemOf(basename(file)) };
    });
  });
}

/** The runs by the names that a baseline knows them under. */
export function namesOf(levels: PlannedLevel[], recordings: PlannedRecording[]) {
  return [
    ...levels.flatMap(({ level, tours }) =>
      tours.map(({ settings }) => ({ level: level.name, preset: resolveSettings(settings).Preset })),
    ),
    ...recordings.map(({ level, file }) => ({ level, preset: "", recording: file })),
  ];
}

const TOUR_FLAGS = ["scale", "up", "spawn", "ignore", "sides", "walk", "seed", "duration", "fps", "aspect"];

/** `given` are the flags that were typed. */
export function refuseTourFlags(given: string[] = []): void {
  const flag = TOUR_FLAGS.find((name) => given.includes(name));
  if (flag) throw new InputError(`--${flag}`, "this flag is about the tour of a level, and only recordings are named");
}
