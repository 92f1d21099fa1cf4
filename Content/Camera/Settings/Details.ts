// How settings and styles are laid out in the Details panel, for the generator and the bridge alike.
import { ModeSettings } from "./DeclaredSettings";
import { Group, Setting } from "./Setting";
import { Change, Operation, operationOf, SIGNAL_NAMES, StyleField } from "./Style";

/** The override tick beside a field. A preset is what ticks override, so it has none. */
export function tickOf(name: string, field: Setting | Group): string | undefined {
  return field.kind === "group" || name === "Preset" ? undefined : `bOverride_${name}`;
}

/** The values of EJibSignal. */
export const BY_OPTIONS: readonly string[] = ["Nothing", "Parameter", ...SIGNAL_NAMES, "GameplayTag"];

/** A tag goes in as text, as a parameter does: a tag field would drop one that the project has not registered. */
export function signalRow(name: string | undefined): { By: string; Parameter: string } {
  if (name === undefined) return { By: "Nothing", Parameter: "" };
  return SIGNAL_NAMES.some((signal) => signal === name)
    ? { By: name, Parameter: "" }
    : { By: "Parameter", Parameter: name };
}

/** An FJibChange, with its choices by name and its curve as keys. */
export interface ChangeRow {
  Operation: Operation;
  Field: StyleField;
  By: string;
  Parameter: string;
  UseCurve: boolean;
  Value: number;
  Ease: boolean;
  Smoothing: number;
  keys: NonNullable<Change["Keys"]>;
}

/** The change must have passed the validator. */
export function changeRow(change: Change): ChangeRow {
  const { By, Keys, Value = 0, Ease = false, Smoothing = 0 } = change;
  const operation = operationOf(change);
  return {
    Operation: operation,
    Field: change[operation] as StyleField,
    ...signalRow(By),
    UseCurve: !!Keys,
    Value,
    Ease,
    Smoothing,
    keys: Keys ?? [],
  };
}

/** A list of FJibModeSetting. */
export function modeSettingRows(groups: ModeSettings): { Name: string; Value: number }[] {
  return Object.entries(groups).flatMap(([group, numbers]) =>
    Object.entries(numbers).map(([name, Value]) => ({ Name: `${group}.${name}`, Value })),
  );
}
