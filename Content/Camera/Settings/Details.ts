// How settings are laid out in the Details panel. LoadSettings, the text to paste and the starter styles all write this.
import { EASING_NAMES, Keys } from "../Math/Easing";
import { Triple } from "../Math/Vec";
import { Condition, pushedBy, Rule } from "./Rules";
import { Fields, Group, Setting, Values } from "./Setting";
import { Change, fieldOf, operationOf, OPERATIONS, SIGNAL_NAMES, STYLE_FIELD_NAMES } from "./Style";
import { SETTINGS, SettingsPatch } from "./Table";
import { Transition } from "./Transitions";

/** The values of EJibSignal, of EJibRuleUse and of EJibEasing. */
export const BY_OPTIONS: readonly string[] = ["Nothing", "Parameter", ...SIGNAL_NAMES, "GameplayTag"];
export const RULE_USES = ["Mode", "Layer"] as const;
export const CURVE_OPTIONS = [...EASING_NAMES, "Custom"] as const;

/** What a condition's limit shows while it is not ticked. */
const SWITCH_LIMIT = 0.5;

/** An integer or the value of an enum, with the text that Unreal writes for it. */
export class Whole {
  constructor(
    readonly value: number,
    readonly text = String(value),
  ) {}
}

/** The value of one of the engine's properties: a struct is its members by name, and a plain number a double. */
export type Detail = number | boolean | string | Whole | Members | readonly (string | Members)[];
export type Members = { readonly [name: string]: Detail };

/** The override tick beside a field. A preset is what ticks override, so it has none. */
export function tickOf(name: string, field: Setting | Group): string | undefined {
  return field.kind === "group" || name === "Preset" ? undefined : `bOverride_${name}`;
}

/** All of FS_CameraSettings but for StyleAssets. The settings must have passed the validator. */
export function settingsDetails(edits: SettingsPatch): Members {
  const { Styles = {}, Layers = [], Rules = [], Transitions = [], ModeSettings = {} } = edits;
  return {
    ...tableDetails(SETTINGS, edits),
    Styles: Object.entries(Styles).map(([name, changes]) => styleDetails(name, changes)),
    Layers,
    Rules: Rules.map(ruleDetails),
    Transitions: Transitions.map(transitionDetails),
    ModeSettings: Object.entries(ModeSettings).flatMap(([group, numbers]) =>
      Object.entries(numbers).map(([name, Value]) => ({ Name: `${group}.${name}`, Value })),
    ),
  };
}

export function styleDetails(Name: string, changes: readonly Change[]): Members {
  return { Name, Changes: changes.map(changeDetails) };
}

export function changeDetails(change: Change): Members {
  const { By, Keys, Value = 0, Ease = false, Smoothing = 0 } = change;
  return {
    Operation: choose(OPERATIONS, operationOf(change)),
    Field: choose(STYLE_FIELD_NAMES, fieldOf(change)),
    ...signalDetails("By", By),
    UseCurve: !!Keys,
    Value,
    Curve: curveDetails(Keys),
    Ease,
    Smoothing,
  };
}

function tableDetails(fields: Fields, edits: Values = {}): Members {
  const entries = Object.entries(fields).flatMap(([name, field]) => {
    const tick = tickOf(name, field);
    return [[name, fieldDetail(field, edits[name])], ...(tick ? [[tick, edits[name] !== undefined]] : [])];
  });
  return Object.fromEntries(entries);
}

function fieldDetail(field: Setting | Group, edited: unknown): Detail {
  if (field.kind === "group") return tableDetails(field.fields, edited as Values);
  const value = edited ?? field.initial;
  if (field.options) return choose(field.options, value as string);
  if (field.kind === "integer") return new Whole(value as number);
  // The names count from 1, the values from 0.
  if (field.kind === "channel") return new Whole(value as number, `TraceTypeQuery${Number(value) + 1}`);
  if (field.kind !== "vector") return value as Detail;
  const [X, Y, Z] = value as Triple;
  return { X, Y, Z };
}

function ruleDetails(rule: Rule): Members {
  const { Mode, When, Priority = 0, Delay = 0, Hold = 0 } = rule;
  const Use = choose(RULE_USES, Mode ? "Mode" : "Layer");
  return { Name: pushedBy(rule), Use, When: When.map(conditionDetails), Priority: new Whole(Priority), Delay, Hold };
}

function conditionDetails({ Signal, Above, Below }: Condition): Members {
  return {
    ...signalDetails("Signal", Signal),
    ...ticked("Above", Above, SWITCH_LIMIT),
    ...ticked("Below", Below, SWITCH_LIMIT),
  };
}

function transitionDetails({ From = "", To = "", Time, Curve = EASING_NAMES[0] }: Transition): Members {
  const [shape, keys] = typeof Curve === "string" ? [Curve] : ["Custom", Curve];
  return { From, To, ...ticked("Time", Time, 0), Curve: choose(CURVE_OPTIONS, shape), CustomCurve: curveDetails(keys) };
}

/** A tag goes in as text, as a parameter does: a tag field would drop one that the project has not registered. */
function signalDetails(member: string, name: string | undefined): Members {
  const isParameter = name !== undefined && !SIGNAL_NAMES.some((signal) => signal === name);
  const option = isParameter ? "Parameter" : (name ?? "Nothing");
  return { [member]: choose(BY_OPTIONS, option), Parameter: isParameter ? name : "" };
}

function curveDetails(keys: Keys = []): Members {
  return { EditorCurveData: { Keys: keys.map(([Time, Value]) => ({ Time, Value })) } };
}

function ticked(name: string, value: number | undefined, unticked: number): Members {
  return { [`bOverride_${name}`]: value !== undefined, [name]: value ?? unticked };
}

function choose(options: readonly string[], name: string): Whole {
  return new Whole(options.indexOf(name), name);
}
