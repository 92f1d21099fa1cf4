import { existsSync, realpathSync } from "node:fs";
import { relative } from "node:path";
import { InputError } from "../io/InputError";
import { onFile } from "../io/files";
import { checkChanges, type Change } from "./Change";
import { pluginFiles, scriptFiles } from "./payload";
import { placeScripts } from "./placeScripts";
import { hasPuerts, missingPrerequisites } from "./prerequisites";
import { enablePlugins, openProject, stageScripts, type Project } from "./project";
import { syncFolder } from "./syncFolder";

export interface Plan {
  project: string;
  /** The two folders that Jib owns. */
  folders: string[];
  /** In an order that is safe to interrupt. */
  changes: Change[];
  /** What will stop the camera until the user fixes it, each with its fix. */
  problems: string[];
}

/** Works out an install from the Jib package at `source`, and refuses one that cannot finish. Writes nothing. */
export function planInstall(given: string, source: string): Plan {
  return onFile(given, "installed into", () => {
    const project = openProject(given);
    if (realpathSync(project.folder) === realpathSync(source))
      throw new InputError(given, "this is Jib's own sample project, which has the camera already");
    const plan = planChanges(project, source);
    checkChanges(plan.changes);
    return plan;
  });
}

function planChanges(project: Project, source: string): Plan {
  const scripts = scriptFiles(source);
  const placed = placeScripts(project, source, [...scripts.keys()]);
  const pluginFolder = project.path("Plugins/Jib");
  const copies = [syncFolder(pluginFolder, pluginFiles(source)), syncFolder(placed.folder, scripts)];
  refuseConflicts(
    project,
    copies.flatMap((copy) => copy.conflicts),
  );
  // The editor will not open a project that enables a plugin it cannot find. Puerts enables itself once it is there.
  const plugins = ["Jib", "EnhancedInput", ...(hasPuerts(project) ? ["Puerts"] : [])];
  const changes = [
    ...placed.changes,
    ...copies.flatMap((copy) => copy.changes),
    ...stageScripts(project),
    ...enablePlugins(project, plugins),
  ];
  const versions = project.path("ts_file_versions_info.json");
  if (changes.length && existsSync(versions))
    changes.unshift({ path: versions, note: "while it exists, new classes get no Blueprint" });
  return {
    project: project.folder,
    folders: [pluginFolder, placed.folder],
    changes,
    problems: [...missingPrerequisites(project), ...placed.problems],
  };
}

function refuseConflicts({ folder }: Project, paths: string[]): void {
  if (!paths.length) return;
  const list = paths.map((path) => `\n  ${relative(folder, path)}`).join("");
  throw new InputError(
    folder,
    `nothing was installed, as it would overwrite your changes. Move these files away or undo the changes, then install again:${list}`,
  );
}
