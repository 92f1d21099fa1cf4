import { SourceMap, type SourceMapping } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import { buildSync, type BuildFailure } from "esbuild";
import type { Scripts } from "../host/Scripts";
import { locate } from "../io/paths";
import { readBytes } from "../io/read";
import { InputError } from "../io/InputError";
import { LIMITS } from "../io/limits";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { decodeText } from "../io/text";
import { modeNames } from "./knownModes";

const KEY = "TeamModes";

/** `new Function`, which the host loads with, puts this many lines above a module. */
const WRAPPER_LINES = 2;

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
  const frame = new RegExp(`${KEY}\\d*\\.js:(\\d+):(\\d+)`).exec((thrown as Error | undefined)?.stack ?? "");
  const origin = frame ? new SourceMap(JSON.parse(map)).findEntry(+frame[1] - WRAPPER_LINES - 1, +frame[2] - 1) : {};
  if (!("originalSource" in origin)) return new InputError(file, cause);
  const { originalSource, originalLine, originalColumn } = origin as SourceMapping;
  return faultAt(file, cause, originalSource, originalLine + 1, originalColumn + 1);
}

/** Adds a team's mode modules, as AC_Camera.ModeModules does in the game. */
export function withModes(scripts: Scripts, files: string | readonly string[] = []): Scripts {
  return [files].flat().reduce(withModule, scripts);
}

function withModule(scripts: Scripts, file: string, index: number): Scripts {
  const { code, map } = bundle(file);
  const key = `${KEY}${index || ""}`;
  const modules = { ...scripts.modules, [key]: code };
  let names: string[];
  try {
    names = modeNames({ ...scripts, modules, modeModules: [key] });
  } catch (thrown) {
    throw loadFailure(file, thrown, map);
  }
  if (names.every((name) => name === "default")) {
    throw new InputError(file, "exports no mode by name; write export const MyMode = () => ({ update(intent) { … } })");
  }
  return { ...scripts, modules, modeModules: [...(scripts.modeModules ?? []), key] };
}
