import { existsSync } from "node:fs";
import type { Project } from "./project";

export const VERSIONS_FILE = "ts_file_versions_info.json";

const BUILD = "Build the project with the editor closed.";
const GENERATE = [
  "Open the editor, and run Puerts.Gen in its console.",
  `Close the editor, and delete ${VERSIONS_FILE} from the project folder.`,
];
const COMPILE = "Open the editor. Puerts now compiles the scripts and writes their Blueprints.";
const FIRST_USE = [
  "Add the AC_Camera component to your character.",
  "Choose Camera Settings > Preset in its Details panel.",
  "Press Play.",
];

/** The Blueprint that Puerts makes of a module, as a path from Content without the ending. */
export function blueprintOf(module: string): string {
  return `Blueprints/TypeScript/${module}`;
}

/** What is left to do in the editor. `camera` is AC_Camera's module. */
export function remainingSteps(
  project: Project,
  camera: string,
  stale: { plugin: boolean; typings: boolean; scripts: boolean },
): string[] {
  const lacks = (path: string) => !existsSync(project.path(path));
  const isNew = lacks(`Content/${blueprintOf(camera)}.uasset`);
  const build = stale.plugin || (stale.typings && lacks("Plugins/Jib/Binaries"));
  const compile = stale.scripts || stale.typings || isNew || lacks(`Content/JavaScript/${camera}.js`);
  return [
    ...(build ? [BUILD] : []),
    ...(stale.typings ? GENERATE : []),
    ...(compile ? [COMPILE] : []),
    ...(isNew ? FIRST_USE : []),
  ];
}
