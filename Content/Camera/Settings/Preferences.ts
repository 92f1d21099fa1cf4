import { SETTINGS, SettingsPatch } from "./Table";

const VERSION = 1;

export const PREFERENCE_NAMES = [
  "MouseSensitivity",
  "GamepadSensitivity",
  "TouchSensitivity",
  "InvertXAxis",
  "InvertYAxis",
  "FieldOfView",
  "ShakeScale",
  "AutoFollow",
  "ReducedMotion",
] as const;

/** The settings that a player has chosen. One that is absent stays the designer's. */
export type Preferences = Pick<SettingsPatch, (typeof PREFERENCE_NAMES)[number]>;

export function savePreferences(preferences: Preferences): string {
  return JSON.stringify({ version: VERSION, ...preferences });
}

/** Throws, with the cause, unless `name` is a preference and `value` suits it. */
export function checkPreference(name: string, value: unknown): void {
  const known = PREFERENCE_NAMES.find((candidate) => candidate === name);
  if (!known) throw new Error(`"${name}" is not a preference. They are: ${PREFERENCE_NAMES.join(", ")}`);
  const { kind, min = 0, max = 0 } = SETTINGS[known];
  if (kind === "flag" && typeof value !== "boolean") throw new Error(`${name} must be true or false`);
  if (kind !== "flag" && !(typeof value === "number" && value >= min && value <= max)) {
    throw new Error(`${name} must be a number from ${min} to ${max}`);
  }
}

/** Reads what savePreferences wrote. Throws, with the cause, on anything else. */
export function loadPreferences(text: string): Preferences {
  // trim() also takes off a byte order mark.
  const { version, ...values }: Record<string, unknown> = JSON.parse(text.trim()) ?? {};
  if (version !== VERSION) throw new Error(`this release reads version ${VERSION}, not ${JSON.stringify(version)}`);
  for (const [name, value] of Object.entries(values)) checkPreference(name, value);
  return values;
}
