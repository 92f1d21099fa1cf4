import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript-puerts";
import { z } from "zod";
import { slashed } from "../io/paths";
import { InputError } from "../io/InputError";
import { readText } from "./editText";
import { readChecked } from "./project";

/** What Puerts' set-up script writes where a project has no tsconfig.json. */
export const PUERTS_TSCONFIG = {
  compilerOptions: {
    target: "esnext",
    module: "commonjs",
    experimentalDecorators: true,
    useDefineForClassFields: false,
    jsx: "react",
    sourceMap: true,
    typeRoots: ["Typing", "./node_modules/@types"],
    outDir: "Content/JavaScript",
  },
  include: ["TypeScript/**/*"],
};

/** The cure for a package in node_modules/@types that is too new for Puerts' compiler. */
export const LIMIT_TYPES = 'In tsconfig.json, set "types": ["ue", "puerts", "cpp"]';

const globs = z.array(z.string()).optional();
const tsconfig = z.looseObject({
  compilerOptions: z.looseObject({}).optional(),
  include: globs,
  exclude: globs,
  files: globs,
});
/** The compiler's codes for an `extends` that is unreadable, missing or circular. */
const UNREADABLE_BASE = [5083, 6053, 18000];

/** Members that the compiler has but does not declare. Its version is fixed, so they stay. */
type Internals = {
  getRegularExpressionForWildcard(globs: string[], base: string, use: "files" | "exclude"): string | undefined;
};

/** A project's TypeScript as the editor sees it: read by the same compiler, with `extends` and imports followed. */
export interface UserProgram {
  options: ts.CompilerOptions;
  /** The file's own `include`. */
  ownInclude?: string[];
  /** These two may be inherited. */
  include: string[];
  exclude: string[];
  /** The files that tsconfig.json names. */
  fileNames: string[];
  /** Those, and all that they bring in. */
  files: readonly ts.SourceFile[];
  /** The files that compile to JavaScript. */
  sources: ts.SourceFile[];
  /** The folder that Blueprint paths are relative to; none while there is neither a source nor a `rootDir`. */
  root?: string;
  syntaxError?: ts.Diagnostic;
}

export function readProgram(path: string): UserProgram {
  const own: z.infer<typeof tsconfig> = existsSync(path) ? readChecked(path, tsconfig) : PUERTS_TSCONFIG;
  const folder = dirname(path);
  const host = { ...ts.sys, readFile: (file: string) => (existsSync(file) ? readText(file) : undefined) };
  const { options, fileNames, raw, errors } = ts.parseJsonConfigFileContent({ ...own }, host, folder);
  // The editor passes over other faults, such as an option from a newer TypeScript.
  const fault = errors.find(({ code, file }) => UNREADABLE_BASE.includes(code) || (file && code < 2000));
  if (fault) throw new InputError(fault.file?.fileName ?? path, messageOf(fault), fault.file ? "" : "extends");
  const compilerHost = { ...ts.createCompilerHost(options), getCurrentDirectory: () => folder };
  // With no file named, the compiler would skip the type roots, which it will read once Jib is there.
  const roots = fileNames.length ? fileNames : [resolve(folder, "none.d.ts")];
  const program = ts.createProgram(roots, { ...options, noLib: true, lib: undefined }, compilerHost);
  const sources = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && !program.isSourceFileFromExternalLibrary(file));
  const common = () => (program as unknown as { getCommonSourceDirectory(): string }).getCommonSourceDirectory();
  return {
    options,
    ownInclude: own.include,
    include: raw.include ?? (raw.files ? [] : ["**/*"]),
    exclude: raw.exclude ?? [],
    fileNames,
    files: program.getSourceFiles(),
    sources,
    root: sources.length || options.rootDir ? resolve(common()) : undefined,
    syntaxError: program.getSyntacticDiagnostics()[0],
  };
}

/** Whether tsconfig.json patterns, relative to `folder`, match a file that may not exist yet. */
export function matchesGlobs(patterns: string[], use: "files" | "exclude", folder: string, file: string): boolean {
  const expression = (ts as unknown as Internals).getRegularExpressionForWildcard(patterns, slashed(folder), use);
  return expression !== undefined && new RegExp(expression).test(slashed(file));
}

/** The name that Puerts knows a source by: its path from the TypeScript root, without the ending. */
export function moduleOf(root: string, file: string): string {
  return slashed(relative(root, file)).replace(/\.[jt]sx?$/, "");
}

/** The modules that a file imports, each with its line and the file that the compiler takes it for. */
export function importsOf(source: ts.SourceFile, options: ts.CompilerOptions) {
  return ts.preProcessFile(source.text).importedFiles.map(({ fileName: name, pos }) => ({
    name,
    line: source.getLineAndCharacterOfPosition(pos).line + 1,
    target: ts.resolveModuleName(name, source.fileName, options, ts.sys).resolvedModule,
  }));
}

export function messageOf(diagnostic: ts.Diagnostic): string {
  return ts.flattenDiagnosticMessageText(diagnostic.messageText, " ");
}
