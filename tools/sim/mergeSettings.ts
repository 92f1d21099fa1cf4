import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { isRecord } from "./fields";

/** The settings so far, with a patch over them. A list is replaced whole. */
export function mergeSettings(base: SettingsPatch, patch: SettingsPatch): SettingsPatch {
  return merge(base, patch);
}

function merge(base: object, patch: object): object {
  const merged: Record<string, unknown> = { ...base };
  for (const [name, value] of Object.entries(patch)) {
    merged[name] = isRecord(value) ? merge(merged[name] ?? {}, value) : value;
  }
  return merged;
}
