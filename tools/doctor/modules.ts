import { existsSync, readdirSync } from "node:fs";
import { basename, join, posix } from "node:path";
import ts from "typescript-puerts";
import { readText } from "../install/editText";
import { isWithin, type Placement } from "../install/placeScripts";
import { importsOf, moduleOf, type UserProgram } from "../install/program";
import type { Project } from "../install/project";
import { slashed } from "../io/paths";
import { savedStrings } from "./assets";

const ENDINGS = ["", ".js", ".mjs", ".cjs", "/package.json", "/index.js"];

/** The modules that compile, or that AC_Camera is told to load, and that Puerts will not find in the game. */
export function moduleProblems(
  project: Project,
  { sources, options }: UserProgram,
  { root, folder }: Placement,
): string[] {
  const modules = sources.map(({ fileName }) => moduleOf(root, fileName));
  const compiled = new Set(modules.map((name) => `${name}.js`.toLowerCase()));
  const exists = (path: string) =>
    compiled.has(path.toLowerCase()) ||
    (/\.([mc]?js|json)$/.test(path) && existsSync(project.path(`Content/JavaScript/${path}`)));
  const isFound = (name: string, folders: string[]) =>
    folders.some((from) =>
      ["", "node_modules"].some((inner) =>
        ENDINGS.some((ending) => exists(posix.join(from, inner, slashed(name) + ending))),
      ),
    );
  const jib = moduleOf(root, folder);
  const own = sources.filter(({ fileName }) => !isWithin(join(folder, "Camera"), fileName));

  const listed = modeModules(project, own).flatMap(({ name, place }) => {
    if (isFound(name, [...searched(name, posix.join(jib, "Camera/Engine")), jib])) return [];
    const meant = modules.find(
      (module) => basename(module).toLowerCase() === basename(slashed(name), ".ts").toLowerCase(),
    );
    const cure = meant
      ? `Write "${meant}".`
      : `Give the path of a script from ${project.name(root)}, without its ending.`;
    return `${place}: the mode module "${name}" does not resolve. ${cure}`;
  });
  const imported = own.flatMap((source) => {
    const from = posix.dirname(moduleOf(root, source.fileName));
    // An import with no target is an error of the compiler's, or a module that the engine supplies.
    const lost = importsOf(source, options).filter(
      ({ name, target }) =>
        target &&
        (target.isExternalLibraryImport || target.extension !== ".d.ts") &&
        !name.startsWith(".") &&
        !isFound(name, searched(name, from)),
    );
    // One that brings only types leaves no trace in the JavaScript.
    const script = lost.length
      ? ts.transpileModule(source.text, { fileName: source.fileName, compilerOptions: options }).outputText
      : "";
    return lost
      .filter(({ name }) => script.includes(`require(${JSON.stringify(name)})`))
      .map(
        ({ name, line }) =>
          `${project.name(source.fileName)}:${line}: "${name}" compiles, but does not resolve in the game. Puerts knows no "paths", and no packages outside Content/JavaScript: import it by a relative path.`,
      );
  });
  return [...new Set(listed), ...imported];
}

/** Where Puerts looks for a module: beside the caller and at the top, and in between only if the name has no slash. */
function searched(name: string, from: string): string[] {
  const parts = from.split("/");
  return ["", from, ...(name.includes("/") ? [] : parts.map((_, i) => parts.slice(0, i).join("/")))];
}

/** The names given to ModeModules: saved in an asset, or written out in a statement of script or C++ that mentions it. */
function modeModules(project: Project, scripts: ts.SourceFile[]): { name: string; place: string }[] {
  const files = (folder: string, pattern: RegExp) =>
    (existsSync(project.path(folder)) ? readdirSync(project.path(folder), { recursive: true, encoding: "utf8" }) : [])
      .filter((name) => pattern.test(name))
      .map((name) => join(project.path(folder), name));
  const saved = files("Content", /\.(uasset|umap)$/i).flatMap((file) =>
    savedStrings(file, "ModeModules").map((name) => ({ name, place: project.name(file) })),
  );
  const code = [
    ...scripts,
    ...files("Source", /\.(cpp|h)$/i).map((fileName) => ({ fileName, text: readText(fileName) })),
  ];
  const written = code.flatMap(({ fileName, text }) =>
    text.split("\n").flatMap((line, i) => {
      const [, given = ""] =
        /\bModeModules *(?:\.\w+\(|=[^=])([^;]*)/.exec(line.replace(/(^|\s)(\/[/*]|\*).*/, "")) ?? [];
      // A name that is put together at run time cannot be checked.
      const names = /[+$]/.test(given) ? [] : [...given.matchAll(/(["'`])(.*?)\1/g)];
      return names.map(([, , name]) => ({ name, place: `${project.name(fileName)}:${i + 1}` }));
    }),
  );
  return [...saved, ...written];
}
