import { causeOf, logWarning } from "./Bridge";
import type { CameraComponent } from "./CameraComponent";
import type { Driver } from "./Driver";
import { exportLevel } from "./exportLevel";

/** Each writes a file, and returns its path, or "" once it has logged why there is none. JibConsole.cpp has their help. */
const COMMANDS: Record<string, (component: CameraComponent, driver: Driver, argument: string) => string> = {
  ExportLevel: exportLevel,
  Save: (_, driver, label) => driver.recordings.save(label),
};

/** Does the console's Jib.`name`. Returns a line for the screen, or "" if no local player uses this camera. */
export function runCommand(component: CameraComponent, driver: Driver, name: string, argument: string): string {
  if (!driver.seat.refresh()) return "";
  try {
    const path = COMMANDS[name](component, driver, argument.trim());
    return path ? `Jib saved ${path}` : `Jib.${name} failed. The log says why.`;
  } catch (error) {
    const message = `Jib.${name} failed: ${causeOf(error)}.`;
    logWarning(message);
    return message;
  }
}
