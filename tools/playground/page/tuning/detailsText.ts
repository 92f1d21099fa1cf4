import type { Triple } from "../../../../Content/Camera/Math/Vec";
import { SETTINGS, type SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { Fields, Group, Setting } from "../../../../Content/Camera/Settings/Setting";
import type { Values } from "./patches";

/**
 * The line that pastes onto CameraSettings in Unreal's Details panel.
 * A paste assigns only the fields that it names, so all are named: nothing of an older tuning stays.
 */
export function detailsText(edits: SettingsPatch): string {
  return struct(SETTINGS, edits);
}

function struct(fields: Fields, edits: Values = {}): string {
  const members = Object.entries(fields).map(([name, field]) => `${name}=${member(field, edits[name])}`);
  return `(${members.join(",")})`;
}

function member(field: Setting | Group, edited: unknown): string {
  if (field.kind === "group") return struct(field.fields, edited as Values);
  const value = edited ?? field.initial;
  switch (field.kind) {
    case "number":
      return decimal(value as number);
    case "integer":
    case "choice":
      return String(value);
    case "channel":
      return `TraceTypeQuery${(value as number) + 1}`;
    case "flag":
      return value ? "True" : "False";
    case "vector":
      return `(${(value as Triple).map((part, axis) => `${"XYZ"[axis]}=${decimal(part)}`).join(",")})`;
    case "text":
      return JSON.stringify(value);
  }
}

/** As Unreal writes numbers. It does not read exponents. */
function decimal(value: number): string {
  return value.toFixed(6);
}
