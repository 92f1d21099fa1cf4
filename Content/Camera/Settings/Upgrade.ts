import { SETTINGS_VERSION } from "./CheckSettings";
import { Fields, Values } from "./Setting";
import { SETTINGS, SettingsPatch } from "./Table";

function withoutDefaults(fields: Fields, values: Values): Values {
  const entries = Object.entries(values).flatMap(([name, value]) => {
    const field: Fields[string] | undefined = fields[name];
    if (field?.kind === "group") return value ? [[name, withoutDefaults(field.fields, value as Values)]] : [];
    return field && String(value) === String(field.formerly ?? field.initial) ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}

/**
 * For whatever reads a file; nothing after that knows an older version. In version 1 a field at its default was left
 * to the preset, as if it were absent. Settings that name no version mean what they say.
 */
export function upgradeSettings(stored: SettingsPatch): SettingsPatch {
  return stored.version === 1 ? { ...withoutDefaults(SETTINGS, stored as Values), version: SETTINGS_VERSION } : stored;
}
