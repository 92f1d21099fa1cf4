import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import ts from "typescript-puerts";
import { readText } from "../install/editText";
import { moduleOf } from "../install/program";
import type { Project } from "../install/project";
import { slashed } from "../io/paths";
import { blueprintOf, VERSIONS_FILE } from "../install/steps";
import { some, type Finding } from "./Finding";

/** What the editor records of each source, by its full path. */
type Versions = Map<string, { version?: string; processed?: boolean; isBP?: boolean } | null>;

/** What Puerts should have written and has not, and whether its record of finished work keeps it from doing so. */
export function outputFindings(project: Project, program: ts.Program, root: string): Finding[] {
  const lacks = (path: string) => !existsSync(project.path(`Content/${path}`));
  const sources = program
    .getRootFileNames()
    .flatMap((name) => program.getSourceFile(name) ?? [])
    .filter((source) => !source.isDeclarationFile && /\.tsx?$/.test(source.fileName));
  const classes = sources.filter((source) => makesBlueprint(source, program.getTypeChecker()));
  const noScript = sources.filter(({ fileName }) => lacks(`JavaScript/${moduleOf(root, fileName)}.js`));
  const noBlueprint = classes.filter(({ fileName }) => lacks(`${blueprintOf(moduleOf(root, fileName))}.uasset`));
  const names = (files: ts.SourceFile[]) => some(files.map(({ fileName }) => basename(fileName, ".ts")));
  const findings: Finding[] = [];

  const path = project.path(VERSIONS_FILE);
  if (existsSync(path)) {
    const versions = readVersions(project, path);
    const entry = ({ fileName }: ts.SourceFile) => versions.get(keyOf(project, fileName));
    const isDone = (source: ts.SourceFile) =>
      entry(source)?.processed && entry(source)?.version === md5(source.fileName);
    // An older Puerts does not record which files are Blueprints.
    const isKnown = (source: ts.SourceFile) => entry(source) && (entry(source)?.isBP ?? !noBlueprint.includes(source));
    const skipped = new Set([...classes.filter((source) => !isKnown(source)), ...noScript.filter(isDone)]);
    if (skipped.size) {
      const text = `${VERSIONS_FILE} is stale: it makes Puerts pass over ${names([...skipped])}. Close the editor and delete it.`;
      findings.push({ text, fix: { path, note: "Puerts writes it anew" } });
    }
  }
  const missing = [
    ...(noBlueprint.length ? [`the Blueprint of ${names(noBlueprint)}`] : []),
    ...(noScript.length ? [`the JavaScript of ${some(noScript.map(({ fileName }) => basename(fileName)))}`] : []),
  ];
  if (missing.length)
    findings.push({
      text: `Puerts has not written ${missing.join(", nor ")}. Mend what is above, if anything, then open the editor.`,
    });
  return findings;
}

/** Like the editor, takes a damaged file for one with no entries. */
function readVersions(project: Project, path: string): Versions {
  try {
    const entries = Object.entries<never>(JSON.parse(readText(path)));
    return new Map(entries.map(([file, entry]) => [keyOf(project, file), entry]));
  } catch {
    return new Map();
  }
}

function keyOf({ folder }: Project, file: string): string {
  return resolve(folder, slashed(file)).toLowerCase();
}

function md5(file: string): string {
  return createHash("md5").update(readFileSync(file)).digest("hex");
}

/** A class named as its file, with a separate `export default`, that descends from an engine class other than a subsystem. */
function makesBlueprint(source: ts.SourceFile, checker: ts.TypeChecker): boolean {
  const exported = source.statements.find(ts.isExportAssignment)?.expression;
  if (!exported || !ts.isIdentifier(exported) || exported.text !== basename(source.fileName, ".ts")) return false;
  const seen = new Set<ts.Node>();
  for (let name: ts.Expression = exported; !seen.has(name);) {
    seen.add(name);
    const declaration: ts.Node | undefined = checker.getTypeAtLocation(name).symbol?.valueDeclaration;
    if (!declaration || !ts.isClassDeclaration(declaration)) return false;
    const base = declaration.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
    if (!base) return false;
    name = base.types[0].expression;
    // Told from the import, since the typings may be missing.
    const first = checker.getSymbolAtLocation(ts.isPropertyAccessExpression(name) ? name.expression : name);
    const from = ts.findAncestor(first?.declarations?.[0], ts.isImportDeclaration)?.moduleSpecifier;
    if (from && (from as ts.StringLiteral).text === "ue") return !name.getText().endsWith("Subsystem");
  }
  return false;
}
