import { clamp } from "../Math/Scalar";
import { LIST_CHECKS } from "./CheckSettings";
import { SettingsFault, unlessFaulty, Warn } from "./Checks";
import { Preferences } from "./Preferences";
import { PRESETS } from "./Presets";
import { Fields, Setting, Values } from "./Setting";
import { Lists, Settings, SETTINGS, SettingsPatch } from "./Table";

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
    const given = chosen[name] ?? edited[name] ?? preset[name] ?? field.initial;
    const value = repair(field, given);
    if (String(value) !== String(given)) warn(`The setting ${path}${name} cannot be ${given}; ${value} is used.`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

/** The values in effect: the preset, then the edited fields, then the player's preferences. */
export function resolveSettings(
  edited: SettingsPatch = {},
  preferences: Preferences = {},
  warn: Warn = () => {},
): Settings {
  const preset = PRESETS[edited.Preset ?? "Default"] ?? {};
  const list = <Name extends keyof Lists>(name: Name, empty: Lists[Name]): Lists[Name] =>
    unlessFaulty(() => LIST_CHECKS[name](edited[name] ?? empty, warn), warn, `${name} is ignored.`) ?? empty;
  // The spread comes last. V8 then gives all settings one shape, and a frame need not tell them apart.
  const settings = {
    Styles: list("Styles", {}),
    Layers: list("Layers", []),
    Rules: list("Rules", []),
    Transitions: list("Transitions", []),
    ModeSettings: list("ModeSettings", {}),
    ...resolve(SETTINGS, "", edited as Values, preset as Values, preferences, warn),
  } as Settings;
  const { PitchMin, PitchMax } = settings;
  if (PitchMin > PitchMax) {
    warn("PitchMin is above PitchMax; the two are swapped.");
    settings.PitchMin = PitchMax;
    settings.PitchMax = PitchMin;
  }
  return settings;
}

/** Throws if the limits cross, where `resolveSettings` would swap them and warn. A preset's limits count. */
export function checkPitchLimits({ Preset, PitchMin, PitchMax }: SettingsPatch): void {
  let crossed = false;
  const swapped = resolveSettings({ Preset, PitchMin, PitchMax }, {}, () => (crossed = true));
  if (crossed) throw new SettingsFault([], `PitchMin (${swapped.PitchMax}) is above PitchMax (${swapped.PitchMin})`);
}
