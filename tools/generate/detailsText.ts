import { Detail, settingsDetails, Whole } from "../../Content/Camera/Settings/Details";
import { SettingsPatch } from "../../Content/Camera/Settings/Table";

/**
 * The line that pastes onto CameraSettings in Unreal's Details panel. A paste assigns only the fields that it names,
 * so all are named, but for StyleAssets: nothing of an older tuning stays. The exception is post-process,
 * which the playground does not have: the first name asks JibDetails.cpp to keep it.
 */
export function detailsText(edits: SettingsPatch): string {
  return textOf({ KeepPostProcess: true, ...settingsDetails(edits) });
}

function textOf(detail: Detail): string {
  if (detail instanceof Whole) return detail.text;
  if (typeof detail === "string") return JSON.stringify(detail);
  if (typeof detail === "boolean") return detail ? "True" : "False";
  // As Unreal writes numbers. It does not read exponents.
  if (typeof detail === "number") return detail.toFixed(6);
  const parts = Array.isArray(detail)
    ? detail.map(textOf)
    : Object.entries(detail).map(([name, member]) => `${name}=${textOf(member)}`);
  // Unreal writes an empty array as nothing at all.
  return parts.length > 0 ? `(${parts.join(",")})` : "";
}
