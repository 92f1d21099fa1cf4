import { existsSync } from "node:fs";
import { isAbsolute, join, relative, resolve } from "node:path";
import { locate, slashed } from "../io/paths";
import type { Change } from "./Change";
import { describeOptions, reviewOptions } from "./compilerOptions";
import { setJson } from "./editJson";
import { editText } from "./editText";
import { failedChecks } from "./extraChecks";
import { MANIFEST } from "./manifest";
import { matchesGlobs, moduleOf, PUERTS_TSCONFIG, type UserProgram } from "./program";
import type { Project } from "./project";

export interface Placement {
  /** Holds Jib's Camera folder. */
  folder: string;
  /** The TypeScript root. */
  root: string;
  /** AC_Camera's module. */
  camera: string;
  /** To tsconfig.json. */
  changes: Change[];
  problems: string[];
}

/** Chooses the folder for Jib's `scripts`, and fits tsconfig.json to them without moving a Blueprint. */
export function placeScripts(project: Project, program: UserProgram, source: string, scripts: string[]): Placement {
  const path = project.path("tsconfig.json");
  const root = program.root ?? emptyRoot(project, program);
  const folder =
    earlierInstall(program) ?? locate(join(isWithin(root, project.folder) ? project.path("TypeScript") : root, "Jib"));
  const theirs = program.sources.filter(({ fileName }) => !isWithin(folder, fileName));
  const { fixes, problems } = reviewOptions(program.options, project.folder, theirs);
  // Unset, the root is the deepest folder that holds every source, so it and every Blueprint move as sources come and go.
  if (!program.options.rootDir) fixes.rootDir = project.name(root);

  const files = scripts.map((name) => join(folder, name));
  const isIncluded = files.every(
    (file) => !file.endsWith(".ts") || matchesGlobs(program.include, "files", project.folder, file),
  );
  const include = `${project.name(folder)}/**/*`;
  const note = [describeOptions(fixes), isIncluded ? "" : `include ${include}`].filter(Boolean).join(", ");
  const changes = editText(path, note, (text) => {
    text ||= JSON.stringify(PUERTS_TSCONFIG, null, 4) + "\n";
    for (const [name, value] of Object.entries(fixes)) text = setJson(text, ["compilerOptions", name], value);
    if (isIncluded) return text;
    // A list here replaces an inherited one, so it repeats that.
    return program.ownInclude
      ? setJson(text, ["include", -1], include)
      : setJson(text, ["include"], [...program.include, include]);
  });

  for (const pattern of program.exclude) {
    if (!files.some((file) => matchesGlobs([pattern], "exclude", project.folder, file))) continue;
    problems.push(
      `In tsconfig.json, narrow ${JSON.stringify(pattern)} in "exclude": it leaves out files in ${project.name(folder)}.`,
    );
  }
  const failed = failedChecks(program.options, source, scripts);
  if (failed.length)
    problems.push(
      `In tsconfig.json, turn off ${failed.join(", ")}: Jib's files do not pass, and one error stops all of Puerts' output.`,
    );
  return { folder, root, camera: moduleOf(root, join(folder, "Camera/Components/AC_Camera")), changes, problems };
}

/** An upgrade goes where Jib is, also if the user has moved it, or copied it in by hand. */
function earlierInstall({ sources }: UserProgram): string | undefined {
  const parents = new Set(sources.flatMap(({ fileName }) => /^(.*)\/Camera\//.exec(fileName)?.[1] ?? []));
  const isJib = (folder: string) => [MANIFEST, "Camera/Jib.ts"].some((name) => existsSync(join(folder, name)));
  return [...parents].map((folder) => resolve(folder)).find(isJib);
}

/** Where a project with no source yet expects its first. */
function emptyRoot(project: Project, { include }: UserProgram): string {
  const bases = include
    .filter((pattern) => !pattern.endsWith(".d.ts"))
    .map((pattern) => slashed(pattern).replace(/(^|\/)[^/]*([*?].*|\.tsx?)$/, ""));
  const base = bases.find((folder) => !/^(\.\/)?(\.?|Typing(\/.*)?)$/i.test(folder));
  return resolve(project.folder, base ?? "TypeScript");
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.([\\/]|$)/.test(way) && !isAbsolute(way);
}
