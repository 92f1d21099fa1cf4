import type { RuleState } from "../Camera/Rig/Rules";
import { describeCondition, pushedBy } from "../Camera/Settings/Rules";
import { describeEnds } from "../Camera/Settings/Transitions";
import type { Passage } from "../Camera/Stack/Passage";

function standing({ on, inEffect, holds, wait }: RuleState): string {
  const state = inEffect ? "in effect" : on ? "outranked" : "off";
  if (wait > 0) return `${state}, ${holds ? "comes" : "goes"} in ${wait.toFixed(1)} s`;
  return holds && !on ? "has ended" : state;
}

/** The rules in effect, and then how each one stands and why. */
export function ruleLines(states: readonly RuleState[]): string[] {
  const inEffect = states.flatMap(({ rule, inEffect }, index) => (inEffect ? `[${index}] ${pushedBy(rule)}` : []));
  const lines = states.map((state, index) => {
    const reasons = state.conditions.map(
      ({ condition, value, holds }) =>
        `${describeCondition(condition)}: ${holds ? "yes" : "no"} (${Number(value.toFixed(2))})`,
    );
    return `  [${index}] ${pushedBy(state.rule)}, ${standing(state)}. ${reasons.join("; ")}`;
  });
  return [`Rules In Effect: ${inEffect.join(", ") || "None"}`, ...lines];
}

/** The latest change of camera, and where it got its time and its curve. */
export function transitionLine(passage: Passage | undefined): string {
  if (!passage) return "Transition: None";
  const { kind, from, to, seconds, curve, transition, index, timeGiven } = passage;
  const change = { Mode: `${from} > ${to}`, LayerIn: `${to} in`, LayerOut: `${from} out` }[kind];
  const entry = transition ? `[${index}] ${describeEnds(transition)}` : "";
  const source = timeGiven ? `the call's time${entry && `, ${entry}`}` : entry || "BlendTime";
  const shape = seconds > 0 ? `${seconds} s ${typeof curve === "string" ? curve : "Custom"}` : "cut";
  return `${passage.isRunning ? "" : "Last "}Transition: ${change}, ${shape} (${source})`;
}
