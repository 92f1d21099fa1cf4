import { STARTER_STYLES } from "../../../../Content/Camera/Settings/StarterStyles";
import { SIGNALS, type Change } from "../../../../Content/Camera/Settings/Style";
import { button, make } from "../dom";
import type { Playground } from "../Playground";
import { valueAt, withValue } from "../tuning/patches";
import type { Tuning } from "../tuning/Tuning";
import { changeEditor, NEW_CHANGE } from "./changeEditor";
import {
  buttonRow,
  checkbox,
  dropDown,
  folder,
  numberField,
  rebuilt,
  refresh,
  row,
  slider,
  textField,
  type Access,
} from "./controls";

const PROMPT = "Add a style…";
const STARTERS: Record<string, readonly Change[]> = { ...STARTER_STYLES, Blank: [NEW_CHANGE] };

export function stylesTab(playground: Playground): Node[] {
  const { tuning, start } = playground;
  const styles = () => tuning.edits.Styles ?? {};
  const isFree = (name: string) =>
    ![...start.modes, ...Object.keys(styles())].some((each) => each.toLowerCase() === name.toLowerCase());
  const add = (starter: string) => {
    let name = starter;
    for (let number = 2; !isFree(name); number++) name = starter + number;
    tuning.replace({
      ...withValue(tuning.edits, ["Styles", name], STARTERS[starter]),
      Layers: [...tuning.inEffect.Layers, name],
    });
  };
  const adder = dropDown("Add a style", () => [PROMPT, ...Object.keys(STARTERS)], { get: () => PROMPT, set: add });
  const parameters = () => {
    const signals = Object.values(styles()).flatMap((changes) => changes.flatMap(({ By }) => By || []));
    return [...new Set(signals)].filter((name) => !Object.hasOwn(SIGNALS, name));
  };
  const layers = start.modes.map((name) =>
    row(name, "Runs it on top of the mode in effect.", layerSwitch(tuning, name)),
  );
  return [
    make("p", {}, "A style is a list of changes to the camera. Ticked, it runs as a layer over any mode."),
    make("div", { className: "line" }, adder),
    rebuilt(
      () => (playground.game ? parameters() : []),
      (name) => parameterRow(playground, name),
    ),
    rebuilt(
      () => Object.keys(styles()),
      (name) => styleCard(tuning, name, isFree),
    ),
    folder("Modes as layers", "", ...layers),
  ];
}

function layerSwitch(tuning: Tuning, name: string): HTMLElement {
  const others = () => tuning.inEffect.Layers.filter((each) => each.toLowerCase() !== name.toLowerCase());
  return checkbox(`${name} on`, {
    get: () => others().length < tuning.inEffect.Layers.length,
    set: (on) => tuning.set(["Layers"], on ? [...others(), name] : others().length ? others() : undefined),
  });
}

/** Stands in for the game's SetParameter. */
function parameterRow(playground: Playground, name: string): HTMLElement {
  const access: Access<number> = {
    get: () => Number(valueAt(playground.game?.state.switches.parameters, [name]) ?? 0),
    set(value) {
      playground.game?.send({ parameters: { [name]: value } });
      refresh(made);
    },
  };
  const made = row(
    name,
    "A parameter, which the game would set. It is not stored.",
    slider(name, 0, 1, access),
    numberField(name, access),
  );
  return made;
}

function styleCard(tuning: Tuning, name: string, isFree: (name: string) => boolean): HTMLElement {
  const changes = () => tuning.edits.Styles![name];
  const store = (all: readonly Change[]) => tuning.set(["Styles", name], all);
  /** Renames the style, also in Layers and DefaultMode. With no new name it is removed. */
  const rename = (...next: string[]) => {
    const follow = (each: string) => (each.toLowerCase() === name.toLowerCase() ? next : [each]);
    const { Styles = {}, Layers = [], DefaultMode } = tuning.edits;
    const styles = Object.entries(Styles).flatMap(([each, style]) => follow(each).map((key) => [key, style]));
    const layers = Layers.flatMap(follow);
    let edits = withValue(tuning.edits, ["Styles"], Object.fromEntries(styles));
    edits = withValue(edits, ["Layers"], layers.length ? layers : undefined);
    tuning.replace(withValue(edits, ["DefaultMode"], DefaultMode && follow(DefaultMode)[0]));
  };
  const title = textField("Style name", {
    get: () => name,
    set(next) {
      if (!next || (!isFree(next) && next.toLowerCase() !== name.toLowerCase()))
        throw new Error("A style needs a name that no mode or other style has.");
      rename(next);
    },
  });
  const editors = rebuilt(
    () => [...changes().keys()],
    (i) =>
      changeEditor({ get: () => changes()[i], set: (change) => store(changes().with(i, change)) }, () =>
        store(changes().toSpliced(i, 1)),
      ),
  );
  return make(
    "div",
    { className: "style", role: "group", ariaLabel: name },
    make(
      "div",
      { className: "line" },
      layerSwitch(tuning, name),
      title,
      button("Delete", "", () => confirm(`Delete the style ${name}?`) && rename()),
    ),
    editors,
    buttonRow(button("Add a change", "", () => store([...changes(), NEW_CHANGE]))),
  );
}
