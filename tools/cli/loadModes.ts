import { SourceMap, type SourceMapping } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { buildSync, type BuildFailure } from "esbuild";
import type { Scripts } from "../host/Scripts";
import { locate, readBytes } from "../io/files";
import { InputError } from "../io/InputError";
import { LIMITS } from "../io/limits";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { decodeText } from "../io/text";

const KEY = "TeamModes";

/** Takes any use, standing in for `ue` and `puerts` while a module is loaded only to list its exports. */
const ANYTHING: unknown = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 0 : key === "prototype" ? _.prototype : ANYTHING),
  apply: () => ANYTHING,
  construct: () => ANYTHING as object,
  // The bundler copies an import's own names, and inherits the rest.
  getPrototypeOf: () => ANYTHING as object,
});

function exportedModes(code: string): string[] {
  const module = { exports: {} };
  compileFunction(code, ["module", "exports", "require"], { filename: KEY })(module, module.exports, () => ANYTHING);
  return Object.entries(module.exports ?? {}).flatMap(([name, value]) => (typeof value === "function" ? [name] : []));
}

/** The names of the modes that `withModes` added. */
export function modeNames({ modules, modeModules = [] }: Scripts): string[] {
  return modeModules.flatMap((key) => exportedModes(modules[key]));
}

/** A fault at a line and a column, both counted from 1, of the module or of a file that it imports. */
function faultAt(file: string, cause: string, source: string, line: number, column: number): InputError {
  const imported = resolve(source) === resolve(locate(file)) ? "" : `${relative(".", source)}, `;
  return new InputError(file, cause, `${imported}line ${line}, column ${column}`);
}

/** One CommonJS module that needs only the engine, and its source map. */
function bundle(file: string): { code: string; map: string } {
  const contents = decodeText(readBytes(file, LIMITS.jsonBytes));
  const path = resolve(locate(file));
  try {
    const [map, code] = buildSync({
      stdin: { contents, sourcefile: basename(path), resolveDir: dirname(path), loader: "ts" },
      absWorkingDir: process.cwd(),
      bundle: true,
      format: "cjs",
      external: ["ue", "puerts"],
      alias: { "jib-camera": join(PACKAGE_ROOT, "dist/Content/Camera/Jib.js") },
      // As the Puerts editor compiles.
      tsconfigRaw: { compilerOptions: { experimentalDecorators: true, useDefineForClassFields: false } },
      sourcemap: "external",
      outfile: KEY,
      write: false,
      logLevel: "silent",
    }).outputFiles;
    return { code: code.text, map: map.text };
  } catch (error) {
    const [first] = (error as BuildFailure).errors ?? [];
    if (!first) throw error;
    const { text, location } = first;
    throw location
      ? faultAt(file, text, location.file, location.line, location.column + 1)
      : new InputError(file, text);
  }
}

function loadFailure(file: string, thrown: unknown, map: string): InputError {
  const cause = `throws as it loads: ${String(thrown)}`;
  const frame = new RegExp(`${KEY}:(\\d+):(\\d+)`).exec((thrown as Error | undefined)?.stack ?? "");
  const origin = frame ? new SourceMap(JSON.parse(map)).findEntry(+frame[1] - 1, +frame[2] - 1) : {};
  if (!("originalSource" in origin)) return new InputError(file, cause);
  const { originalSource, originalLine, originalColumn } = origin as SourceMapping;
  return faultAt(file, cause, originalSource, originalLine + 1, originalColumn + 1);
}

/** Adds a team's mode module, as AC_Camera.ModeModules does in the game. */
export function withModes(scripts: Scripts, file: string | undefined): Scripts {
  if (file === undefined) return scripts;
  const { code, map } = bundle(file);
  let names: string[];
  try {
    names = exportedModes(code);
  } catch (thrown) {
    throw loadFailure(file, thrown, map);
  }
  if (names.every((name) => name === "default")) {
    throw new InputError(file, "exports no mode by name; write export const MyMode = () => ({ update(intent) { … } })");
  }
  return {
    ...scripts,
    modules: { ...scripts.modules, [KEY]: code },
    modeModules: [...(scripts.modeModules ?? []), KEY],
  };
}
