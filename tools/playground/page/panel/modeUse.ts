import { spelling } from "../../../../Content/Camera/Settings/Checks";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { Playground } from "../Playground";
import { withValue } from "../tuning/patches";
import { isKnown, nameable, unusable, withoutUse } from "../tuning/names";
import type { Tuning } from "../tuning/Tuning";
import { problemNote, rebuilt } from "./controls";

export type Use = "off" | "layer" | "mode";

/** The modes and styles that a drop-down may put in the settings. */
export function offered({ start, tuning }: Playground): string[] {
  return nameable(tuning.edits, start.modes);
}

/** A note for each mode or style that a part of the settings uses and cannot, with the way to take it out of use. */
export function unusableNotes({ start: { modes }, tuning }: Playground, part: () => SettingsPatch): HTMLElement {
  const why = (name: string) =>
    isKnown(tuning.edits, modes, name)
      ? "it needs points or bounds, which only a zone or a call can give"
      : "no mode or style has that name. Load your own modes with --modes";
  return rebuilt(
    () => unusable(tuning.edits, modes, part()),
    (name) =>
      problemNote(`The settings use ${name}, but ${why(name)}.`, `Remove ${name}`, () =>
        tuning.edit(withoutUse(tuning.edits, modes, name)),
      ),
  );
}

export function isUsedAs({ inEffect }: Tuning, name: string, use: "layer" | "mode"): boolean {
  return !!spelling(name, use === "layer" ? inEffect.Layers : [inEffect.DefaultMode]);
}

/** A mode or a style is in Layers or is DefaultMode, never both: it would apply twice. */
export function setUse(tuning: Tuning, name: string, use: Use): void {
  const { Layers = [], DefaultMode } = tuning.edits;
  const layers = [...Layers.filter((each) => !spelling(each, [name])), ...(use === "layer" ? [name] : [])];
  const mode = use === "mode" ? name : spelling(DefaultMode ?? "", [name]) ? undefined : DefaultMode;
  tuning.edit(
    withValue(withValue(tuning.edits, ["Layers"], layers.length ? layers : undefined), ["DefaultMode"], mode),
  );
}
