import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { readText } from "./editText";
import { iniValues } from "./ini";
import type { Project } from "./project";

const SET_UP = "run `node enable_puerts_module.js` in Plugins/Puerts";

export function hasPuerts(project: Project): boolean {
  const holds = (folder: string, depth: number): boolean =>
    statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true &&
    readdirSync(folder).some(
      (name) => /^Puerts\.uplugin$/i.test(name) || (depth > 0 && holds(join(folder, name), depth - 1)),
    );
  return holds(project.path("Plugins"), 2);
}

/** What the camera needs that only the user can supply or decide, each with its fix. */
export function missingPrerequisites(project: Project): string[] {
  return [engine, cpp, puerts, autoBinding, enhancedInput].flatMap((check) => check(project) ?? []);
}

function engine({ descriptor: { EngineAssociation = "" } }: Project) {
  if (/^4\.\d+$/.test(EngineAssociation))
    return `The project is on Unreal ${EngineAssociation}. Move it to Unreal Engine 5.`;
}

function cpp({ descriptor }: Project) {
  if (!descriptor.Modules.length)
    return "The project is Blueprint-only, and Puerts needs C++. In the editor, add an empty class with Tools > New C++ Class.";
}

function puerts(project: Project) {
  const has = (path: string) => existsSync(project.path(path));
  // The set-up script skips its copy if the folder exists, and then fails.
  const inTheWay = has("Content/JavaScript") && !has("Content/JavaScript/PuertsEditor");
  const setUp = inTheWay
    ? `move Content/JavaScript away (it lacks Puerts' own files), ${SET_UP}, and put your files back`
    : SET_UP;
  if (!hasPuerts(project))
    return `Puerts is missing. Unpack an Unreal release from github.com/Tencent/puerts into Plugins/Puerts, then ${setUp}.`;
  if (!has("Content/JavaScript/PuertsEditor/node_modules/typescript")) return `Puerts is not set up: ${setUp}.`;
}

function autoBinding(project: Project) {
  const section = "/Script/Puerts.PuertsSetting";
  const path = project.path("Config/DefaultPuerts.ini");
  // The set-up script writes this file only where there is none.
  if (!existsSync(path) && puerts(project)) return;
  if (/^(true|yes|on|1)$/i.test(iniValues(readText(path), section, "AutoModeEnable").at(-1) ?? "")) return;
  return `Puerts' auto-binding is off. Set AutoModeEnable=True under [${section}] in Config/DefaultPuerts.ini.`;
}

function enhancedInput(project: Project) {
  const text = readText(project.path("Config/DefaultInput.ini"));
  const isLegacy = (key: string) =>
    iniValues(text, "/Script/Engine.InputSettings", key).at(-1)?.startsWith("/Script/Engine.");
  if (!["DefaultPlayerInputClass", "DefaultInputComponentClass"].some(isLegacy)) return;
  return "Enhanced Input is off. In Project Settings > Input > Default Classes, choose EnhancedPlayerInput and EnhancedInputComponent.";
}
