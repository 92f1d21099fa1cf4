import { resolve } from "node:path";
import ts from "typescript-puerts";
import { isWithin } from "../install/placeScripts";
import { LIMIT_TYPES, messageOf, type UserProgram } from "../install/program";
import type { Project } from "../install/project";
import { slashed } from "../io/paths";

const ENGINE_MODULES = ["ue", "puerts", "cpp"];
const MOST_SHOWN = 20;

/** Errors that the stand-in itself causes: an enum's member as a type, an implicit any, `override`, an error that is expected. */
const STAND_IN_ERRORS = [2713, 7006, 7031, 7053, 2347, 4112, 4113, 4114, 2578];

export interface Compiled {
  program: ts.Program;
  errors: ts.Diagnostic[];
}

/** Compiles as the editor does. */
export function compile(project: Project, { fileNames, options }: UserProgram): Compiled {
  const program = ts.createProgram(fileNames, options, hostFor(project, options));
  return { program, errors: [...emptyFiles(program), ...ts.getPreEmitDiagnostics(program)] };
}

/**
 * Compiles with `any` in place of all that comes from the engine, to find the errors that the typings would not cure.
 * The types of a file are not checked if it `isSound`.
 */
export function compileWithoutEngine(
  project: Project,
  { fileNames, options, sources }: UserProgram,
  isSound: (file: ts.SourceFile) => boolean,
): Compiled {
  const standIn = slashed(resolve(project.folder, "engine-stand-in.d.ts"));
  const generated = ENGINE_MODULES.map((name) => project.path(`Typing/${name}`));
  const host = hostFor(project, options);
  host.readFile = (file) => {
    if (file === standIn) return standInFor(sources);
    if (generated.some((folder) => isWithin(folder, file))) return "";
    // A Blueprint's type lies in namespaces that the stand-in lacks. Spaces keep every column where it was.
    return ts.sys.readFile(file)?.replace(/\bUE\.Game(\.\w+)+/g, (type) => "UE.Game".padEnd(type.length));
  };
  const types = options.types?.filter((name) => !ENGINE_MODULES.includes(name));
  const program = ts.createProgram([...fileNames, standIn], { ...options, types }, host);
  const semantic = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile && !isSound(file))
    .flatMap((file) => program.getSemanticDiagnostics(file))
    // The compiler infers `unknown` from `any`, and finds no namespace in the stand-in.
    .filter((error) => !STAND_IN_ERRORS.includes(error.code) && !/\bunknown\b|'"ue"'/.test(messageOf(error)));
  const errors = [...program.getOptionsDiagnostics(), ...program.getSyntacticDiagnostics(), ...semantic];
  return { program, errors: [...emptyFiles(program), ...errors] };
}

function hostFor({ folder }: Project, options: ts.CompilerOptions): ts.CompilerHost {
  return Object.assign(ts.createCompilerHost(options), { getCurrentDirectory: () => folder });
}

/** Engine modules that export every word of the sources, both as a value and as a type. */
function standInFor(sources: ts.SourceFile[]): string {
  const words = new Set(sources.flatMap(({ text }) => text.match(/[A-Za-z_$][\w$]*/g) ?? []));
  const names = [...words].map((word) => `Any as ${word}`).join(", ");
  const body = `const Any: any; type Any<A = any, B = any, C = any> = any; export { ${names} };`;
  return ENGINE_MODULES.map((name) => `declare module "${name}" { ${body} }`).join("\n");
}

/** The editor takes an empty file for one that it cannot read, and the compiler then misses it. */
function emptyFiles(program: ts.Program): ts.Diagnostic[] {
  const messageText = "The file is empty, which Puerts takes for missing. Write `export {};` in it, or delete it.";
  const empty = program.getSourceFiles().filter((file) => !file.isDeclarationFile && !file.text);
  return empty.map((file) => ({ file, start: 0, length: 0, code: 6053, category: 1, messageText }));
}

/** One problem that lists the errors, those in the team's own files first. */
export function describeErrors(project: Project, errors: ts.Diagnostic[], jib: string): string[] {
  if (!errors.length) return [];
  const inJib = ({ file }: ts.Diagnostic) => Number(!!file && isWithin(resolve(jib, "Camera"), file.fileName));
  const lines = errors
    .toSorted((a, b) => inJib(a) - inJib(b))
    .map((error) => {
      const { file, start = 0, code } = error;
      const at = file?.getLineAndCharacterOfPosition(start);
      const place = file && at ? `${project.name(file.fileName)}:${at.line + 1}:${at.character + 1}` : "tsconfig.json";
      return `${place}: TS${code}: ${messageOf(error)}`;
    });
  const mentions = (pattern: RegExp) => lines.some((line) => pattern.test(line));
  return [
    [
      `TypeScript 4.7.4 finds ${errors.length} ${errors.length > 1 ? "errors" : "error"}. One stops all of Puerts' output, and the editor does not show it.`,
      ...lines.slice(0, MOST_SHOWN),
      ...(lines.length > MOST_SHOWN ? [`… and ${lines.length - MOST_SHOWN} more.`] : []),
      ...(mentions(/^\S*node_modules\/@types\//) ? [`${LIMIT_TYPES}, to leave out node_modules/@types.`] : []),
      ...(mentions(/"ue"/) ? ["If that C++ class is new, build the project and run Puerts.Gen again."] : []),
    ].join("\n"),
  ];
}
