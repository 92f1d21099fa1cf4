import { join } from "node:path";
import ts from "typescript-puerts";
import { isWithin } from "../install/placeScripts";
import type { Project } from "../install/project";
import { DROPPED, RENAMED } from "../nodes/removed";

const REMOVED = new Map(
  Object.entries({ ...RENAMED, ...DROPPED }).flatMap(([owner, names]) =>
    Object.entries(names).map(([name, instead]) => [name, { owner, instead }] as const),
  ),
);

export interface RemovedUse {
  name: ts.Node;
  instead: string;
}

/** Each place where a team's script reads, calls or overrides a member that Jib no longer has. `jib` holds Jib's scripts. */
export function removedUses(program: ts.Program, jib: string): RemovedUse[] {
  const checker = program.getTypeChecker();
  const isTeams = (file: ts.SourceFile): boolean =>
    !file.isDeclarationFile && !["Camera", "Debug"].some((folder) => isWithin(join(jib, folder), file.fileName));
  const uses: RemovedUse[] = [];
  const visit = (node: ts.Node): void => {
    ts.forEachChild(node, visit);
    const removed = ts.isIdentifier(node) || ts.isStringLiteralLike(node) ? REMOVED.get(node.text) : undefined;
    const holder = removed && holderOf(node);
    if (holder && mayBe(checker.getTypeAtLocation(holder), removed.owner, node))
      uses.push({ name: node, instead: removed.instead });
  };
  for (const file of program.getSourceFiles().filter(isTeams)) visit(file);
  return uses;
}

/** What has the member that `name` names, if it names one. */
function holderOf(name: ts.Node): ts.Node | undefined {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return parent.expression;
  if (ts.isElementAccessExpression(parent) && parent.argumentExpression === name) return parent.expression;
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name) return parent.parent;
  return ts.isMethodDeclaration(parent) && parent.name === name ? parent.parent : undefined;
}

/** A value of no known type, as the engine's all are before Puerts.Gen, counts in a file that names the class. */
function mayBe(type: ts.Type, owner: string, use: ts.Node): boolean {
  const names = new RegExp(`\\b(${owner}${owner === "AC_Camera" ? "|JibCameraBase" : ""})(_C)?\\b`);
  if (type.flags & ts.TypeFlags.Any) return names.test(use.getSourceFile().text);
  const inherits = (each: ts.Type): boolean =>
    names.test(each.symbol?.name ?? "") ||
    (each.isUnionOrIntersection() ? each.types : (each.getBaseTypes() ?? [])).some(inherits);
  return inherits(type.getConstraint() ?? type);
}

export function describeUses(project: Project, uses: RemovedUse[]): string[] {
  if (!uses.length) return [];
  const lines = uses.map(({ name, instead }) => {
    const file = name.getSourceFile();
    const { line, character } = file.getLineAndCharacterOfPosition(name.getStart());
    return `${project.name(file.fileName)}:${line + 1}:${character + 1}: for ${name.getText()}, use ${instead}.`;
  });
  return [
    ["Your script uses names that Jib no longer has. Redirects mend graphs, but not script.", ...lines].join("\n"),
  ];
}
