import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript-puerts";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { put } from "../io/helpers";
import { configOf } from "./helpers";

/** One of our declaration files, with those that it re-exports, as the body of a module. */
function declarations(source, name) {
  return readFileSync(join(source, "Typing", name + ".d.ts"), "utf8")
    .replace('"./puerts-subset"', '"puerts"')
    .replace(/^import [^;]* from "\.\/.*";/gm, "")
    .replace(/^export \* from "\.\/(.*)";/gm, (_, other) => declarations(source, other));
}

/** Writes what Puerts.Gen would, from the typings of the Jib package at `source`. */
export function generateTypings(folder, source = PACKAGE_ROOT) {
  const module = (name) => `declare module "${name}" {\n${declarations(source, name + "-subset")}}\n`;
  put(folder, {
    "Typing/ue/index.d.ts": '/// <reference path="ue.d.ts" />',
    "Typing/ue/ue.d.ts": module("ue"),
    "Typing/puerts/index.d.ts": module("puerts"),
  });
}

/** Writes what Puerts would on opening a sound project: JavaScript, a stand-in for each Blueprint, and its record. */
export function openEditor(folder) {
  const { fileNames, options } = configOf(folder);
  const versions = {};
  for (const fileName of fileNames) {
    const text = readFileSync(fileName, "utf8");
    const module = relative(options.rootDir, fileName).slice(0, -3);
    const isBP = /^export default [A-Z]\w*;/m.test(text);
    const { outputText } = ts.transpileModule(text, { compilerOptions: options, fileName });
    put(folder, { [`Content/JavaScript/${module}.js`]: outputText });
    if (isBP) put(folder, { [`Content/Blueprints/TypeScript/${module}.uasset`]: "" });
    versions[fileName] = { version: createHash("md5").update(text).digest("hex"), processed: true, isBP };
  }
  put(folder, { "ts_file_versions_info.json": JSON.stringify(versions) });
}
