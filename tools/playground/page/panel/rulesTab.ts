import { spelling } from "../../../../Content/Camera/Settings/Checks";
import { gameSignalsOf, pushedBy, type Rule } from "../../../../Content/Camera/Settings/Rules";
import { SIGNAL_NAMES } from "../../../../Content/Camera/Settings/Style";
import type { Transition } from "../../../../Content/Camera/Settings/Transitions";
import { button, make } from "../dom";
import type { Playground } from "../Playground";
import { withChanges } from "../tuning/patches";
import { buttonRow, eachFrame, listEditor, live, rebuilt, type Access } from "./controls";
import { offered, unusableNotes } from "./modeUse";
import { ruleEditor, SIGNAL_LIST } from "./ruleEditor";
import { signalRow } from "./signalRow";
import { transitionEditor } from "./transitionEditor";

const NEW_RULE: Rule = { When: [{ Signal: "Aiming" }], Mode: "Shoulder" };

const unlessEmpty = <T>(list: readonly T[]) => (list.length ? list : undefined);

export function rulesTab(playground: Playground): Node[] {
  const { tuning } = playground;
  const rules: Access<readonly Rule[]> = {
    get: () => tuning.edits.Rules ?? [],
    set(next) {
      // A style that a rule now pushes would otherwise be on all the time, and twice while the rule holds.
      const added = next.map(pushedBy).filter((name) => !rules.get().map(pushedBy).includes(name));
      const layers = (tuning.edits.Layers ?? []).filter((name) => !spelling(name, added));
      tuning.edit(
        withChanges(tuning.edits, [
          [["Rules"], unlessEmpty(next)],
          [["Layers"], unlessEmpty(layers)],
        ]),
      );
    },
  };
  const transitions: Access<readonly Transition[]> = {
    get: () => tuning.edits.Transitions ?? [],
    set: (next) => tuning.set(["Transitions"], unlessEmpty(next)),
  };
  const addTransition = () => {
    const taken = transitions.get().flatMap(({ From, To }) => (From ? [] : To!));
    const To = [...rules.get().map(pushedBy), ...offered(playground)].find((name) => !spelling(name, taken));
    transitions.set([...transitions.get(), { To }]);
  };
  const signals = () => gameSignalsOf(tuning.edits);
  const suggest = (list: HTMLElement) =>
    list.replaceChildren(...[...SIGNAL_NAMES, ...signals()].map((name) => new Option(name)));
  const standIns = make(
    "div",
    {},
    make("h2", {}, "Parameters and tags"),
    rebuilt(signals, (name) => signalRow(playground, () => name)),
  );
  return [
    live(make("datalist", { id: SIGNAL_LIST }), suggest),
    live(standIns, () => (standIns.hidden = !playground.game || !signals().length)),
    make("h2", {}, "Rules"),
    make("p", {}, "A rule pushes a mode or a layer while all its conditions hold."),
    unusableNotes(playground, () => ({ Rules: rules.get(), Transitions: transitions.get() })),
    listEditor(rules, (rule, remove, i) => ruleEditor(rule, remove, i, playground)),
    buttonRow(button("Add a rule", "", () => rules.set([...rules.get(), NEW_RULE]))),
    make("h2", {}, "Transitions"),
    eachFrame(make("p", { id: "passage", className: "status" }), (node) => {
      node.textContent = playground.hud.moment?.transition.text ?? "";
    }),
    listEditor(transitions, (transition, remove, i) => transitionEditor(transition, remove, i, playground)),
    buttonRow(button("Add a transition", "The time and the curve of one change of camera.", addTransition)),
  ];
}
