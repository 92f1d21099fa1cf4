import type { Triple } from "../../../../Content/Camera/Math/Vec";
import { describe, type Fields, type Setting } from "../../../../Content/Camera/Settings/Setting";
import { SETTINGS } from "../../../../Content/Camera/Settings/Table";
import { button } from "../dom";
import type { Playground } from "../Playground";
import { undeclared, valueAt, type Path } from "../tuning/patches";
import {
  checkbox,
  dropDown,
  folder,
  live,
  numberField,
  problemNote,
  rebuilt,
  row,
  slider,
  type Access,
} from "./controls";
import { offered, setUse } from "./modeUse";

/** A range wider than this many times the default makes a slider too coarse to use. */
const SLIDER_SPAN = 12;

/** A folder for each category of the settings table, and for each group that a team's modes declare. */
export function settingsTab(playground: Playground): Node[] {
  const categories = new Map<string, Node[]>();
  for (const [name, field] of Object.entries<Fields[string]>(SETTINGS)) {
    const category = field.category ?? "Other";
    categories.set(category, [...(categories.get(category) ?? []), fieldRow(playground, field, [name])]);
  }
  const folders = [...categories].map(([name, rows]) => folder(name, "", ...rows));
  folders[0].open = true;
  const { rig } = playground.game?.run ?? playground.replay!.take.run;
  const declared = rig.modes.declared.map(({ name, fields }) =>
    fieldRow(playground, { kind: "group", tooltip: "Declared by one of your modes.", fields }, ["ModeSettings", name]),
  );
  const strays = () => undeclared(playground.tuning.edits, rig.modes.declared).map((path) => JSON.stringify(path));
  const strayNote = (path: Path) =>
    problemNote(`No mode declares ${path.join(".")}. Load yours with --modes.`, "Remove it", () =>
      playground.tuning.set(path, undefined),
    );
  return [rebuilt(strays, (path) => strayNote(JSON.parse(path))), ...folders, ...declared];
}

/** It shows the value in effect. One that overrides the preset or the default is marked, and can be reset. */
function fieldRow(playground: Playground, field: Fields[string], path: Path): HTMLElement {
  const { tuning } = playground;
  const name = path.at(-1)!;
  if (field.kind === "group") {
    const rows = Object.entries(field.fields).map(([key, member]) => fieldRow(playground, member, [...path, key]));
    return folder(name, describe(field), ...rows);
  }
  const { min = -Infinity, max = Infinity } = field;
  const access = {
    get: () => valueAt(tuning.inEffect, path) ?? field.initial,
    set(value: unknown) {
      if ([value].flat().some((part) => typeof part === "number" && (part < min || part > max))) {
        throw new Error(`${name} must be from ${min} to ${max}.`);
      }
      tuning.set(path, value);
    },
  };
  const reset = button("↺", "Takes the override away.", () => tuning.set(path, undefined));
  Object.assign(reset, { className: "reset", ariaLabel: `Reset ${name}` });
  const range = Number.isFinite(max - min) ? ` From ${min} to ${max}.` : "";
  const made = row(name, describe(field) + range, ...controls(playground, name, field, access));
  made.append(reset);
  return live(made, () => made.classList.toggle("edited", valueAt(tuning.edits, path) !== undefined));
}

function controls(playground: Playground, name: string, field: Setting, access: Access<unknown>): Node[] {
  switch (field.kind) {
    case "flag":
      return [checkbox(name, access as Access<boolean>)];
    case "choice":
      return [dropDown(name, () => field.options!, access as Access<string>)];
    // The table's only text is a mode's name.
    case "text": {
      const set = (mode: string) => setUse(playground.tuning, mode, "mode");
      return [dropDown(name, () => offered(playground), { get: access.get as () => string, set })];
    }
    case "vector": {
      const { get, set } = access as Access<Triple>;
      return [..."XYZ"].map((letter, axis) =>
        numberField(`${name} ${letter}`, {
          get: () => get()[axis],
          set: (part) => set(get().with(axis, part) as unknown as Triple),
        }),
      );
    }
    default: {
      const { min = -Infinity, max = Infinity, initial } = field;
      const number = access as Access<number>;
      const slides =
        field.kind === "number" && max > min && max - min <= SLIDER_SPAN * (Math.abs(initial as number) || 100);
      return [...(slides ? [slider(name, min, max, number)] : []), numberField(name, number, min)];
    }
  }
}
