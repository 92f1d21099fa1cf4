import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import { parseSettings } from "../../../sim/parseSettings";

/** Gives version 2. Bad settings throw. */
export function readSettings(json: unknown, file: string): SettingsPatch {
  return { version: 2, ...parseSettings(json, file) };
}

export function settingsText(edits: SettingsPatch): string {
  return JSON.stringify({ version: 2, ...edits }, null, 2) + "\n";
}
