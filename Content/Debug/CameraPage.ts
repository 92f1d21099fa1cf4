import { NO_SOCKET } from "../Camera/Engine/Read/Actors";
import type { Driver } from "../Camera/Engine/Driver";
import { sensitivityOf } from "../Camera/Look/Look";
import { SETTINGS } from "../Camera/Settings/Table";
import { Fields } from "../Camera/Settings/Setting";
import { ruleLines, transitionLine } from "./RuleLines";

export function updateCameraPage({ rig, input, actors }: Driver): string[] {
  const { settings, look, view } = rig;
  const changed = changedSettings(SETTINGS, settings, "");
  const layers = rig.modes.layers.map(({ name, weight }) => `${name} ${weight.toFixed(2)}`);
  return [
    `Current Device: ${input.look.device}`,
    `Sensitivity: ${sensitivityOf(settings, input.look.device)}`,
    `Pitch: ${look.state.CurrentPitch.toFixed(1)}`,
    `Yaw: ${look.state.CurrentYaw.toFixed(1)}`,
    `Is Rotating: ${look.isRotating ? "Yes" : "No"}`,
    `Smoothing: ${rig.smoothingSpeed}`,
    `Invert Y: ${settings.InvertYAxis ? "Yes" : "No"}`,
    `Mode Stack: ${rig.modes.names.join(" > ")}`,
    `Arm Length: ${view.arm.toFixed(0)} cm`,
    `Last Moved By: ${view.cause || "Nothing"}${view.blocker && ` (${view.blocker})`}`,
    `Layers: ${layers.join(", ") || "None"}`,
    ...ruleLines(rig.rules.states),
    transitionLine(rig.modes.passage),
    `Subject: ${actors.subject.GetName()}${actors.socket === NO_SOCKET ? "" : ` (${actors.socket})`}`,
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
