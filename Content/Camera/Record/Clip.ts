import { ModeOptions } from "../Core/Mode";
import { Triple } from "../Math/Vec";
import { Preferences } from "../Settings/Preferences";
import { SettingsPatch } from "../Settings/Table";
import { Call } from "./CallLog";
import { KEPT } from "./KeptCommands";
import { KEPT_SECONDS, RecordedCall, Recording, RECORDING_VERSION, SETTLING, Track } from "./Recording";
import { SettingsChange, SettingsEvent, settingsEvents } from "./settingsEvents";
import { Start } from "./Start";
import { PARAMETERS, TRACKS } from "./Tracks";

/** Sums of frame times drift by less than this many seconds. */
const DRIFT = 1e-7;

/** A recording as the fields of a scenario, and what it takes to find its level. */
export interface Clip {
  scenario: { duration: number; settings?: SettingsPatch; timeline: SettingsEvent[]; recording: Recording };
  /** Where the subject and the camera were, and the world's time at the start. */
  path: Triple[];
  since: number;
}

/** It begins at the first of the `starts`, and `end` is the step after the last. */
export function clipOf(
  read: Map<number, Track>,
  calls: Call[],
  starts: Start[],
  end: number,
  parameterNames: string[],
): Clip {
  const [start] = starts;
  const steps = end - start.step;
  const tracks: Recording["tracks"] = {};
  const parameters: [string, Track][] = [];
  for (const [index, track] of read) {
    const name = TRACKS[index];
    if (index >= PARAMETERS) parameters.push([parameterNames[index - PARAMETERS], track]);
    // What the rig is told stays exact: the arm can take another way over the last digit.
    else tracks[name] = /^(shown|added)\./.test(name) ? rounded(track) : track;
  }
  // The first step only puts the camera in its place.
  for (const name of ["frame.realDelta", "frame.gameDelta"]) tracks[name] = startingAtZero(tracks[name]);
  const deltas = valuesOf(tracks["frame.realDelta"]);
  let leadIn = steps - 1;
  for (let kept = 0; leadIn > 0 && (kept < KEPT_SECONDS - DRIFT || deltas[leadIn + 1] === 0);) kept += deltas[leadIn--];
  let duration = 0;
  const times = deltas.map((dt, step) => (duration += step > leadIn ? dt : 0));

  const due = calls.filter(({ step }) => step < end);
  const stepOf = (call: Call): number => Math.max(0, call.step - start.step);
  const firstTimed = deltas.findIndex((dt) => dt > 0);
  const changeOf = (call: Call): SettingsChange => ({
    at: times[stepOf(call) - 1] ?? 0,
    isFirst: stepOf(call) <= firstTimed,
    edited: call.args[0] as SettingsPatch,
    preferences: call.args[1] as Preferences,
  });
  const changes = due.filter(({ name }) => name === "settings");
  const { settings, events } = settingsEvents(new Map(changes.map((call) => [call, changeOf(call)])));
  // The timeline has the settings. A mark stays for each event of the lead-in, where all are at 0 s, and wherever one
  // came after other calls, which went by the old settings.
  const isMarked = (call: Call, before: Call): boolean =>
    stepOf(call) <= leadIn ? events.has(call) : before.step === call.step && before.name !== call.name;
  const recorded = due
    .filter((call, i) => call.name !== "settings" || isMarked(call, due[i - 1]))
    .map((call): RecordedCall => {
      const { name, handle, clock } = call;
      const args = (name === "settings" ? [] : KEPT[name!]!).map((kind, i) => {
        if (kind !== "options" || call.step > start.step) return call.args[i];
        const options = call.args[i] as ModeOptions;
        return { ...options, age: (options.age ?? 0) + start.clock - clock };
      });
      return { step: stepOf(call), send: [name!, ...args], handle: handle || undefined };
    });
  const unseen = deltas.slice(0, leadIn + 1).reduce((sum, dt) => sum + dt);
  const keyed = starts.filter((each) => each === start || each.seconds - start.seconds + SETTLING <= unseen);
  const recording: Recording = {
    version: RECORDING_VERSION,
    midGame: start.step > 0,
    steps,
    leadIn,
    calls: recorded,
    keyframes: start.step > 0 ? keyed.map((each) => each.keyframe(start.step)) : undefined,
    tracks,
    parameters: Object.fromEntries(parameters),
  };
  return {
    scenario: { duration, settings, timeline: [...events.values()], recording },
    path: ["frame.location", "shown.position"].flatMap((name) => pathOf(tracks, name)),
    since: valuesOf(tracks["game.time"])[0],
  };
}

export function valuesOf(track: Track): number[] {
  return track.flatMap((item) => (Array.isArray(item) ? Array<number>(item[1]).fill(item[0] ?? NaN) : (item ?? NaN)));
}

function pathOf(tracks: Recording["tracks"], name: string): Triple[] {
  const [xs, ys, zs] = ["x", "y", "z"].map((axis) => valuesOf(tracks[`${name}.${axis}`]));
  return xs.map((x, i): Triple => [x, ys[i], zs[i]]).filter((place) => place.every(Number.isFinite));
}

function startingAtZero([first, ...rest]: Track): Track {
  return Array.isArray(first) ? [0, [first[0], first[1] - 1], ...rest] : [0, ...rest];
}

function rounded(track: Track): Track {
  const round = (value: number | null): number => Math.round((value ?? NaN) * 1000) / 1000;
  return track.map((item) => (Array.isArray(item) ? [round(item[0]), item[1]] : round(item)));
}
