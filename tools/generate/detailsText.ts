import type { Triple } from "../../Content/Camera/Math/Vec";
import { changeRow, modeSettingRows, tickOf } from "../../Content/Camera/Settings/Details";
import { upgradeSettings } from "../../Content/Camera/Settings/ResolveSettings";
import type { Fields, Group, Setting } from "../../Content/Camera/Settings/Setting";
import type { Change } from "../../Content/Camera/Settings/Style";
import { SETTINGS, type SettingsPatch } from "../../Content/Camera/Settings/Table";

type Values = Record<string, unknown>;

/**
 * The line that pastes onto CameraSettings in Unreal's Details panel. A paste assigns only the fields that it names,
 * so all are named, but for StyleAssets: nothing of an older tuning stays.
 */
export function detailsText(edits: SettingsPatch): string {
  const { Styles = {}, Layers = [], ModeSettings = {} } = edits;
  const styles = Object.entries(Styles).map(([name, changes]) =>
    struct({ Name: quoted(name), Changes: list(changes.map(change)) }),
  );
  const numbers = modeSettingRows(ModeSettings).map(({ Name, Value }) =>
    struct({ Name: quoted(Name), Value: decimal(Value) }),
  );
  return struct({
    ...members(SETTINGS, upgradeSettings(edits) as Values),
    Styles: list(styles),
    Layers: list(Layers.map(quoted)),
    ModeSettings: list(numbers),
  });
}

function members(fields: Fields, edits: Values = {}): Record<string, string> {
  const entries = Object.entries(fields).flatMap(([name, field]) => {
    const tick = tickOf(name, field);
    return [[name, member(field, edits[name])], ...(tick ? [[tick, flag(edits[name] !== undefined)]] : [])];
  });
  return Object.fromEntries(entries);
}

function member(field: Setting | Group, edited: unknown): string {
  if (field.kind === "group") return struct(members(field.fields, edited as Values));
  const value = edited ?? field.initial;
  switch (field.kind) {
    case "number":
      return decimal(value as number);
    case "integer":
    case "choice":
      return String(value);
    case "channel":
      return `TraceTypeQuery${(value as number) + 1}`;
    case "flag":
      return flag(value);
    case "vector":
      return list((value as Triple).map((part, axis) => `${"XYZ"[axis]}=${decimal(part)}`));
    case "text":
      return quoted(value as string);
  }
}

function change(given: Change): string {
  const { Parameter, UseCurve, Value, Smoothing, keys, ...choices } = changeRow(given);
  const Keys = list(keys.map(([signal, value]) => struct({ Time: decimal(signal), Value: decimal(value) })));
  return struct({
    ...choices,
    Parameter: quoted(Parameter),
    UseCurve: flag(UseCurve),
    Value: decimal(Value),
    Curve: struct({ EditorCurveData: struct({ Keys }) }),
    Smoothing: decimal(Smoothing),
  });
}

/** Unreal writes an empty array as nothing at all. */
const list = (items: string[]): string => (items.length > 0 ? `(${items.join(",")})` : "");
const struct = (values: Record<string, string>): string => list(Object.entries(values).map((pair) => pair.join("=")));
const flag = (value: unknown): string => (value ? "True" : "False");
const quoted = (text: string): string => JSON.stringify(text);

/** As Unreal writes numbers. It does not read exponents. */
const decimal = (value: number): string => value.toFixed(6);
