import type { Driver } from "../Camera/Components/Driver";
import { sensitivityOf } from "../Camera/Rig/Look";
import { SETTINGS } from "../Camera/Structs/S_CameraSettings";
import { Fields } from "../Camera/Structs/Setting";

export function updateCameraPage({ rig, input, world }: Driver): string[] {
  const { settings, look, view } = rig;
  const { action } = rig.arm.pose;
  const changed = changedSettings(SETTINGS, settings, "");
  return [
    `Current Device: ${input.device}`,
    `Sensitivity: ${sensitivityOf(settings, input.device)}`,
    `Pitch: ${look.state.CurrentPitch.toFixed(1)}`,
    `Yaw: ${look.state.CurrentYaw.toFixed(1)}`,
    `Is Rotating: ${look.isRotating ? "Yes" : "No"}`,
    `Smoothing: ${rig.smoothingSpeed}`,
    `Invert Y: ${settings.InvertYAxis ? "Yes" : "No"}`,
    `Mode Stack: ${rig.modes.names.join(" > ")}`,
    `Arm Length: ${view.arm.toFixed(0)} cm`,
    `Last Moved By: ${action}${action === "Nothing" || !world.blocker ? "" : ` (${world.blocker})`}`,
    `Settings In Effect: ${changed.length > 0 ? "the defaults, except" : "the defaults"}`,
    ...changed,
  ];
}

function changedSettings(fields: Fields, values: Record<string, unknown>, prefix: string): string[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    if (field.kind === "group")
      return changedSettings(field.fields, values[name] as Record<string, unknown>, `${name}.`);
    return String(values[name]) === String(field.initial) ? [] : [`  ${prefix}${name}: ${String(values[name])}`];
  });
}
