import { clamp } from "../Math/Scalar";
import { Preferences } from "./Preferences";
import { PRESETS } from "./Presets";
import { Settings, SETTINGS, SettingsPatch } from "./Table";
import { Fields, Setting } from "./Setting";

type Values = Record<string, unknown>;
type Warn = (message: string) => void;

/** The nearest value that the setting allows. */
function repair(field: Setting, value: unknown): unknown {
  const inRange = (item: unknown, initial: unknown): unknown =>
    typeof item === "number" && !Number.isNaN(item) ? clamp(item, field.min ?? item, field.max ?? item) : initial;
  if (Array.isArray(field.initial)) {
    return field.initial.map((initial, i) => inRange(Array.isArray(value) ? value[i] : undefined, initial));
  }
  if (typeof field.initial === "number") return inRange(value, field.initial);
  const allowed = typeof value === typeof field.initial && (field.options?.includes(value as string) ?? true);
  return allowed ? value : field.initial;
}

/** `path` is what stands before a field's name in a warning. */
function resolve(fields: Fields, path: string, edited: Values, preset: Values, chosen: Values, warn: Warn): Values {
  const entries = Object.entries(fields).map(([name, field]): [string, unknown] => {
    if (field.kind === "group") {
      return [
        name,
        resolve(field.fields, `${name}.`, (edited[name] ?? {}) as Values, (preset[name] ?? {}) as Values, {}, warn),
      ];
    }
    const given = chosen[name] ?? edited[name] ?? field.initial;
    const value = repair(field, given);
    if (String(value) !== String(given)) warn(`The setting ${path}${name} cannot be ${given}; ${value} is used.`);
    const isOpen = chosen[name] === undefined && String(value) === String(field.initial);
    return [name, isOpen ? (preset[name] ?? value) : value];
  });
  // The spread gives V8 a fixed shape, where fromEntries alone leaves a slow dictionary.
  return { ...Object.fromEntries(entries) };
}

/** The values in effect: the preset for every field at its default, the edited fields, then the player's preferences. */
export function resolveSettings(
  edited: SettingsPatch = {},
  preferences: Preferences = {},
  warn: Warn = () => {},
): Settings {
  const preset = PRESETS[edited.Preset ?? "Default"] ?? {};
  const settings = resolve(SETTINGS, "", edited, preset, preferences, warn) as Settings;
  const { PitchMin, PitchMax } = settings;
  if (PitchMin > PitchMax) {
    warn("PitchMin is above PitchMax; the two are swapped.");
    settings.PitchMin = PitchMax;
    settings.PitchMax = PitchMin;
  }
  return settings;
}
