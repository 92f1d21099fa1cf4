import { join } from "node:path";
import ts from "typescript-puerts";

/** Checks that a project may turn on and Jib's sources may not pass. */
const EXTRA_CHECKS = [
  "exactOptionalPropertyTypes",
  "isolatedModules",
  "noFallthroughCasesInSwitch",
  "noImplicitOverride",
  "noImplicitReturns",
  "noPropertyAccessFromIndexSignature",
  "noUncheckedIndexedAccess",
  "noUnusedLocals",
  "noUnusedParameters",
  "preserveValueImports",
  "importsNotUsedAsValues",
];

/** Which of the project's extra checks Jib's `scripts` fail. One diagnostic stops all of the editor's output. */
export function failedChecks(options: ts.CompilerOptions, source: string, scripts: string[]): string[] {
  const chosen = EXTRA_CHECKS.filter((name) => options[name]);
  if (!chosen.length) return [];
  const base: ts.CompilerOptions = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.CommonJS,
    lib: ["lib.es2021.d.ts"],
    strict: true,
    experimentalDecorators: true,
    useDefineForClassFields: false,
    skipLibCheck: true,
    types: [],
    baseUrl: join(source, "Typing"),
    paths: { ue: ["ue-subset.d.ts"], puerts: ["puerts-subset.d.ts"] },
  };
  const files = scripts.filter((name) => name.endsWith(".ts")).map((name) => join(source, "Content", name));
  const faults = (names: string[]) => {
    const extra = Object.fromEntries(names.map((name) => [name, options[name]]));
    const program = ts.createProgram(files, { ...base, ...extra });
    return program.getSemanticDiagnostics().length;
  };
  const without = faults([]);
  return faults(chosen) > without ? chosen.filter((name) => faults([name]) > without) : [];
}
