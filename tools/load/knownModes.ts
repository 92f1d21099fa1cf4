import { BUILT_IN_MODES } from "../../Content/Camera/Rig/BuiltIn";
import { checkModeSettings, isDeclared } from "../../Content/Camera/Settings/DeclaredSettings";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { Engine } from "../host/Engine";
import type { Level } from "../host/Level";
import type { Scripts } from "../host/Scripts";
import { checkedIn } from "../sim/parseSettings";

/** The host loads the modules, so what fails in a run fails here too. */
function exportsOf(scripts: Scripts): [string, unknown][] {
  // Loading touches no level.
  const { vm } = new Engine({} as Level, scripts);
  return (scripts.modeModules ?? []).flatMap((key) => Object.entries(vm.require(key, "") ?? {}));
}

/** The names of the modes that `withModes` added. */
export function modeNames(scripts: Scripts): string[] {
  return exportsOf(scripts).flatMap(([name, value]) => (typeof value === "function" ? [name] : []));
}

export function knownModes(scripts: Scripts): string[] {
  return [...Object.keys(BUILT_IN_MODES), ...modeNames(scripts)];
}

/** Refuses ModeSettings that the modules do not declare, or that are out of range. `place` leads to the settings in `file`. */
export function checkDeclared({ ModeSettings }: SettingsPatch, scripts: Scripts, file: string, place = ""): void {
  if (!ModeSettings) return;
  const declared = exportsOf(scripts)
    .map(([, value]) => value)
    .filter(isDeclared);
  checkedIn(file, place, () => checkModeSettings(ModeSettings, declared));
}
