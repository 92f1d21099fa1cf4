import { spelling } from "../../../../Content/Camera/Settings/Checks";
import { STARTER_STYLES } from "../../../../Content/Camera/Settings/StarterStyles";
import { isPlaced, type Change } from "../../../../Content/Camera/Settings/Style";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { button, make } from "../dom";
import { sayWithUndo } from "../input/editing";
import type { Playground } from "../Playground";
import { withValue } from "../tuning/patches";
import { nameable, renamed } from "../tuning/names";
import type { Tuning } from "../tuning/Tuning";
import { changeEditor, NEW_CHANGE } from "./changeEditor";
import {
  buttonRow,
  checkbox,
  dropDown,
  eachFrame,
  folder,
  line,
  listEditor,
  live,
  problemNote,
  rebuilt,
  row,
  textField,
} from "./controls";
import { isUsedAs, setUse, unusableNotes } from "./modeUse";
import { needsPush, pushButton, pushStyle } from "./pushStyle";

const PROMPT = "Add a style…";
const STARTERS: Record<string, readonly Change[]> = { ...STARTER_STYLES, Blank: [NEW_CHANGE] };

export function stylesTab(playground: Playground): Node[] {
  const { tuning, start } = playground;
  const styles = () => tuning.edits.Styles ?? {};
  const isFree = (name: string) => !spelling(name, [...start.modes, ...Object.keys(styles())]);
  const add = (starter: string) => {
    let name = starter;
    for (let number = 2; !isFree(name); number++) name = starter + number;
    const changes = STARTERS[starter];
    const Layers = [...tuning.inEffect.Layers.filter((each) => !spelling(each, [name])), name];
    const edits = withValue(tuning.edits, ["Styles", name], changes);
    tuning.edit(needsPush(changes) ? edits : { ...edits, Layers }, `adding the style ${name}`);
    if (needsPush(changes)) pushStyle(playground, name);
    cards.lastElementChild!.scrollIntoView({ block: "nearest" });
  };
  const adder = dropDown("Add a style", () => [PROMPT, ...Object.keys(STARTERS)], { get: () => PROMPT, set: add });
  const layers = nameable({}, start.modes).map((name) =>
    row(
      name,
      "Runs it on top of the mode in effect.",
      layerSwitch(tuning, () => name),
    ),
  );
  // Cards go by place, not by name, so that a rename leaves them under the pointer.
  const cards = rebuilt(
    () => [...Object.keys(styles()).keys()],
    (i) => styleCard(playground, () => Object.keys(styles())[i], isFree),
  );
  return [
    make("p", {}, "A style is a list of changes to the camera. Ticked, it runs as a layer over any mode."),
    line(adder),
    unusableNotes(playground, () => ({ DefaultMode: tuning.inEffect.DefaultMode, Layers: tuning.inEffect.Layers })),
    rebuilt(
      () => tuning.inEffect.Layers.filter((name) => !isFree(name) && isUsedAs(tuning, name, "mode")),
      (name) =>
        problemNote(`${name} is the mode and a layer, so it applies twice.`, "Use it as the mode alone", () =>
          setUse(tuning, name, "mode"),
        ),
    ),
    cards,
    folder("Modes as layers", "", ...layers),
  ];
}

function layerSwitch(tuning: Tuning, name: () => string): HTMLElement {
  const tick = checkbox("", {
    get: () => isUsedAs(tuning, name(), "layer"),
    set: (on) =>
      setUse(
        tuning,
        name(),
        on ? "layer" : isUsedAs(tuning, name(), "mode") && tuning.edits.DefaultMode ? "mode" : "off",
      ),
  });
  return live(tick, () => (tick.ariaLabel = `${name()} on`));
}

function modeSwitch(tuning: Tuning, name: () => string): HTMLElement {
  const isOn = () => isUsedAs(tuning, name(), "mode");
  const toggle = button("As mode", "Makes it DefaultMode, and no layer. Press again to make it a layer.", () =>
    setUse(tuning, name(), isOn() ? "layer" : "mode"),
  );
  return live(toggle, () => (toggle.ariaPressed = String(isOn())));
}

function styleCard(playground: Playground, name: () => string, isFree: (name: string) => boolean): HTMLElement {
  const { tuning } = playground;
  const changes = () => tuning.edits.Styles![name()];
  const isUsed = () => isUsedAs(tuning, name(), "layer") || isUsedAs(tuning, name(), "mode");
  const release = () => !!playground.game?.release(name());
  const store = (all: readonly Change[]) => {
    const needsPoints = isPlaced(all) && !isPlaced(changes());
    tuning.set(["Styles", name()], all);
    if (needsPoints && (release() || isUsed())) pushStyle(playground, name());
  };
  /** For the switches that put it in the settings, which give no points, and would add it to a push of it. */
  const unlessPushed = (control: HTMLElement) =>
    eachFrame(control, () =>
      control.toggleAttribute("disabled", !isUsed() && (isPlaced(changes()) || !!playground.game?.hasLayer(name()))),
    );
  const remove = () => {
    const [old, before] = [name(), tuning.edits];
    release();
    const entries = ({ Rules = [], Transitions = [] }: SettingsPatch) => Rules.length + Transitions.length;
    tuning.edit(renamed(before, old), `deleting the style ${old}`);
    const also = entries(tuning.edits) < entries(before) ? ", with its rules and transitions" : "";
    sayWithUndo(tuning, `Deleted the style ${old}${also}.`);
  };
  const title = textField("Style name", {
    get: name,
    set(next) {
      if (!next || (!isFree(next) && !spelling(next, [name()])))
        throw new Error("A style needs a name that no mode or other style has.");
      const wasPushed = release();
      tuning.edit(renamed(tuning.edits, name(), next), `renaming the style ${name()}`);
      if (wasPushed) pushStyle(playground, next);
    },
  });
  const editors = listEditor({ get: changes, set: store }, (change, drop) => changeEditor(change, drop, playground));
  const card = make(
    "div",
    { className: "style", role: "group" },
    line(
      unlessPushed(layerSwitch(tuning, name)),
      title,
      unlessPushed(modeSwitch(tuning, name)),
      pushButton(playground, name),
      button("Delete", "", remove),
    ),
    editors,
    buttonRow(button("Add a change", "", () => store([...changes(), NEW_CHANGE]))),
  );
  return live(card, () => (card.ariaLabel = name()));
}
