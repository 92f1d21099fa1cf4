import { spelling } from "../../../../Content/Camera/Settings/Checks";
import { withValue } from "../tuning/patches";
import type { Tuning } from "../tuning/Tuning";

/** These need points, which a push can give and the settings cannot. */
const NEED_POINTS = ["Rail", "Hint"];

export type Use = "off" | "layer" | "mode";

/** The modes that work when the settings name them. */
export function nameableModes(modes: readonly string[]): string[] {
  return modes.filter((name) => !NEED_POINTS.includes(name));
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
