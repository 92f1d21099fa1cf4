import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../io/InputError";
import { onFile } from "../io/refusal";
import { checkChanges, refuseFiles, type Change } from "./Change";
import { MANIFEST } from "./manifest";
import { packagingChanges, packagingProblems } from "./packaging";
import { pluginFiles, scriptFiles, versionOf } from "./payload";
import { placeScripts } from "./placeScripts";
import { missingPrerequisites } from "./prerequisites";
import { importsOf, LIMIT_TYPES, messageOf, readProgram, type UserProgram } from "./program";
import { enablePlugins, openProject, type Project } from "./project";
import { blueprintOf, remainingSteps, VERSIONS_FILE } from "./steps";
import { syncFolder } from "./syncFolder";
import { engineNames, missingNames } from "./typings";

export interface Plan {
  project: string;
  version: string;
  /** The two folders that Jib owns. */
  folders: string[];
  /** In an order that is safe to interrupt. */
  changes: Change[];
  /** What will stop the camera until the user fixes it, each with its fix. */
  problems: string[];
  /** What is left to do after that. */
  steps: string[];
}

/** Works out an install from the Jib package at `source`, and refuses one that cannot finish. Writes nothing. */
export function planInstall(given: string, source: string): Plan {
  return onFile(given, "installed into", () => {
    const project = openProject(given);
    if (realpathSync(project.folder) === realpathSync(source))
      throw new InputError(given, "this is Jib's own sample project, which has the camera already");
    const plan = planChanges(project, source);
    checkChanges(plan.changes, project.folder);
    return plan;
  });
}

function planChanges(project: Project, source: string): Plan {
  const version = versionOf(source);
  const scripts = scriptFiles(source);
  const program = readProgram(project.path("tsconfig.json"));
  const placed = placeScripts(project, program, source, [...scripts.keys()]);
  const pluginFolder = project.path("Plugins/Jib");
  const plugin = syncFolder(pluginFolder, pluginFiles(source), version);
  const camera = syncFolder(placed.folder, scripts, version);
  refuseFiles(
    project.folder,
    "nothing was installed, as it would overwrite your changes. Move these files away or undo the changes, then install again",
    [...plugin.conflicts, ...camera.conflicts],
  );
  const changes = [
    ...placed.changes,
    ...plugin.changes,
    ...camera.changes,
    ...packagingChanges(project),
    ...enablePlugins(project),
  ];
  const versions = project.path(VERSIONS_FILE);
  if (changes.length && existsSync(versions))
    changes.unshift({ path: versions, note: "while it exists, new classes get no Blueprint" });
  const names = engineNames(program);
  return {
    project: project.folder,
    version,
    folders: [pluginFolder, placed.folder],
    changes,
    problems: [
      ...missingPrerequisites(project),
      ...placed.problems,
      ...syntaxProblem(project, program),
      ...brokenImports(project, program, camera.changes, `${project.name(placed.folder)}/Camera/Jib`),
      ...packagingProblems(project, blueprintOf(placed.camera)),
    ],
    steps: remainingSteps(project, placed.camera, {
      plugin: plugin.changes.some(({ path }) => !path.endsWith(MANIFEST)),
      typings: !names || missingNames(names, source).length > 0,
      scripts: placed.changes.length + camera.changes.length > 0,
    }),
  };
}

/** The editor shows no diagnostic, and one is enough to stop all its output. */
function syntaxProblem(project: Project, { syntaxError }: UserProgram): string[] {
  if (!syntaxError?.file) return [];
  const file = project.name(syntaxError.file.fileName);
  const fix = file.includes("node_modules/@types/") ? LIMIT_TYPES : `Fix the syntax of ${file}`;
  return [
    `${fix}: Puerts' TypeScript 4.7.4 cannot read ${file} (${messageOf(syntaxError)}), which stops all its output.`,
  ];
}

/** Where the user's code reaches past Jib's public module for a file that this version has moved or dropped. */
function brokenImports(project: Project, { sources, options }: UserProgram, changes: Change[], instead: string) {
  const dropped = new Set(changes.flatMap(({ path, data }) => (data ? [] : path)));
  const replaced = new Set(changes.map(({ path }) => path));
  if (!dropped.size) return [];
  return sources
    .filter(({ fileName }) => !replaced.has(resolve(fileName)))
    .flatMap((source) =>
      importsOf(source, options)
        .filter(({ target }) => target && dropped.has(resolve(target.resolvedFileName)))
        .map(
          ({ name, line }) =>
            `In ${project.name(source.fileName)}, line ${line}, "${name}" is gone: import from ${instead}.`,
        ),
    );
}
