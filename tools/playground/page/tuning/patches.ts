import { spelling } from "../../../../Content/Camera/Settings/Checks";

export type Path = readonly string[];
type Values = Record<string, unknown>;

const isGroup = (value: unknown): value is Values => typeof value === "object" && !!value && !Array.isArray(value);

/** A file may have a team's names in any letter case. */
const keyIn = (values: object, name: string) => spelling(name, Object.keys(values));

export function valueAt(values: unknown, path: Path): unknown {
  return path.reduce((inner, name) => (isGroup(inner) ? inner[keyIn(inner, name) ?? ""] : undefined), values);
}

/** A copy with one value changed. Undefined removes it, and the groups that it leaves empty. */
export function withValue<T extends object>(values: T, [name, ...rest]: Path, value: unknown): T {
  const inner = rest.length ? withValue((valueAt(values, [name]) ?? {}) as Values, rest, value) : value;
  const key = keyIn(values, name) ?? name;
  const changed: Values = { ...values, [key]: inner };
  if (inner === undefined || (isGroup(inner) && !Object.keys(inner).length)) delete changed[key];
  return changed as T;
}

/** The calls of `withValue` that turn one patch into another. */
export function differences(from: unknown, to: unknown, path: Path = []): [Path, unknown][] {
  const groups = [from, to].filter(isGroup);
  if (!groups.length) return JSON.stringify(from) === JSON.stringify(to) ? [] : [[path, to]];
  const names = new Set(groups.flatMap(Object.keys));
  return [...names].flatMap((name) => differences(valueAt(from, [name]), valueAt(to, [name]), [...path, name]));
}
