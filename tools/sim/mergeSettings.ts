import { spelling } from "../../Content/Camera/Settings/Checks";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { isRecord } from "./fields";

/** The settings so far, with a patch over them. A list is replaced whole. */
export function mergeSettings(base: SettingsPatch, patch: SettingsPatch): SettingsPatch {
  const merged = new Map<string, unknown>(Object.entries(base));
  for (const [given, value] of Object.entries<unknown>(patch)) {
    const name = spelling(given, Object.keys(base)) ?? given;
    merged.set(name, isRecord(value) ? mergeSettings(merged.get(name) ?? {}, value) : value);
  }
  return Object.fromEntries(merged);
}
