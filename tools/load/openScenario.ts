import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Scripts } from "../host/Scripts";
import { checkModeNames, parseScenario } from "../sim/parseScenario";
import { withSettings } from "../sim/replay/withSettings";
import type { Scenario } from "../sim/Scenario";
import { checkDeclared, knownModes } from "./knownModes";

export interface Opening {
  /** The modes that it may name. Without them, its names are not checked. */
  scripts?: Scripts;
  /** Settings to play it with, in place of its own. */
  replacement?: { file: string; settings: SettingsPatch };
}

/** A scenario that is ready to play but for its mesh, for the commands and the page alike. It touches no disk. */
export function openScenario(
  json: unknown,
  file: string,
  readSettings: (path: string) => SettingsPatch,
  { scripts, replacement }: Opening,
): Scenario {
  const scenario = parseScenario(json, file, readSettings);
  if (replacement) {
    const { settings } = replacement;
    Object.assign(scenario, scenario.recording ? withSettings(scenario, settings) : { settings });
  }
  if (!scripts) return scenario;
  if (replacement) checkAgainst(scripts, { ...scenario, timeline: [] }, replacement.file);
  // A recording opens without the game's own modes, and its replay says what is missing.
  if (!scenario.recording) checkAgainst(scripts, scenario, file, "settings");
  return scenario;
}

/** Refuses modes and mode settings that the `scripts` do not have. `place` leads to the settings in `file`. */
function checkAgainst(scripts: Scripts, scenario: Scenario, file: string, place = ""): void {
  checkModeNames(scenario, file, knownModes(scripts));
  checkDeclared(scenario.settings ?? {}, scripts, file, place);
}
