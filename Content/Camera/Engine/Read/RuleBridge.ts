import * as UE from "ue";
import { clamp } from "../../Math/Scalar";
import { CURVE_OPTIONS, RULE_USES } from "../../Settings/Details";
import { Rule } from "../../Settings/Rules";
import { Transition } from "../../Settings/Transitions";
import { toArray } from "../Bridge";
import { readKeys, readSignal } from "./StyleBridge";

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
