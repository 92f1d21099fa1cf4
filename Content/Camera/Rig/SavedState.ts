// The format of SaveCameraState. Players' save games hold it, so every later release must read this version.
import { ModeOptions } from "../Core/Mode";
import { Triple } from "../Math/Vec";
import { choiceOf, flagOf, listOf, numberOf, numbersOf, Path, recordOf, unlessFaulty } from "../Settings/Checks";
import { textOf, wholeNumberOf } from "../Settings/Checks";
import { Values } from "../Settings/Setting";

export const STATE_VERSION = 1;

/** A longer text is refused unread. */
const MOST_CHARACTERS = 4_000_000;

/** Past this a number is a mistake. Blueprint's handles are 32 bits. */
const LARGEST = 1e12;
const LARGEST_HANDLE = 2 ** 30;

/** What game code pushed, `time` seconds ago. Its points and bounds are in the level's coordinates. */
export interface SavedPush {
  as: "mode" | "layer";
  name: string;
  handle: number;
  time: number;
  options: ModeOptions;
}

/** Where something ranked that a zone, a notify or the setting Layers had pushed. It is not pushed again. */
export interface SavedRank {
  as: SavedPush["as"];
  other: string;
}

/** A rule that is on, or waiting. */
export interface SavedRule {
  /** As `describeRule` gives it. */
  rule: string;
  /** Whether its conditions held, and for how many seconds that had been so. */
  holds: boolean;
  seconds: number;
  /** It had pushed and not released. */
  engaged: boolean;
  /** Seconds since that push, if what it pushed still ran. */
  time?: number;
}

export interface SavedState {
  version: number;
  /** Yaw and pitch, in the world. */
  look: number[];
  zoom: number;
  side: number;
  roll: number;
  parameters: Record<string, number>;
  /** In the order that gives them their ranks again. */
  pushes: (SavedPush | SavedRank | SavedRule)[];
}

type Check<T> = (value: unknown, path: Path) => T;

const amountOf: Check<number> = (value, path) => numberOf(value, path, -LARGEST, LARGEST);
const useOf: Check<SavedPush["as"]> = (value, path) => choiceOf(value, path, ["mode", "layer"]);
const tripleOf: Check<Triple> = (value, path) =>
  numbersOf(value, path, ["x", "y", "z"], -LARGEST, LARGEST) as unknown as Triple;

function each<T>(check: Check<T>): Check<T[]> {
  // A spline may have more points than a setting's list has items.
  return (list, path) => (Array.isArray(list) ? list : listOf(list, path)).map((item, i) => check(item, [...path, i]));
}

const OPTIONS: Record<string, Check<unknown>> = {
  priority: amountOf,
  order: amountOf,
  blendTime: amountOf,
  duration: amountOf,
  restoreView: flagOf,
  targets: each(String),
  points: each(tripleOf),
  bounds(value, path) {
    const { center, size, rotation = [0, 0, 0] } = recordOf(value, path);
    const parts = Object.entries({ center, size, rotation });
    return Object.fromEntries(parts.map(([name, part]) => [name, tripleOf(part, [...path, name])]));
  },
};

/** Names that it does not know are let through, since a later version or a team's mode may have its own. */
function optionsOf(value: unknown, path: Path): ModeOptions {
  const options: Values = { ...recordOf(value, path), carrier: undefined, transient: undefined };
  for (const [name, check] of Object.entries(OPTIONS))
    if (options[name] !== undefined) options[name] = check(options[name], [...path, name]);
  return options;
}

function pushOf(value: unknown, path: Path): SavedPush | SavedRank | SavedRule {
  const values = recordOf(value, path);
  const part = <T>(name: string, check: Check<T>): T => check(values[name], [...path, name]);
  if (values.other !== undefined) return { as: part("as", useOf), other: part("other", textOf) };
  if (values.rule === undefined)
    return {
      as: part("as", useOf),
      name: part("name", textOf),
      handle: part("handle", (handle, at) => wholeNumberOf(handle, at, 1, LARGEST_HANDLE)),
      time: part("time", amountOf),
      options: part("options", optionsOf),
    };
  return {
    rule: part("rule", textOf),
    holds: part("holds", flagOf),
    seconds: part("seconds", amountOf),
    engaged: part("engaged", flagOf),
    time: values.time === undefined ? undefined : part("time", amountOf),
  };
}

function jsonOf(text: string): unknown {
  if (text.length > MOST_CHARACTERS)
    throw new Error(`it has ${text.length} characters, over the limit of ${MOST_CHARACTERS}`);
  try {
    // trim() also takes off a byte order mark.
    return JSON.parse(text.trim());
  } catch {
    throw new Error("it is cut short, or is not what SaveCameraState gave");
  }
}

/** Throws, with the cause, unless `text` is a saved state. A part that cannot be read is left out, with a warning. */
export function parseState(text: string, warn: (message: string) => void): Partial<SavedState> {
  const values = (jsonOf(String(text)) ?? {}) as Values;
  const { version } = values;
  const isLater = typeof version === "number" && version > STATE_VERSION;
  // Preferences and settings have a version too.
  if (!isLater && (version !== STATE_VERSION || !("look" in values)))
    throw new Error("it is not what SaveCameraState gave");
  const report = (fault: string): void => warn(`In the saved camera state, ${fault}`);
  const attempt = <T>(value: unknown, path: Path, check: Check<T>): T | undefined =>
    unlessFaulty(() => check(value, path), report, "The rest is loaded.");
  const part = <T>(name: string, check: Check<T>): T | undefined =>
    isLater && values[name] === undefined ? undefined : attempt(values[name], [name], check);
  if (isLater) {
    if (!["look", "zoom", "parameters", "pushes"].some((name) => name in values))
      throw new Error(`it is version ${version}, and this Jib knows none of its parts; upgrade Jib`);
    warn(
      `The saved camera state is version ${version}, and this Jib reads version ${STATE_VERSION}. What it knows is loaded.`,
    );
  }
  return {
    look: part("look", (look, path) => numbersOf(look, path, ["yaw", "pitch"], -LARGEST, LARGEST)),
    zoom: part("zoom", amountOf),
    side: part("side", amountOf),
    roll: part("roll", amountOf),
    parameters: part("parameters", (all, path) => {
      const entries = Object.entries(recordOf(all, path));
      return Object.fromEntries(entries.map(([name, value]) => [name, attempt(value, [...path, name], numberOf) ?? 0]));
    }),
    pushes: part("pushes", (list, path) =>
      listOf(list, path).flatMap((push, i) => attempt(push, [...path, i], pushOf) ?? []),
    ),
  };
}
