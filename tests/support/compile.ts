import { join } from "node:path";
import ts from "typescript-puerts";
import * as Jib from "../../Content/Camera/Jib";
import { ROOT } from "./docs";

/** Runs a sample as a module. What it imports is the core, unless `modules` has it. */
export function load(source, modules = {}, globals = {}) {
  const exports: Record<string, Jib.ModeFactory> = {};
  const code = ts.transpile(source, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2020 });
  new Function("exports", "require", ...Object.keys(globals), code)(
    exports,
    (name) => modules[name] ?? Jib,
    ...Object.values(globals),
  );
  return exports;
}

/** What the compiler of the Puerts editor says of these samples, saved in a folder beside Camera. */
export function diagnose(sources: string[]) {
  const files = new Map(sources.map((source, i) => [join(ROOT, `Content/MyModes/Sample${i}.ts`), source]));
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(join(path)) ?? ts.sys.readFile(path);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram([...files.keys()], options, host)), host);
}
