import type { Triple } from "../../../../Content/Camera/Math/Vec";
import { fieldOf, isPlaced, type Change } from "../../../../Content/Camera/Settings/Style";
import { button } from "../dom";
import type { Playground } from "../Playground";
import { eachFrame } from "./controls";
import { setUse } from "./modeUse";

/** Forward, right and up from the character: a place on a wall, and a path that passes in front of it. */
const POST: Triple[] = [[500, 400, 220]];
const PATH: Triple[] = [
  [-400, 450, 100],
  [200, 550, 180],
  [600, 0, 260],
  [200, -550, 340],
];

const has = (changes: readonly Change[], field: string) => changes.some((change) => fieldOf(change) === field);

/** A placed style cannot be always on, and one that ends by itself would run once and never again. */
export function needsPush(changes: readonly Change[]): boolean {
  return isPlaced(changes) || has(changes, "Duration");
}

/** Runs a style as a layer, as a zone or the game's code would. */
export function pushStyle({ game, tuning }: Playground, name: string): void {
  const changes = tuning.edits.Styles![name];
  const offsets = has(changes, "PathPosition") ? PATH : POST;
  // It would otherwise apply twice.
  setUse(tuning, name, "off");
  game?.send({ layer: name, points: isPlaced(changes) ? offsets.map((offset) => game.near(...offset)) : undefined });
}

export function pushButton(playground: Playground, name: () => string): HTMLElement {
  const isOn = () => !!playground.game?.hasLayer(name());
  const toggle = button(
    "Push",
    "Starts it as a zone or the game would, with points if it is placed.",
    () => playground.game!.release(name()) || pushStyle(playground, name()),
  );
  return eachFrame(toggle, () => Object.assign(toggle, { ariaPressed: String(isOn()), hidden: !playground.game }));
}
