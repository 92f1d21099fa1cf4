import * as UE from "ue";
import { clamp } from "../../Math/Scalar";
import { BY_OPTIONS } from "../../Settings/Details";
import { CURVE_OPTIONS, RULE_USES, ruleRow, transitionRow } from "../../Settings/RuleRows";
import { Rule } from "../../Settings/Rules";
import { Transition } from "../../Settings/Transitions";
import { toArray } from "../Bridge";
import { addKeys, readKeys, readSignal } from "./StyleBridge";

// What is read here has yet to pass the validator. An entry that has just been added, and is still empty, is a gap.

export function readRule({ Name, Use, When, Priority, Delay, Hold }: UE.JibRule): Rule | undefined {
  const conditions = toArray(When).map((row) => ({
    Signal: readSignal(row.Signal, row),
    Above: row.bOverride_Above ? row.Above : undefined,
    Below: row.bOverride_Below ? row.Below : undefined,
  }));
  if (!Name && conditions.length === 0) return undefined;
  return { When: conditions, [RULE_USES[Use]]: Name, Priority, Delay, Hold };
}

export function readTransition(row: UE.JibTransition): Transition | undefined {
  const { From, To, bOverride_Time, Time } = row;
  const curve = CURVE_OPTIONS[row.Curve];
  if (!From && !To && !bOverride_Time && row.Curve === 0) return undefined;
  return {
    From: From || undefined,
    To: To || undefined,
    Time: bOverride_Time ? Time : undefined,
    // Automatic tangents swing a little past keys that are in range.
    Curve: curve === "Custom" ? readKeys(row.CustomCurve, (share) => clamp(share, 0, 1)) : curve,
  };
}

export function makeRule(rule: Rule): UE.JibRule {
  const { When, Use, ...plain } = ruleRow(rule);
  const made = Object.assign(new UE.JibRule(), { ...plain, Use: RULE_USES.indexOf(Use) });
  for (const row of When)
    made.When.Add(Object.assign(new UE.JibCondition(), { ...row, Signal: BY_OPTIONS.indexOf(row.Signal) }));
  return made;
}

export function makeTransition(transition: Transition): UE.JibTransition {
  const { keys, Curve, ...plain } = transitionRow(transition);
  const made = Object.assign(new UE.JibTransition(), { ...plain, Curve: CURVE_OPTIONS.indexOf(Curve) });
  addKeys(made.CustomCurve, keys);
  return made;
}
