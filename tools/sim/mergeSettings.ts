import { spelling } from "../../Content/Camera/Settings/Checks";
import { upgradeSettings } from "../../Content/Camera/Settings/ResolveSettings";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { isRecord } from "./fields";

/** The settings so far, with a patch over them. A list is replaced whole. If either is of version 2, so is the result. */
export function mergeSettings(base: SettingsPatch, patch: SettingsPatch): SettingsPatch {
  if (base.version !== 2 && patch.version !== 2) return merge(base, patch);
  return { ...merge(upgradeSettings(base), patch), version: 2 };
}

function merge(base: object, patch: object): object {
  const merged = new Map(Object.entries(base));
  for (const [given, value] of Object.entries(patch)) {
    const name = spelling(given, Object.keys(base)) ?? given;
    merged.set(name, isRecord(value) ? merge(merged.get(name) ?? {}, value) : value);
  }
  return Object.fromEntries(merged);
}
