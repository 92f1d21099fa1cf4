import { clamp } from "../Math/Scalar";
import { entriesOf, numberOf, spelling } from "./Checks";
import { amount, Setting } from "./Setting";

/** The numbers that a designer has given a team's own settings: by group, then by name. */
export type ModeSettings = Record<string, Readonly<Record<string, number>>>;

export interface Declaration {
  default: number;
  min: number;
  max: number;
  unit?: string;
  tooltip: string;
}

/** A group of a team's own settings. Export it from a mode module, and designers can tune it. */
export class DeclaredSettings<Name extends string = string> {
  /** The tools bundle a module with its own copy of this class, so `instanceof` would not know it. */
  readonly kind = "declared";
  private readonly resolved = new WeakMap<object, Record<Name, number>>();

  constructor(
    readonly name: string,
    readonly fields: Readonly<Record<Name, Setting<number>>>,
  ) {}

  /** The values in effect: the designer's, held to their ranges, or else the defaults. */
  of({ ModeSettings }: { readonly ModeSettings: ModeSettings }): Readonly<Record<Name, number>> {
    let values = this.resolved.get(ModeSettings);
    if (!values) this.resolved.set(ModeSettings, (values = this.resolve(ModeSettings)));
    return values;
  }

  private resolve(all: ModeSettings): Record<Name, number> {
    const given = named(all, this.name) ?? {};
    const entries = Object.entries<Setting<number>>(this.fields).map(([name, { initial, min = 0, max = 0 }]) => [
      name,
      clamp(named(given, name) ?? initial, min, max),
    ]);
    return Object.fromEntries(entries);
  }
}

function named<T>(values: Readonly<Record<string, T>>, name: string): T | undefined {
  const key = spelling(name, Object.keys(values));
  return key === undefined ? undefined : values[key];
}

/** Declares numbers for designers to tune, under `ModeSettings`. Throws if a default is outside its range. */
export function declareSettings<Name extends string>(
  group: string,
  declarations: Record<Name, Declaration>,
): DeclaredSettings<Name> {
  const fields = Object.entries<Declaration>(declarations).map(([name, { min, max, unit = "", tooltip, ...rest }]) => {
    const at = (part: string): string[] => [group, name, part];
    const initial = numberOf(rest.default, at("default"), numberOf(min, at("min")), numberOf(max, at("max")));
    return [name, amount(initial, min, max, unit, tooltip)];
  });
  return new DeclaredSettings(group, Object.fromEntries(fields));
}

export function isDeclared(value: unknown): value is DeclaredSettings {
  return (value as DeclaredSettings | undefined)?.kind === "declared";
}

/** Throws a SettingsFault for the first fault. Names and ranges are known only once the modules are `declared`. */
export function checkModeSettings(value: unknown, declared?: readonly Omit<DeclaredSettings, "of">[]): ModeSettings {
  const groupNames = declared?.map(({ name }) => name);
  const groups = entriesOf(value, ["ModeSettings"], groupNames).map(([group, numbers]) => {
    const fields = declared?.find(({ name }) => name === group)?.fields;
    const checked = entriesOf(numbers, ["ModeSettings", group], fields && Object.keys(fields)).map(([name, number]) => [
      name,
      numberOf(number, ["ModeSettings", group, name], fields?.[name].min, fields?.[name].max),
    ]);
    return [group, Object.fromEntries(checked)];
  });
  return Object.fromEntries(groups);
}
