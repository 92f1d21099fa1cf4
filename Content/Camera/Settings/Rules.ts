import { listOf, numberOf, partsOf, Path, SettingsFault, textOf, wholeNumberOf } from "./Checks";
import { checkSignal, LARGEST_VALUE, SIGNAL_NAMES, Styles } from "./Style";

/** The longest `Delay` and `Hold`, in seconds. */
export const LONGEST_WAIT = 3600;

export interface Condition {
  Signal: string;
  Above?: number;
  Below?: number;
}

/** It has one of `Mode` and `Layer`. */
export interface Rule {
  When: readonly Condition[];
  Mode?: string;
  Layer?: string;
  Priority?: number;
  Delay?: number;
  Hold?: number;
}

/** What each part means, for the schema and the playground. */
export const CONDITION_PARTS: Record<keyof Condition, string> = {
  Signal: `${SIGNAL_NAMES.join(", ")}, a parameter of the game's, or a gameplay tag of the pawn.`,
  Above: "The signal must be above this. With neither Above nor Below, it must be above 0.5.",
  Below: "The signal must be below this. Below 0.5 means that a tag or a state is off.",
};

export const RULE_PARTS: Record<keyof Rule, string> = {
  When: "The conditions, all of which must hold.",
  Mode: "A mode or a style, in place of the mode in effect.",
  Layer: "A mode or a style, on top of the mode in effect.",
  Priority: "The highest is in effect, among what rules, zones and code push. For a layer it is the order. Default 0.",
  Delay: "How long the conditions must hold before it comes in. Default 0. Unit: s.",
  Hold: "How long the conditions must fail before it leaves. Default 0. Unit: s.",
};

const checkLimit = (value: unknown, path: Path): number => numberOf(value, path, -LARGEST_VALUE, LARGEST_VALUE);
const checkWait = (value: unknown, path: Path): number => numberOf(value, path, 0, LONGEST_WAIT);

function checkCondition(value: unknown, path: Path): Condition {
  const condition = partsOf<Condition>(value, path, { Signal: checkSignal, Above: checkLimit, Below: checkLimit });
  const { Signal, Above = -Infinity, Below = Infinity } = condition;
  if (!Signal) throw new SettingsFault(path, "needs a Signal");
  if (Above >= Below) throw new SettingsFault(path, `can never hold: nothing is above ${Above} and below ${Below}`);
  return condition;
}

export function checkRule(value: unknown, path: Path): Rule {
  const rule = partsOf<Rule>(value, path, {
    When: (list, at) => listOf(list, at).map((condition, i) => checkCondition(condition, [...at, i])),
    Mode: textOf,
    Layer: textOf,
    Priority: (number, at) => wholeNumberOf(number, at, -LARGEST_VALUE, LARGEST_VALUE),
    Delay: checkWait,
    Hold: checkWait,
  });
  if (!rule.Mode === !rule.Layer) throw new SettingsFault(path, "needs either Mode or Layer");
  if (!rule.When?.length) throw new SettingsFault(path, "needs at least one condition in When");
  return rule;
}

/** The name of the mode or the layer that a rule pushes. */
export function pushedBy({ Mode, Layer }: Rule): string {
  return (Mode ?? Layer) as string;
}

/** Such as "Speed below 400". */
export function describeCondition({ Signal, Above, Below }: Condition): string {
  const limits = [Above === undefined ? "" : ` above ${Above}`, Below === undefined ? "" : ` below ${Below}`];
  return Signal + limits.filter((limit) => limit).join(" and");
}

/** Such as "layer Fight when State.Combat, Speed below 400". A rule has no other name. */
export function describeRule(rule: Rule): string {
  return `${rule.Mode ? "mode" : "layer"} ${pushedBy(rule)} when ${rule.When.map(describeCondition).join(", ")}`;
}

/** The parameters and gameplay tags that rules and styles go by, each once. Only the game knows which is which. */
export function gameSignalsOf({ Rules = [], Styles = {} }: { Rules?: readonly Rule[]; Styles?: Styles }): string[] {
  const names = [
    ...Rules.flatMap(({ When }) => When.map(({ Signal }) => Signal)),
    ...Object.values(Styles).flatMap((changes) => changes.flatMap(({ By }) => By ?? [])),
  ];
  const byKey = new Map(names.map((name) => [name.toLowerCase(), name]));
  for (const name of SIGNAL_NAMES) byKey.delete(name.toLowerCase());
  return [...byKey.values()];
}
