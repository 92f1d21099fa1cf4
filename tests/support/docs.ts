import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-puerts";
import * as Jib from "../../Content/Camera/Jib";

export const ROOT = join(__dirname, "../..");

export const read = (path) => readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");

/** A page's code samples in one language. */
export const samples = (page, language) =>
  [...read(`docs/${page}.md`).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);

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
