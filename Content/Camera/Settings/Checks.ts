// The building blocks of the validator. Like Unreal's names, all of them ignore letter case.
import { Values } from "./Setting";

export type Path = readonly (string | number)[];

export type Warn = (message: string) => void;

/** What is wrong, and where. With a misspelt name comes what it could have been. */
export class SettingsFault extends Error {
  constructor(
    readonly path: Path,
    readonly reason: string,
    readonly misspelt?: { given: string; known: readonly string[] },
  ) {
    super(path.length > 0 ? `${placeOf(path)}: ${reason}` : reason);
  }
}

/** With `warn`, as in a running game, a check's fault is reported with its `outcome`. Without it, it throws. */
export function unlessFaulty<T>(check: () => T, warn: Warn | undefined, outcome = ""): T | undefined {
  try {
    return check();
  } catch (fault) {
    if (!warn) throw fault;
    return void warn(`${(fault as Error).message}. ${outcome}`.trim());
  }
}

/** A user's text, short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

export function placeOf(path: Path): string {
  const name = (key: string): string => (/^[\w$]{1,60}$/.test(key) ? key : quote(key));
  return path.map((key, depth) => (typeof key === "number" ? `[${key}]` : (depth ? "." : "") + name(key))).join("");
}

export function show(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return "a list";
  return isRecord(value) ? "an object" : String(value);
}

export function spelling<T extends string>(name: string, known: readonly T[]): T | undefined {
  const wanted = name.trim().toLowerCase();
  return known.find((candidate) => candidate.toLowerCase() === wanted);
}

function mustBe(rule: string, value: unknown, path: Path): SettingsFault {
  return new SettingsFault(path, `must be ${rule}, not ${show(value)}`);
}

/** An object may have this many names of the user's choosing, and a list this many items. */
const MOST_ITEMS = 1000;

export function isRecord(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function recordOf(value: unknown, path: Path): Values {
  if (!isRecord(value)) throw mustBe("an object in { }", value, path);
  return value;
}

/** An object's entries. With `known`, it may have only those names, and they come in their known spelling. */
export function entriesOf(value: unknown, path: Path, known?: readonly string[]): [string, unknown][] {
  const seen = new Set<string>();
  const entries = Object.entries(recordOf(value, path)).filter(([, item]) => item !== undefined);
  return (known ? entries : (listOf(entries, path) as typeof entries)).map(([given, item]) => {
    const name = known ? spelling(given, known) : given;
    if (name === undefined) throw new SettingsFault([...path, given], "unknown name", known && { given, known });
    if (seen.has(name.toLowerCase())) throw new SettingsFault([...path, given], `${name} is given twice`);
    seen.add(name.toLowerCase());
    return [name, item];
  });
}

export type PartChecks<T> = { [Part in keyof T]-?: (value: unknown, path: Path) => T[Part] };

/** An object that may have these parts and no others. Whether one is missing is for the caller to check. */
export function partsOf<T>(value: unknown, path: Path, checks: PartChecks<T>): T {
  const parts = entriesOf(value, path, Object.keys(checks));
  const checked = parts.map(([name, part]) => [name, checks[name as keyof T](part, [...path, name])]);
  return Object.fromEntries(checked);
}

export function listOf(value: unknown, path: Path): unknown[] {
  if (!Array.isArray(value)) throw mustBe("a list in [ ]", value, path);
  if (value.length <= MOST_ITEMS) return Array.from(value);
  throw new SettingsFault(path, `has ${value.length} items, over the limit of ${MOST_ITEMS}`);
}

export function numberOf(value: unknown, path: Path, min = -Number.MAX_VALUE, max = Number.MAX_VALUE): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw mustBe("a number", value, path);
  if (value < min) throw mustBe(`at least ${min}`, value, path);
  if (value > max) throw mustBe(`at most ${max}`, value, path);
  return value;
}

export function wholeNumberOf(value: unknown, path: Path, min?: number, max?: number): number {
  if (!Number.isInteger(numberOf(value, path, min, max))) throw mustBe("a whole number", value, path);
  return value as number;
}

/** A list of numbers, one for each name. */
export function numbersOf(value: unknown, path: Path, names: readonly string[], min?: number, max?: number): number[] {
  if (Array.isArray(value) && value.length === names.length)
    return Array.from(value, (item, i) => numberOf(item, [...path, i], min, max));
  throw new SettingsFault(path, `must be a list of ${names.length} numbers, [${names.join(", ")}]`);
}

export function flagOf(value: unknown, path: Path): boolean {
  if (typeof value !== "boolean") throw mustBe("true or false", value, path);
  return value;
}

export function textOf(value: unknown, path: Path): string {
  if (typeof value !== "string") throw mustBe("text in double quotes", value, path);
  if (value === "") throw new SettingsFault(path, "must not be empty");
  return value;
}

export function choiceOf<T extends string>(value: unknown, path: Path, known: readonly T[]): T {
  const given = typeof value === "string" ? value : "";
  const chosen = spelling(given, known);
  if (chosen !== undefined) return chosen;
  throw new SettingsFault(path, `must be one of ${known.join(", ")}, not ${show(value)}`, { given, known });
}
