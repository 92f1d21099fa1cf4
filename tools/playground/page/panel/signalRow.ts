import { spelling } from "../../../../Content/Camera/Settings/Checks";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { Playground } from "../Playground";
import { checkbox, live, numberField, refresh, roundStep, row, slider, type Access } from "./controls";

/** The settings do not say which is which. A parameter of 1 does all that a tag with no parent does. */
const isTag = (name: string) => name.includes(".");

/** From 0 to 1, and far enough to pass each key and limit that the settings give the signal. */
function spanOf({ Styles = {}, Rules = [] }: SettingsPatch, name: string): [number, number] {
  const changes = Object.values(Styles).flat();
  const keys = changes.flatMap(({ By = "", Keys = [] }) => (spelling(By, [name]) ? Keys.map(([at]) => at) : []));
  const conditions = Rules.flatMap(({ When }) => When).filter(({ Signal }) => spelling(Signal, [name]));
  const limits = conditions.flatMap(({ Above = 0, Below = 0 }) => [2 * Above, 2 * Below]);
  return [Math.min(0, ...keys, ...limits), Math.max(1, ...keys, ...limits)];
}

/** Stands in for the game, which would set this parameter or give the pawn this tag. */
export function signalRow(playground: Playground, name: () => string, label = name()): HTMLElement {
  const access: Access<number> = {
    get: () => playground.game?.signal(name()) ?? 0,
    set(value) {
      const { game } = playground;
      if (isTag(name())) game?.setTag(name(), value > 0.5);
      else game?.send({ parameters: { [name()]: value } });
      // Other rows may show it too.
      refresh(document.body);
    },
  };
  const tick = checkbox("", { get: () => access.get() > 0.5, set: (on) => access.set(Number(on)) });
  const [bar, field] = [slider("", 0, 1, access), numberField("", access)];
  return live(row(label, "The game would set this. It is not stored.", tick, bar, field), () => {
    const [min, max] = spanOf(playground.tuning.edits, name());
    Object.assign(bar, { min, max, step: roundStep(max - min), value: access.get(), ariaLabel: `${name()} slider` });
    tick.ariaLabel = `${name()} is set`;
    field.ariaLabel = name();
    bar.hidden = field.hidden = isTag(name());
  });
}
