import type { Pair } from "../../../sim/Scenario";
import type { Input } from "../../../sim/Scenario";

/** A device. It reports what it held, and how far it moved, since it was last asked. */
export type Device = () => Input;

/** One frame's input from all devices, without the fields that are at rest. The last device in use wins a field. */
export function gather(devices: readonly Device[]): Input {
  const fields = devices.flatMap((device) => Object.entries(device()));
  return Object.fromEntries(fields.filter(([, value]) => [value].flat().some(Boolean)));
}

/** Enhanced Input's radial dead zone: nothing inside it, and the rest stretched to end at 1. */
export function radial([x, y]: Pair, deadZone: number): Pair {
  const length = Math.hypot(x, y);
  if (length <= deadZone) return [0, 0];
  const scale = (Math.min(length, 1) - deadZone) / (1 - deadZone) / length;
  return [x * scale, y * scale];
}
