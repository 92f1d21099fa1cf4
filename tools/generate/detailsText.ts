import type { Keys } from "../../Content/Camera/Math/Easing";
import type { Triple } from "../../Content/Camera/Math/Vec";
import { changeRow, modeSettingRows, tickOf } from "../../Content/Camera/Settings/Details";
import { ruleRow, transitionRow } from "../../Content/Camera/Settings/RuleRows";
import type { Rule } from "../../Content/Camera/Settings/Rules";
import type { Fields, Group, Setting } from "../../Content/Camera/Settings/Setting";
import type { Change } from "../../Content/Camera/Settings/Style";
import { SETTINGS, type SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Transition } from "../../Content/Camera/Settings/Transitions";

type Values = Record<string, unknown>;

/**
 * The line that pastes onto CameraSettings in Unreal's Details panel. A paste assigns only the fields that it names,
 * so all are named, but for StyleAssets: nothing of an older tuning stays.
 */
export function detailsText(edits: SettingsPatch): string {
  const { Styles = {}, Layers = [], Rules = [], Transitions = [], ModeSettings = {} } = edits;
  const styles = Object.entries(Styles).map(([name, changes]) =>
    struct({ Name: quoted(name), Changes: list(changes.map(change)) }),
  );
  const numbers = modeSettingRows(ModeSettings).map(({ Name, Value }) =>
    struct({ Name: quoted(Name), Value: decimal(Value) }),
  );
  return struct({
    ...members(SETTINGS, edits as Values),
    Styles: list(styles),
    Layers: list(Layers.map(quoted)),
    Rules: list(Rules.map(rule)),
    Transitions: list(Transitions.map(transition)),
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
  const { Parameter, UseCurve, Value, Ease, Smoothing, keys, ...choices } = changeRow(given);
  return struct({
    ...choices,
    Parameter: quoted(Parameter),
    UseCurve: flag(UseCurve),
    Value: decimal(Value),
    Curve: curve(keys),
    Ease: flag(Ease),
    Smoothing: decimal(Smoothing),
  });
}

function rule(given: Rule): string {
  const { Name, Use, When, Priority, Delay, Hold } = ruleRow(given);
  const conditions = When.map((row) =>
    struct({
      Signal: row.Signal,
      Parameter: quoted(row.Parameter),
      bOverride_Above: flag(row.bOverride_Above),
      Above: decimal(row.Above),
      bOverride_Below: flag(row.bOverride_Below),
      Below: decimal(row.Below),
    }),
  );
  const waits = { Delay: decimal(Delay), Hold: decimal(Hold) };
  return struct({ Name: quoted(Name), Use, When: list(conditions), Priority: String(Priority), ...waits });
}

function transition(given: Transition): string {
  const { From, To, bOverride_Time, Time, Curve, keys } = transitionRow(given);
  const time = { bOverride_Time: flag(bOverride_Time), Time: decimal(Time) };
  return struct({ From: quoted(From), To: quoted(To), ...time, Curve, CustomCurve: curve(keys) });
}

function curve(keys: Keys): string {
  const rows = keys.map(([input, value]) => struct({ Time: decimal(input), Value: decimal(value) }));
  return struct({ EditorCurveData: struct({ Keys: list(rows) }) });
}

/** Unreal writes an empty array as nothing at all. */
const list = (items: string[]): string => (items.length > 0 ? `(${items.join(",")})` : "");
const struct = (values: Record<string, string>): string => list(Object.entries(values).map((pair) => pair.join("=")));
const flag = (value: unknown): string => (value ? "True" : "False");
const quoted = (text: string): string => JSON.stringify(text);

/** As Unreal writes numbers. It does not read exponents. */
const decimal = (value: number): string => value.toFixed(6);
