import { spelling } from "../../../../Content/Camera/Settings/Checks";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { withChanges, type Edit } from "./patches";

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
