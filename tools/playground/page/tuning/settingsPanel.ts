import type { Controller, GUI } from "lil-gui";
import { clamp } from "../../../../Content/Camera/Math/Scalar";
import type { Triple } from "../../../../Content/Camera/Math/Vec";
import { SETTINGS } from "../../../../Content/Camera/Settings/Table";
import { describe, type Group, type Setting } from "../../../../Content/Camera/Settings/Setting";
import { attempt, say } from "../dom";
import { valueAt } from "./patches";
import type { Tuning } from "./Tuning";

/** A range wider than this many times the default makes a slider too coarse to use. */
const SLIDER_SPAN = 12;

interface Access<T> {
  get(): T;
  set(value: T): void;
}

/** Adds a folder for each category of the settings table. Its rows show the values in effect. */
export function addSettings(gui: GUI, tuning: Tuning): void {
  const folders = new Map<string, GUI>();
  for (const [name, field] of Object.entries<Setting | Group>(SETTINGS)) {
    const category = field.category ?? "Other";
    if (!folders.has(category)) folders.set(category, gui.addFolder(category).open(folders.size === 0));
    addField(folders.get(category)!, field, [name], tuning);
  }
}

function addField(folder: GUI, field: Setting | Group, path: string[], tuning: Tuning): void {
  const name = path.at(-1)!;
  if (field.kind === "group") {
    const inner = folder.addFolder(name).close();
    inner.$title.title = describe(field);
    for (const [key, member] of Object.entries(field.fields)) addField(inner, member, [...path, key], tuning);
    return;
  }
  const get = () => valueAt(tuning.inEffect, path);
  const set = (value: unknown) => attempt(() => edit(tuning, path, value));
  const rows =
    field.kind === "vector"
      ? [..."XYZ"].map((letter, axis) =>
          addRow(folder, `${name} ${letter}`, field, {
            get: () => (get() as Triple)[axis],
            set: (part) => set((get() as Triple).with(axis, part)),
          }),
        )
      : [addRow(folder, name, field, { get, set })];
  const refresh = () => {
    const edited = valueAt(tuning.edits, path) !== undefined;
    for (const row of rows) row.updateDisplay().domElement.classList.toggle("edited", edited);
  };
  tuning.onChange(refresh);
  refresh();
}

function edit(tuning: Tuning, path: string[], value: unknown): void {
  tuning.set(path, value);
  if (String(valueAt(tuning.inEffect, path)) === String(value)) return;
  say(
    `That is the default of ${path.join(".")}, so the preset supplies it. To override the preset, go just beside it.`,
  );
}

function addRow<T>(folder: GUI, label: string, field: Setting, { get, set }: Access<T>): Controller {
  const { min = -Infinity, max = Infinity, options } = field;
  const inRange = (value: T) => set(typeof value === "number" ? (clamp(value, min, max) as T) : value);
  const holder = Object.defineProperty({} as Record<string, unknown>, label, { get, set: inRange });
  const row = options ? folder.add(holder, label, [...options]) : folder.add(holder, label);
  if (typeof get() === "number") {
    const size = (typeof field.initial === "number" && Math.abs(field.initial)) || Math.min(max, 100);
    if (max - min <= SLIDER_SPAN * size) row.min(min).max(max);
    row.step(field.kind === "integer" || field.kind === "channel" ? 1 : size >= 50 ? 0.25 : 0.01);
  }
  row.domElement.title = describe(field);
  return row;
}
