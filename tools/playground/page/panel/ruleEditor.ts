import type { RuleState } from "../../../../Content/Camera/Rig/Rules";
import {
  CONDITION_PARTS,
  describeCondition,
  describeRule,
  pushedBy,
  RULE_PARTS,
  type Condition,
  type Rule,
} from "../../../../Content/Camera/Settings/Rules";
import { button, make } from "../dom";
import type { Playground } from "../Playground";
import {
  buttonRow,
  captioned,
  dropDown,
  eachFrame,
  line,
  listEditor,
  optionalField,
  part,
  removeButton,
  textField,
  type Access,
} from "./controls";
import { offered } from "./modeUse";

export const NEW_CONDITION: Condition = { Signal: "Crouched" };
/** The id of the list of names that a signal's field suggests. */
export const SIGNAL_LIST = "signals";

const brief = (value: number) => String(Number(value.toPrecision(3)));

/** What a rule is doing, and why. `mode` is the one in effect. */
export function explainRule({ rule, on, inEffect, holds, wait, conditions }: RuleState, mode: string): string {
  const why = conditions
    .filter((each) => !each.holds)
    .map(({ condition, value }) => `needs ${describeCondition(condition)}, which is ${brief(value)}`)
    .join("; ");
  const seconds = `${wait.toFixed(1)} s`;
  if (on && !holds) return `Leaves in ${seconds}: it ${why}.`;
  if (on) return inEffect ? "In effect." : `It holds, but ${mode} ranks higher.`;
  if (!holds) return `Off: it ${why}.`;
  return wait > 0 ? `Comes in after ${seconds}.` : `It holds, but ${pushedBy(rule)} has ended or cannot run.`;
}

export function ruleEditor(
  access: Access<Rule>,
  remove: () => void,
  index: number,
  playground: Playground,
): HTMLElement {
  const { get, set } = access;
  /** The frame on screen may be from before an edit. */
  const state = () => {
    const found = playground.hud.moment?.rules[index];
    return found && describeRule(found.rule) === describeRule(get()) ? found : undefined;
  };
  const kind = () => (get().Mode ? "Mode" : "Layer");
  const push = (as: string, name: string) => set({ ...get(), Mode: undefined, Layer: undefined, [as]: name });
  const when = part(access, "When");
  const number = (name: "Priority" | "Delay" | "Hold", caption: string) =>
    captioned(
      caption,
      RULE_PARTS[name],
      optionalField(name, part(access, name), () => "0"),
    );
  const card = make(
    "div",
    { className: "style", role: "group", ariaLabel: `Rule ${index + 1}` },
    make(
      "div",
      { className: "line", title: `Mode: ${RULE_PARTS.Mode}\nLayer: ${RULE_PARTS.Layer}` },
      dropDown("Pushed as", () => ["Mode", "Layer"], { get: kind, set: (as) => push(as, pushedBy(get())) }),
      dropDown("Pushes", () => offered(playground), { get: () => pushedBy(get()), set: (name) => push(kind(), name) }),
      removeButton("Remove the rule", remove),
    ),
    eachFrame(make("p", { className: "status" }), (node) => {
      const now = state();
      node.textContent = now ? explainRule(now, playground.hud.moment!.sample.trace.mode) : "";
    }),
    make("div", { className: "condition" }, ...["When", "above", "below", "now"].map((text) => make("p", {}, text))),
    listEditor(when, (condition, drop, i) => conditionEditor(condition, drop, () => state()?.conditions[i])),
    line(number("Priority", "Priority"), number("Delay", "Delay, s"), number("Hold", "Hold, s")),
    buttonRow(button("Add a condition", RULE_PARTS.When, () => when.set([...when.get(), NEW_CONDITION]))),
  );
  return eachFrame(card, () => card.classList.toggle("active", !!state()?.inEffect));
}

function conditionEditor(
  access: Access<Condition>,
  remove: () => void,
  state: () => RuleState["conditions"][number] | undefined,
): HTMLElement {
  const signal = Object.assign(textField("Signal", part(access, "Signal")), { title: CONDITION_PARTS.Signal });
  signal.setAttribute("list", SIGNAL_LIST);
  const limit = (name: "Above" | "Below") =>
    Object.assign(
      optionalField(name, part(access, name), () =>
        name === "Above" && access.get().Below === undefined ? "0.5" : "",
      ),
      { title: CONDITION_PARTS[name] },
    );
  const value = eachFrame(make("output", { title: "The signal now, and whether the condition holds." }), (node) => {
    const now = state();
    node.textContent = now ? `${now.holds ? "✓" : "✗"} ${brief(now.value)}` : "";
    node.className = now?.holds ? "holds" : "";
  });
  const parts = [signal, limit("Above"), limit("Below"), value, removeButton("Remove the condition", remove)];
  return make("div", { className: "condition" }, ...parts);
}
