import { BUILT_IN_MODES } from "../../Content/Camera/Rig/BuiltIn";
import { quote } from "../../Content/Camera/Settings/Checks";
import { checkVersion } from "../../Content/Camera/Settings/CheckSettings";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { InputError } from "../io/InputError";
import { LIMITS } from "../io/limits";
import { checkPushes } from "./checkPushes";
import { checkNames } from "./checkNames";
import { isRecord, nearest, respeller } from "./fields";
import { mergeSettings } from "./mergeSettings";
import { checkedIn, checkPitchLimits } from "./parseSettings";
import { checkRecording, checkRecordingVersion } from "./replay/recordingSchema";
import { DEFAULT_FPS, type Scenario, type Stance, type TimelineEvent } from "./Scenario";
import { HELD, SCENARIO } from "./scenarioSchema";
import { upgradeScenario } from "./upgradeScenario";
import { validate } from "./validate";

const HELD_NAMES = Object.keys(HELD);
/** Fields that mean nothing without one of some others. */
const COMPANIONS = Object.entries({
  order: ["layer", "notifyLayer"],
  priority: ["mode", "layer"],
  restoreView: ["mode", "layer"],
  carrier: ["points", "bounds"],
  bounds: ["mode", "layer"],
  socket: ["subject"],
});
const respellMode = respeller(Object.keys(BUILT_IN_MODES));

/** Reads a scenario. Without `readSettings`, its `settings` cannot be the path of a file. */
export function parseScenario(json: unknown, file: string, readSettings?: (path: string) => SettingsPatch): Scenario {
  // First, because a newer file has fields that would be taken for misspellings.
  if (isRecord(json)) {
    const key = Object.keys(json).find((name) => /^version$/i.test(name.trim())) ?? "version";
    checkedIn(file, "", () => checkVersion(json[key], [key]));
    checkRecordingVersion(json.recording, file);
  }
  const { settings, ...rest } = validate(SCENARIO, json, file);
  delete rest.$schema;
  const scenario = rest as Scenario;
  if (typeof settings === "string") {
    if (!readSettings) throw new InputError(file, "another file cannot be opened from here; paste it in", "settings");
    // A file means the same here as in the game.
    scenario.settings = { ...readSettings(settings), version: 2 };
  } else if (settings) scenario.settings = settings;
  upgradeScenario(scenario);

  checkRecording(scenario, file);
  checkFrames(scenario, file);
  checkPitchLimits(scenario.settings ?? {}, file, "settings");
  checkStance(scenario.character ?? {}, file, "character");
  scenario.timeline?.forEach((event, index) => {
    checkEvent(event, file, `timeline[${index}]`);
    respell(event);
  });
  scenario.level.zones?.forEach(respell);
  checkPushes(scenario, file);
  checkSequence(scenario, file);
  checkNames(scenario, file);
  return scenario;
}

export function checkFrames({ fps, frameTimes, duration }: Scenario, file: string): void {
  if (fps && frameTimes) throw new InputError(file, "give either fps or frameTimes, not both", "frameTimes");
  if (frameTimes?.length === 0) throw new InputError(file, "must not be empty", "frameTimes");
  const rate = frameTimes ? frameTimes.length / frameTimes.reduce((sum, time) => sum + time) : (fps ?? DEFAULT_FPS);
  const frames = Math.round(duration * rate);
  if (frames > LIMITS.frames) {
    throw new InputError(file, `${duration} s makes ${frames} frames, over the limit of ${LIMITS.frames}`, "duration");
  }
}

/** Apart from parsing, since which modes exist depends on the modules that are loaded. */
export function checkModeNames(
  { level, settings, timeline = [] }: Pick<Scenario, "level" | "settings" | "timeline">,
  file: string,
  modes: readonly string[],
): void {
  const patches = [settings, ...timeline.flatMap((event) => [event.settings, event.loadSettings])];
  const known = [...new Set([...modes, ...patches.flatMap((patch) => Object.keys(patch?.Styles ?? {}))])];
  const lowered = new Set(known.map((name) => name.toLowerCase()));
  const check = (name: string | null | undefined, place: string) => {
    if (!name || lowered.has(name.toLowerCase())) return;
    const guess = nearest(name, known);
    const hint = guess
      ? `did you mean ${quote(guess)}?`
      : "add a style of that name to Styles, or load your own mode with --modes.";
    throw new InputError(file, `unknown mode ${quote(name)}; ${hint} The known modes are ${known.join(", ")}`, place);
  };
  const checkPatch = (patch: SettingsPatch | undefined, place: string) => {
    check(patch?.DefaultMode, `${place}.DefaultMode`);
    patch?.Layers?.forEach((name, index) => check(name, `${place}.Layers[${index}]`));
    patch?.Rules?.forEach((rule, index) => {
      for (const use of ["Mode", "Layer"] as const) check(rule[use], `${place}.Rules[${index}].${use}`);
    });
    patch?.Transitions?.forEach((transition, index) => {
      for (const end of ["From", "To"] as const) check(transition[end], `${place}.Transitions[${index}].${end}`);
    });
  };
  checkPatch(settings, "settings");
  level.zones?.forEach((zone, index) => {
    for (const field of ["mode", "layer"] as const) check(zone[field], `level.zones[${index}].${field}`);
  });
  timeline.forEach((event, index) => {
    for (const field of ["mode", "layer", "notifyLayer"] as const) check(event[field], `timeline[${index}].${field}`);
    for (const field of ["settings", "loadSettings"] as const) checkPatch(event[field], `timeline[${index}].${field}`);
  });
}

function checkStance({ up, planet }: Stance, file: string, place: string): void {
  if (up && planet) throw new InputError(file, "give either up or planet, not both", `${place}.planet`);
}

function checkEvent(event: TimelineEvent, file: string, place: string): void {
  checkStance(event, file, place);
  for (const [name, needed] of COMPANIONS) {
    if (name in event && !needed.some((other) => other in event))
      throw new InputError(file, `it goes with ${needed.join(" or ")}, in the same event`, `${place}.${name}`);
  }
  const held = HELD_NAMES.find((name) => name in event);
  if (held && !event.for) {
    throw new InputError(
      file,
      `${held} is held, so it needs "for": the seconds that it lasts, above 0`,
      `${place}.for`,
    );
  }
}

/** Gives a built-in mode's name its own letter case. */
function respell(push: Pick<TimelineEvent, "mode" | "layer">): void {
  if (push.mode) push.mode = respellMode(push.mode);
  if (push.layer) push.layer = respellMode(push.layer);
}

/** The events that share each `at`, with their places in the timeline, in the order of play. */
function moments(timeline: readonly TimelineEvent[]): [number, TimelineEvent][][] {
  const byTime = new Map<number, [number, TimelineEvent][]>();
  for (const entry of timeline.entries()) {
    const { at, settings, loadSettings, target, lockOn, mode } = entry[1];
    if (!settings && !loadSettings && !lockOn && !mode && target === undefined) continue;
    if (!byTime.has(at)) byTime.set(at, []);
    byTime.get(at)!.push(entry);
  }
  return [...byTime].sort(([a], [b]) => a - b).map(([, events]) => events);
}

/** The rules that depend on what came before. Events at one moment may come in any order. */
function checkSequence({ settings: initial = {}, timeline = [] }: Scenario, file: string): void {
  let merged = initial;
  let hasTarget = false;
  for (const events of moments(timeline)) {
    for (const [, { settings, loadSettings, target, lockOn }] of events) {
      if (loadSettings) merged = loadSettings;
      if (settings) merged = mergeSettings(merged, settings);
      if (lockOn) hasTarget = true;
      if (target !== undefined) hasTarget = target !== null;
    }
    for (const [index, { settings = {}, loadSettings, mode }] of events) {
      if (loadSettings) checkPitchLimits(loadSettings, file, `timeline[${index}].loadSettings`);
      if ("PitchMin" in settings || "PitchMax" in settings || "Preset" in settings) {
        checkPitchLimits(merged, file, `timeline[${index}].settings`);
      }
      if (mode === "LockOn" && !hasTarget) {
        throw new InputError(file, "LockOn needs a target, [x, y, z], here or earlier", `timeline[${index}].target`);
      }
    }
  }
}
