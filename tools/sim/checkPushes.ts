import { quote } from "../../Content/Camera/Settings/Checks";
import { isPlaced } from "../../Content/Camera/Settings/Style";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { InputError } from "../io/InputError";
import type { Scenario, TimelineEvent } from "./Scenario";

/** Refuses a camera that is pushed without the points or the bounds that it cannot do without. */
export function checkPushes({ level, settings, timeline = [] }: Scenario, file: string): void {
  const patches: [string, SettingsPatch | undefined][] = [["settings", settings]];
  timeline.forEach((event, index) => {
    for (const field of ["settings", "loadSettings"] as const)
      if (event[field]) patches.push([`timeline[${index}].${field}`, event[field]]);
  });

  /** What each name lacks, by name in lower case. A style hides a mode of its name. */
  const needs = new Map([
    ["rail", { field: "points", reason: "Rail needs at least one point" }],
    ["confine", { field: "bounds", reason: "Confine needs a box" }],
  ]);
  const styles = patches.flatMap(([, patch]) => Object.entries(patch?.Styles ?? {}));
  for (const [name] of styles)
    needs.set(name.toLowerCase(), {
      field: "points",
      reason: `the style ${quote(name)} is Placed, so it needs at least one point`,
    });
  // One that is redefined along the way is let through: only the run can tell which it then is.
  for (const [name, changes] of styles) if (!isPlaced(changes)) needs.delete(name.toLowerCase());

  const checkPush = (push: Pick<TimelineEvent, "mode" | "layer" | "points">, hasBounds: boolean, place: string) => {
    for (const name of [push.mode, push.layer]) {
      const need = needs.get(name?.toLowerCase() ?? "");
      if (!need || (need.field === "points" ? push.points?.length : hasBounds)) continue;
      const example =
        need.field === "points" ? "[[0, 0, 300]]" : '{ "center": [0, 0, 300], "size": [2000, 2000, 600] }';
      throw new InputError(file, `${need.reason}, as in ${example}`, `${place}.${need.field}`);
    }
  };
  const checkNamed = (name: string | undefined, place: string) => {
    const need = needs.get(name?.toLowerCase() ?? "");
    if (need) throw new InputError(file, `${need.reason}, which only a zone or a call can give`, place);
  };
  timeline.forEach((event, index) => checkPush(event, !!event.bounds, `timeline[${index}]`));
  timeline.forEach(({ notifyLayer }, index) => checkNamed(notifyLayer, `timeline[${index}].notifyLayer`));
  level.zones?.forEach((zone, index) => checkPush(zone, true, `level.zones[${index}]`));
  level.zones?.forEach(({ style, points }, index) => {
    if (!style || !isPlaced(style) || points?.length) return;
    const cause = "the zone's style is Placed, so it needs at least one point, as in [[0, 0, 300]]";
    throw new InputError(file, cause, `level.zones[${index}].points`);
  });

  for (const [place, { DefaultMode, Layers = [], Rules = [] } = {} as SettingsPatch] of patches) {
    const named = [
      ["DefaultMode", DefaultMode],
      ...Layers.map((name, index) => [`Layers[${index}]`, name]),
      ...Rules.map(({ Mode, Layer }, index) => [`Rules[${index}]`, Mode ?? Layer]),
    ];
    for (const [field, name] of named) checkNamed(name, `${place}.${field}`);
  }
}
