import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readText } from "./editText";
import { iniValues } from "./ini";
import { findPuerts, type Project } from "./project";

const SET_UP = "run `node enable_puerts_module.js` in Plugins/Puerts";
/** Each Unreal 5 from 5.3 to 5.8 has needed changes in Puerts' C++. These first had them. */
const PUERTS_FOR: Record<number, string> = { 3: "1.0.6", 4: "1.0.7", 5: "1.0.8", 6: "1.0.9" };
const LAST_KNOWN_ENGINE = 8;

/** What the camera needs that only the user can supply or decide, each with its fix. */
export function missingPrerequisites(project: Project): string[] {
  return [engine, cpp, puerts, puertsAge, autoBinding, enhancedInput].flatMap((check) => check(project) ?? []);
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
  if (!findPuerts(project))
    return `Puerts is missing. Unpack an Unreal release from github.com/Tencent/puerts into Plugins/Puerts, then ${setUp}.`;
  if (!has("Content/JavaScript/PuertsEditor/node_modules/typescript")) return `Puerts is not set up: ${setUp}.`;
}

/** Puerts' releases since 1.0.6 all call themselves 1.0.5, so its age is read from the engine versions that its C++ tests for. */
function puertsAge(project: Project) {
  const minor = Number(/^5\.(\d+)/.exec(project.descriptor.EngineAssociation ?? "")?.[1]);
  const plugin = findPuerts(project);
  if (!plugin || !(minor >= 3) || !existsSync(join(plugin, "Source"))) return;
  const sources = readdirSync(join(plugin, "Source"), { recursive: true, encoding: "utf8" });
  // One digit only: Unreal 4's minor versions have two.
  const known = sources
    .filter((name) => /\.(cpp|h|hpp)$/.test(name))
    .flatMap((name) => [
      ...readFileSync(join(plugin, "Source", name), "latin1").matchAll(/ENGINE_MINOR_VERSION *(>=?) *(\d)\b/g),
    ])
    .map(([, test, number]) => Number(number) + (test === ">" ? 1 : 0));
  if (known.some((version) => version >= Math.min(minor, LAST_KNOWN_ENGINE))) return;
  const needed = minor in PUERTS_FOR ? `${PUERTS_FOR[minor]} or later` : "one later than 1.0.9, or its master branch";
  return `Puerts is too old for Unreal 5.${minor}. Replace ${project.name(plugin)} with ${needed}, from github.com/Tencent/puerts.`;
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
