import { relative } from "node:path";
import ts from "typescript-puerts";

/** Compiler options that stop Puerts from binding a class, or Jib from compiling. */
interface Rule {
  breaks(options: ts.CompilerOptions, folder: string): unknown;
  /** As written in tsconfig.json. */
  fix: Record<string, unknown>;
  why: string;
  /** Whether the fix leaves one of the user's files working as it did. By default, if its JavaScript is the same. */
  spares?(source: ts.SourceFile): boolean;
}

const { ES3, ES2015, ES2021, ES2022 } = ts.ScriptTarget;
const never = () => false;

const RULES: Rule[] = [
  {
    breaks: ({ module, target = ES3 }) => (module === undefined ? target >= ES2015 : module !== ts.ModuleKind.CommonJS),
    fix: { module: "commonjs" },
    why: "Puerts binds CommonJS modules",
  },
  {
    breaks: ({ target = ES3 }) => target < ES2021,
    fix: { target: "esnext", module: "commonjs", useDefineForClassFields: false },
    why: "Jib is written in ES2021",
  },
  {
    breaks: ({ useDefineForClassFields, target = ES3 }) => useDefineForClassFields ?? target >= ES2022,
    fix: { useDefineForClassFields: false },
    why: "a field that script defines hides the Blueprint's",
  },
  {
    breaks: (options) => !options.experimentalDecorators,
    fix: { experimentalDecorators: true },
    why: "Puerts marks properties with decorators",
  },
  {
    breaks: (options) => !options.skipLibCheck,
    fix: { skipLibCheck: true },
    why: "one error in the typings that Puerts generates would stop every Blueprint",
    spares: () => true,
  },
  {
    breaks: (options) => options.esModuleInterop,
    fix: { esModuleInterop: false },
    why: "with it, every class in `ue` is undefined; import a package with `import * as` instead",
    spares: (source) => !source.statements.some(importsForeignDefault),
  },
  {
    breaks: (options) => options.importHelpers || options.noEmitHelpers,
    fix: { importHelpers: false, noEmitHelpers: false },
    why: "Puerts has no tslib",
  },
  {
    breaks: (options) => options.noEmit || options.emitDeclarationOnly,
    fix: { noEmit: false, emitDeclarationOnly: false },
    why: "Puerts makes Blueprints only from files that it compiles to JavaScript",
    spares: never,
  },
  {
    breaks: (options) => options.outFile,
    fix: { outFile: null },
    why: "each Blueprint loads a module of its own",
    spares: never,
  },
  {
    breaks: ({ outDir }, folder) => !/^content[\\/]javascript$/i.test(relative(folder, outDir ?? folder)),
    fix: { outDir: "Content/JavaScript" },
    why: "Blueprints load their modules from there",
    spares: never,
  },
];

/** The options that can be set without harm to `sources`, and a sentence for each that the user must decide. */
export function reviewOptions(given: ts.CompilerOptions, folder: string, sources: ts.SourceFile[]) {
  let options = given;
  const fixes: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const { breaks, fix, why, spares } of RULES) {
    if (!breaks(options, folder)) continue;
    const fixed = { ...options, ...ts.convertCompilerOptionsFromJson(fix, folder).options };
    if (sources.every(spares ?? ((source) => emit(source, options) === emit(source, fixed)))) {
      Object.assign(fixes, fix);
      options = fixed;
    } else {
      problems.push(
        `In tsconfig.json, set ${describeOptions(fix)}: ${why}. That affects your own code, so it is left to you.`,
      );
    }
  }
  if (options.lib && !options.lib.some((file) => /^lib\.es(202[1-9]|next)\.d\.ts$/.test(file))) {
    fixes.lib = [...options.lib.map((file) => file.replace(/^lib\.|\.d\.ts$/g, "")), "es2021"];
  }
  return { fixes, problems };
}

export function describeOptions(options: Record<string, unknown>): string {
  return Object.entries(options)
    .map(([name, value]) => `"${name}": ${JSON.stringify(value)}`)
    .join(", ");
}

function emit({ text, fileName }: ts.SourceFile, compilerOptions: ts.CompilerOptions): string {
  return fileName.endsWith(".json") ? text : ts.transpileModule(text, { fileName, compilerOptions }).outputText;
}

/** `import x from "package"` or from JSON, which works only with esModuleInterop. */
function importsForeignDefault(statement: ts.Statement): boolean {
  if (!ts.isImportDeclaration(statement) || !statement.importClause?.name) return false;
  return /^[^.]|\.(json|c?js)$/.test((statement.moduleSpecifier as ts.StringLiteral).text);
}
