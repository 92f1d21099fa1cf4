import { spelling } from "../../../../Content/Camera/Settings/Checks";
import { isPlaced } from "../../../../Content/Camera/Settings/Style";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { withChanges, type Edit } from "./patches";

/** These need points or bounds, which a push can give and the settings cannot. */
const NEED_A_PLACE = ["Rail", "Hint", "Confine"];

/** The modes, and then the styles, that work when the settings name them. */
export function nameable({ Styles = {} }: SettingsPatch, modes: readonly string[]): string[] {
  const styles = Object.keys(Styles).filter((name) => !isPlaced(Styles[name]));
  return [...modes.filter((name) => !NEED_A_PLACE.includes(name)), ...styles];
}

export function isKnown({ Styles = {} }: SettingsPatch, modes: readonly string[], name: string): boolean {
  return !!spelling(name, [...modes, ...Object.keys(Styles)]);
}

/** What `part` of the settings uses and cannot. A transition may name what only a zone or a call can push. */
export function unusable(edits: SettingsPatch, modes: readonly string[], part = edits): string[] {
  const pushed = namesUsed({ ...part, Transitions: [] });
  return [
    ...namesUsed(part).filter((name) => !isKnown(edits, modes, name)),
    ...pushed.filter((name) => !spelling(name, nameable(edits, modes))),
  ];
}

/** The settings with such a name out of use. One that can be pushed keeps its style and its transitions. */
export function withoutUse(edits: SettingsPatch, modes: readonly string[], name: string): SettingsPatch {
  const { Styles, Transitions } = edits;
  return { ...renamed(edits, name), ...(isKnown(edits, modes, name) && { Styles, Transitions }) };
}

/** The modes and styles that the settings put to use. */
export function namesUsed({ DefaultMode, Layers = [], Rules = [], Transitions = [] }: SettingsPatch): string[] {
  const ends = [
    ...Rules.flatMap(({ Mode, Layer }) => [Mode, Layer]),
    ...Transitions.flatMap(({ From, To }) => [From, To]),
  ];
  return [DefaultMode, ...Layers, ...ends].filter((name) => name !== undefined);
}

/** The settings with a mode or style under a new name, wherever it is used. With none, all that uses it goes too. */
export function renamed(edits: SettingsPatch, old: string, next?: string): SettingsPatch {
  const isIt = (name: unknown) => typeof name === "string" && !!spelling(name, [old]);
  const follow = (name: string) => (!isIt(name) ? [name] : next ? [next] : []);
  const inEntries = <T extends object>(entries: readonly T[], parts: (keyof T)[]) =>
    entries.flatMap((entry): T | T[] => {
      const naming = parts.filter((part) => isIt(entry[part]));
      return naming.length && !next ? [] : { ...entry, ...Object.fromEntries(naming.map((part) => [part, next])) };
    });
  const { Styles = {}, DefaultMode, Layers = [], Rules = [], Transitions = [] } = edits;
  const styles = Object.entries(Styles).flatMap(([name, style]) => follow(name).map((key) => [key, style]));
  const lists = {
    Layers: Layers.flatMap(follow),
    Rules: inEntries(Rules, ["Mode", "Layer"]),
    Transitions: inEntries(Transitions, ["From", "To"]),
  };
  return withChanges(edits, [
    [["Styles"], Object.fromEntries(styles)],
    [["DefaultMode"], DefaultMode && follow(DefaultMode)[0]],
    ...Object.entries(lists).map(([name, list]): Edit => [[name], list.length ? list : undefined]),
  ]);
}
