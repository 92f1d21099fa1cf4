import { isRecord, spelling } from "../../../../Content/Camera/Settings/Checks";
import type { DeclaredSettings } from "../../../../Content/Camera/Settings/DeclaredSettings";
import { Values } from "../../../../Content/Camera/Settings/Setting";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";

export type Path = readonly string[];
/** A value and where it goes. Undefined removes what is there, and an empty path replaces everything. */
export type Edit = [Path, unknown];

/** A file may have a team's names in any letter case. */
const keyIn = (values: object, name: string) => spelling(name, Object.keys(values));

export function valueAt(values: unknown, path: Path): unknown {
  return path.reduce((inner, name) => (isRecord(inner) ? inner[keyIn(inner, name) ?? ""] : undefined), values);
}

/** A copy with one value changed. Undefined removes it, and the groups that it leaves empty. */
export function withValue<T extends object>(values: T, [name, ...rest]: Path, value: unknown): T {
  const inner = rest.length ? withValue((valueAt(values, [name]) ?? {}) as Values, rest, value) : value;
  const key = keyIn(values, name) ?? name;
  const changed: Values = { ...values, [key]: inner };
  if (inner === undefined || (isRecord(inner) && !Object.keys(inner).length)) delete changed[key];
  return changed as T;
}

export function withChanges<T extends object>(values: T, changes: readonly Edit[]): T {
  return changes.reduce((all, [path, value]) => (path.length ? withValue(all, path, value) : (value as T)), values);
}

/** The mode settings that no loaded mode declares. */
export function undeclared({ ModeSettings = {} }: SettingsPatch, declared: readonly DeclaredSettings[]): Path[] {
  return Object.entries(ModeSettings)
    .flatMap(([group, numbers]) => Object.keys(numbers).map((name) => [group, name]))
    .filter((path) => !declared.some(({ name, fields }) => valueAt({ [name]: fields }, path)))
    .map((path) => ["ModeSettings", ...path]);
}

/** Such as "the change to FieldOfView and Shoulder.Side". */
export function nameChanges(changes: readonly Edit[]): string {
  return `the change to ${listNames(changes.map(([path]) => path.join(".")))}`;
}

/** The first few, and how many more. */
export function listNames(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(
    names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names,
  );
}

/** The calls of `withValue` that turn one patch into another. */
export function differences(from: unknown, to: unknown, path: Path = []): Edit[] {
  const groups = [from, to].filter(isRecord);
  if (!groups.length) return JSON.stringify(from) === JSON.stringify(to) ? [] : [[path, to]];
  const names = new Set(groups.flatMap(Object.keys));
  return [...names].flatMap((name) => differences(valueAt(from, [name]), valueAt(to, [name]), [...path, name]));
}
