import { spelling } from "../../../../Content/Camera/Settings/Checks";
import { isPlaced } from "../../../../Content/Camera/Settings/Style";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { Playground } from "../Playground";
import { withValue } from "../tuning/patches";
import { namesUsed, renamed } from "../tuning/renamed";
import type { Tuning } from "../tuning/Tuning";
import { problemNote, rebuilt } from "./controls";

/** These need points or bounds, which a push can give and the settings cannot. */
const NEED_POINTS = ["Rail", "Hint", "Confine"];

export type Use = "off" | "layer" | "mode";

/** The modes that work when the settings name them. */
export function nameableModes(modes: readonly string[]): string[] {
  return modes.filter((name) => !NEED_POINTS.includes(name));
}

/** Those, and the styles that are not placed. */
export function nameable({ start, tuning }: Playground): string[] {
  const styles = Object.entries(tuning.edits.Styles ?? {}).flatMap(([name, changes]) =>
    isPlaced(changes) ? [] : name,
  );
  return [...nameableModes(start.modes), ...styles];
}

/** A note for each mode or style that some of the settings use and cannot, with the way to take it out of them. */
export function unusableNotes(playground: Playground, lists: () => SettingsPatch): HTMLElement {
  const { start, tuning } = playground;
  const isKnown = (name: string) => spelling(name, [...start.modes, ...Object.keys(tuning.edits.Styles ?? {})]);
  // A transition may name what only a zone or code can push.
  const unusable = () => [
    ...namesUsed(lists()).filter((name) => !isKnown(name)),
    ...namesUsed({ ...lists(), Transitions: [] }).filter((name) => !spelling(name, nameable(playground))),
  ];
  return rebuilt(unusable, (name) => {
    const why = isKnown(name)
      ? "it needs points or bounds, which only a zone or a call can give"
      : "no mode or style has that name. Load your own modes with --modes";
    const remove = () => {
      const { Styles, Transitions } = tuning.edits;
      const rest = renamed(tuning.edits, name);
      tuning.edit(isKnown(name) ? { ...rest, Styles, Transitions } : rest);
    };
    return problemNote(`The settings use ${name}, but ${why}.`, `Remove ${name}`, remove);
  });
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
