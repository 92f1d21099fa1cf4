import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-puerts";
import type { UserProgram } from "./program";

/** Puerts.Gen writes the engine's classes here, with those of every C++ module that the editor has loaded. */
export const GENERATED_TYPINGS = "Typing/ue/ue.d.ts";

/** The names in the project's `ue` module; none until the compiler finds generated typings. */
export function engineNames({ files }: UserProgram): Set<string> | undefined {
  const blocks = files.flatMap(({ statements }) =>
    statements.flatMap((node) => (ts.isModuleDeclaration(node) && node.name.text === "ue" && node.body) || []),
  );
  const names = new Set(blocks.filter(ts.isModuleBlock).flatMap(declaredNames));
  // The files that ship with Puerts add to the module too, but declare no actor.
  return names.has("Actor") ? names : undefined;
}

/** Which classes and members of the C++ in the Jib package at `source` are not among `names`. */
export function missingNames(names: Set<string>, source: string): string[] {
  const folder = join(source, "Typing");
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.startsWith("jib-")) : [];
  const parse = (name: string) =>
    ts.createSourceFile(name, readFileSync(join(folder, name), "utf8"), ts.ScriptTarget.Latest);
  // The sample game's own class is declared beside the plugin's. A missing class stands for its members.
  return files
    .flatMap((name) => declaredNames(parse(name)))
    .filter(
      (name) => !names.has(name) && !/^MyGame/.test(name) && (!name.includes(".") || names.has(name.split(".")[0])),
    );
}

/** `Type` and `Type.Member`, for each class and enum. */
function declaredNames({ statements }: ts.ModuleBlock | ts.SourceFile): string[] {
  return statements.flatMap((node) => {
    if (!(ts.isClassDeclaration(node) || ts.isEnumDeclaration(node)) || !node.name) return [];
    const type = node.name.text;
    const members = [...node.members].flatMap(({ name }) => (name && ts.isIdentifier(name) ? name.text : []));
    return [type, ...members.map((member) => `${type}.${member}`)];
  });
}
