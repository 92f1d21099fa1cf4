import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "../install/Change";
import { isNewer, readManifest } from "../install/manifest";
import { packagingChanges, packagingProblems } from "../install/packaging";
import { scriptFiles, versionOf } from "../install/payload";
import { placeScripts } from "../install/placeScripts";
import { missingPrerequisites } from "../install/prerequisites";
import { readProgram, type UserProgram } from "../install/program";
import { enablePlugins, type Project } from "../install/project";
import { blueprintOf, VERSIONS_FILE } from "../install/steps";
import { engineNames, GENERATED_TYPINGS, missingNames } from "../install/typings";
import { compile, compileWithoutEngine, describeErrors } from "./compile";
import { some, type Finding } from "./Finding";
import { moduleProblems } from "./modules";
import { outputFindings } from "./output";
import { describeUses, removedUses } from "./removedNames";

const GENERATE = `Build the project, run Puerts.Gen in the editor's console, close the editor and delete ${VERSIONS_FILE}.`;

/** Everything that keeps the camera from a project, in the order to mend it. `source` is the Jib package. */
export function diagnose(project: Project, source: string): Finding[] {
  const program = readProgram(project.path("tsconfig.json"));
  const scripts = scriptFiles(source);
  const placed = placeScripts(project, program, source, [...scripts.keys()]);
  const told = (texts: string[]) => texts.map((text) => ({ text }));
  const fixable = (changes: Change[]) => changes.map((fix) => ({ text: describeChange(project, fix), fix }));
  const prerequisites = told(missingPrerequisites(project));
  const folders = [project.path("Plugins/Jib"), placed.folder];
  if (![project.path("Plugins/Jib/Jib.uplugin"), join(placed.folder, "Camera")].every(existsSync))
    return [...prerequisites, { text: "Jib is not installed, or only in part. Run `jib install`." }];

  const version = versionProblem(folders, versionOf(source));
  // The C++ of another version has other names.
  const typings = typingsProblem(project, program, version ? undefined : source);
  const shipped = new Set([...scripts.values()].map(String));
  const compiled = typings
    ? compileWithoutEngine(project, program, ({ text }) => shipped.has(text))
    : compile(project, program);
  const removed = removedUses(compiled.program, placed.folder);
  // The compiler says only that such a member does not exist.
  const errors = compiled.errors.filter(
    ({ file, start }) => !removed.some(({ name }) => name.getSourceFile() === file && name.getStart() === start),
  );
  return [
    ...prerequisites,
    ...told(version ? [version] : missingFiles(project, folders)),
    ...fixable([...enablePlugins(project), ...placed.changes]),
    ...told([
      ...placed.problems,
      ...(typings ? [typings] : []),
      ...describeUses(project, removed),
      ...describeErrors(project, errors, placed.folder),
    ]),
    ...outputFindings(project, compiled.program, placed.root),
    ...told(moduleProblems(project, program, placed)),
    ...fixable(packagingChanges(project)),
    ...told(packagingProblems(project, blueprintOf(placed.camera))),
  ];
}

function describeChange(project: Project, { path, note }: Change): string {
  return `${project.name(path)} needs a change: ${note}.`;
}

function versionProblem(folders: string[], own: string): string | undefined {
  const other = folders.map((folder) => readManifest(folder)?.version ?? own).find((version) => version !== own);
  if (!other) return undefined;
  const cure = isNewer(other, own) ? "Use the doctor of that version." : "Run `jib install` to upgrade it.";
  return `The project has Jib ${other}, and this is ${own}, so some checks were left out. ${cure}`;
}

function missingFiles(project: Project, folders: string[]): string[] {
  const missing = folders
    .flatMap((folder) => Object.keys(readManifest(folder)?.files ?? {}).map((name) => join(folder, name)))
    .filter((path) => !existsSync(path));
  return missing.length ? [`Jib lacks ${some(missing.map(project.name))}. Run \`jib install\` to restore them.`] : [];
}

function typingsProblem(project: Project, program: UserProgram, source?: string): string | undefined {
  const names = engineNames(program);
  if (!names && existsSync(project.path(GENERATED_TYPINGS)))
    return `The compiler finds no engine typings in ${GENERATED_TYPINGS}. In tsconfig.json, "typeRoots" must have "Typing", and "types", if given, "ue". If they do, generate them again. ${GENERATE}`;
  if (!names) return `The engine's typings are not generated. ${GENERATE}`;
  const missing = source ? missingNames(names, source) : [];
  return missing.length ? `The engine's typings are stale: they lack ${some(missing)}. ${GENERATE}` : undefined;
}
