import { Keys } from "../Math/Easing";
import {
  choiceOf,
  flagOf,
  listOf,
  numberOf,
  numbersOf,
  PartChecks,
  partsOf,
  Path,
  SettingsFault,
  spelling,
  textOf,
  unlessFaulty,
  Warn,
} from "./Checks";
import { fieldNamed, FIELDS, StyleField, tooltipOf } from "./FieldTable";

/** Blueprints store these three lists by position: append only. */
export const OPERATIONS = ["Set", "Add", "Scale"] as const;

/** What a style can change, with its tooltip. */
export const STYLE_FIELDS = Object.fromEntries(
  FIELDS.flatMap((field) => (field.style ? [[field.style, tooltipOf(field)]] : [])),
) as Record<StyleField, string>;

/** What a change can go by. Any other name is a parameter of the game's, or a gameplay tag. */
export const SIGNALS = {
  Pitch: "The player's pitch. Unit: degrees.",
  Speed: "The subject's level speed over the ground that it stands on. Unit: cm/s.",
  VerticalSpeed: "The subject's speed upward. Unit: cm/s.",
  Time: "The time since the style was pushed. Unit: s.",
  Crouched: "1 while the subject is crouched, else 0.",
  Falling: "1 while the subject is in the air, else 0.",
  Swimming: "1 while the subject swims, else 0.",
  Aiming: "1 while the player aims, else 0.",
};

export type Operation = (typeof OPERATIONS)[number];
export type { StyleField };
export type Signal = keyof typeof SIGNALS;

export const STYLE_FIELD_NAMES = Object.keys(STYLE_FIELDS) as StyleField[];
export const SIGNAL_NAMES = Object.keys(SIGNALS) as Signal[];

/** The largest size of a value or a key, and the longest smoothing in seconds. */
export const LARGEST_VALUE = 1_000_000;
export const LONGEST_SMOOTHING = 60;

/** One line of a style. It has one of `Set`, `Add` and `Scale`, and either `Value` or `Keys`. */
export interface Change extends Partial<Record<Operation, StyleField>> {
  Value?: number;
  /** A signal, a parameter or a gameplay tag. With `Value`, it is the change's weight, from 0 to 1. */
  By?: string;
  /** The value along the signal: straight between keys, level past the ends. */
  Keys?: Keys;
  /** It starts and ends each span between two keys at rest. */
  Ease?: boolean;
  /** Seconds that the signal takes to settle. */
  Smoothing?: number;
}

export type Styles = Record<string, readonly Change[]>;

export function operationOf(change: Change): Operation {
  return OPERATIONS.find((operation) => change[operation]) as Operation;
}

export function fieldOf(change: Change): StyleField {
  return change[operationOf(change)] as StyleField;
}

/** Such a style must be pushed with points. */
export function isPlaced(changes: readonly Change[]): boolean {
  return changes.some((change) => fieldOf(change) === "Placed" && !change.Scale && change.Value !== 0);
}

const checkField = (value: unknown, path: Path): StyleField => choiceOf(value, path, STYLE_FIELD_NAMES);

const PARTS: PartChecks<Change> = {
  Set: checkField,
  Add: checkField,
  Scale: checkField,
  Value: (value, path) => numberOf(value, path, -LARGEST_VALUE, LARGEST_VALUE),
  By: checkSignal,
  Keys: checkKeys,
  Ease: flagOf,
  Smoothing: (value, path) => numberOf(value, path, 0, LONGEST_SMOOTHING),
};

export function checkSignal(value: unknown, path: Path): string {
  return spelling(textOf(value, path), SIGNAL_NAMES) ?? textOf(value, path);
}

/** `input` is what the keys run along. */
export function checkKeys(value: unknown, path: Path, input = "signal"): Keys {
  const keys = listOf(value, path).map(
    (key, i) => numbersOf(key, [...path, i], [input, "value"], -LARGEST_VALUE, LARGEST_VALUE) as [number, number],
  );
  if (keys.length === 0) throw new SettingsFault(path, "must not be empty");
  const late = keys.findIndex(([at], i) => i > 0 && at <= keys[i - 1][0]);
  if (late < 0) return keys;
  const reason = `the keys must be sorted by rising ${input}, but ${keys[late][0]} comes after ${keys[late - 1][0]}`;
  throw new SettingsFault([...path, late], reason);
}

function checkChange(value: unknown, path: Path): Change {
  const change = partsOf(value, path, PARTS);
  if (OPERATIONS.filter((operation) => change[operation]).length !== 1)
    throw new SettingsFault(path, "needs exactly one of Set, Add and Scale");
  if ((change.Value === undefined) === (change.Keys === undefined))
    throw new SettingsFault(path, "needs either Value or Keys");
  if (change.Keys && !change.By) throw new SettingsFault(path, "has Keys, so it needs By: the signal that they follow");
  if (change.Ease && !change.Keys) throw new SettingsFault(path, "has Ease, so it needs Keys to ease between");
  if (change.Scale === "Yaw" || change.Scale === "Pitch")
    throw new SettingsFault([...path, "Scale"], `${change.Scale} is an angle: use Set to hold it, or Add to swing it`);
  if (change.Value !== undefined) checkRange(change, change.Value, [...path, "Value"]);
  change.Keys?.forEach((key, i) => checkRange(change, key[1], [...path, "Keys", i]));
  return change;
}

/** The values that a change may have: any other is outside its field's range, whatever lies beneath. */
export function valueRange(change: Change): [number, number] {
  const { min, max } = fieldNamed(fieldOf(change));
  if (change.Scale || min === undefined || max === undefined) return [-Infinity, Infinity];
  return change.Set ? [min, max] : [min - max, max - min];
}

function checkRange(change: Change, value: number, path: Path): void {
  const { style, about } = fieldNamed(fieldOf(change));
  const [least, most] = valueRange(change);
  if (value < least || value > most)
    throw new SettingsFault(path, `${style} must be from ${least} to ${most}, not ${value}. ${about.slice(0, -1)}`);
}

/** With `warn`, a faulty style changes nothing. */
export function checkStyle(name: string, changes: unknown, warn?: Warn): Change[] {
  const check = () => listOf(changes, ["Styles", name]).map((change, i) => checkChange(change, ["Styles", name, i]));
  return unlessFaulty(check, warn, "The style is skipped.") ?? [];
}
