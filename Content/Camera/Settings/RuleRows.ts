// How rules and transitions are laid out in the Details panel, for the generator and the bridge alike.
import { EASING_NAMES, Keys } from "../Math/Easing";
import { signalRow } from "./Details";
import { Condition, pushedBy, Rule } from "./Rules";
import { Transition } from "./Transitions";

/** The values of EJibRuleUse and of EJibEasing. */
export const RULE_USES = ["Mode", "Layer"] as const;
export const CURVE_OPTIONS = [...EASING_NAMES, "Custom"] as const;

/** What a condition's limit shows while it is not ticked. */
const SWITCH_LIMIT = 0.5;

/** An FJibCondition, with its choice by name. */
export interface ConditionRow {
  Signal: string;
  Parameter: string;
  bOverride_Above: boolean;
  Above: number;
  bOverride_Below: boolean;
  Below: number;
}

export interface RuleRow {
  Name: string;
  Use: (typeof RULE_USES)[number];
  When: ConditionRow[];
  Priority: number;
  Delay: number;
  Hold: number;
}

export interface TransitionRow {
  From: string;
  To: string;
  bOverride_Time: boolean;
  Time: number;
  Curve: (typeof CURVE_OPTIONS)[number];
  keys: Keys;
}

function conditionRow({ Signal, Above, Below }: Condition): ConditionRow {
  const { By, Parameter } = signalRow(Signal);
  return {
    Signal: By,
    Parameter,
    bOverride_Above: Above !== undefined,
    Above: Above ?? SWITCH_LIMIT,
    bOverride_Below: Below !== undefined,
    Below: Below ?? SWITCH_LIMIT,
  };
}

export function ruleRow(rule: Rule): RuleRow {
  const { Mode, When, Priority = 0, Delay = 0, Hold = 0 } = rule;
  return { Name: pushedBy(rule), Use: Mode ? "Mode" : "Layer", When: When.map(conditionRow), Priority, Delay, Hold };
}

export function transitionRow({ From = "", To = "", Time, Curve = EASING_NAMES[0] }: Transition): TransitionRow {
  const shape = typeof Curve === "string" ? { Curve, keys: [] } : { Curve: "Custom" as const, keys: Curve };
  return { From, To, bOverride_Time: Time !== undefined, Time: Time ?? 0, ...shape };
}
