import { Preferences } from "../Settings/Preferences";
import { resolveSettings } from "../Settings/ResolveSettings";
import { Fields } from "../Settings/Setting";
import { SETTINGS, SettingsPatch } from "../Settings/Table";

type Values = Record<string, unknown>;

/** An event of a scenario's timeline. */
export interface SettingsEvent {
  at: number;
  settings?: SettingsPatch;
  loadSettings?: SettingsPatch;
  preferences?: Preferences;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export interface SettingsChange {
  at: number;
  /** No time has passed since the first step. */
  isFirst: boolean;
  edited: SettingsPatch;
  preferences: Preferences;
}

/**
 * The settings of a recording where any scenario has them, so that they can be read, changed and replaced alike: those
 * that it starts with, and an event for each of the `changes` that needs one.
 */
export function settingsEvents<Key>(changes: Map<Key, SettingsChange>): {
  settings?: SettingsPatch;
  events: Map<Key, SettingsEvent>;
} {
  const events = new Map<Key, SettingsEvent>();
  let settings: SettingsPatch | undefined;
  let last = { settings: {} as Values, preferences: {} };
  changes.forEach(({ at, isFirst, edited, preferences }, key) => {
    const now = repaired(edited);
    if (isFirst) settings = now;
    const event = {
      ...(!isFirst && !isSame(now, last.settings) && changeFrom(last.settings, now)),
      ...(!isSame(preferences, last.preferences) && { preferences }),
    };
    if (Object.keys(event).length > 0) events.set(key, { at, ...event });
    last = { settings: now, preferences };
  });
  return { settings, events };
}

/** A game may set a field in every frame, and the file should not repeat all of its styles for that. */
function changeFrom(before: Values, now: Values): Pick<SettingsEvent, "settings" | "loadSettings"> {
  const changed = Object.keys({ ...before, ...now }).filter((name) => !isSame(before[name], now[name]));
  const keysOf = (value: unknown): string[] => Object.keys((value ?? {}) as object);
  const merges = (name: string): boolean =>
    name in SETTINGS && name in now && keysOf(before[name]).every((field) => keysOf(now[name]).includes(field));
  if (!changed.every(merges)) return { loadSettings: now };
  return { settings: Object.fromEntries(changed.map((name) => [name, now[name]])) };
}

/** A game mends a faulty setting and runs on, where the tools refuse it. This gives the values as the game used them. */
function repaired(edited: SettingsPatch): Values {
  const used: Values = { ...resolveSettings(edited) };
  const lists = Object.entries(used).filter(
    ([name, list]) => !(name in SETTINGS) && Object.keys(list as object).length,
  );
  const preset = resolveSettings({ Preset: edited.Preset });
  return {
    ...ownOf(SETTINGS, used, edited as Values, { ...preset }),
    ...Object.fromEntries(lists),
  };
}

function ownOf(fields: Fields, used: Values, edited: Values, preset: Values): Values {
  const entries = Object.entries(fields).flatMap(([name, field]) => {
    if (field.kind !== "group") return name in edited || !isSame(used[name], preset[name]) ? [[name, used[name]]] : [];
    const group = ownOf(field.fields, used[name] as Values, (edited[name] ?? {}) as Values, preset[name] as Values);
    return Object.keys(group).length > 0 ? [[name, group]] : [];
  });
  return Object.fromEntries(entries);
}
