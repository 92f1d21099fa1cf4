// Reads which classes and members Puerts would turn into Blueprints. Puerts skips what it cannot
// reflect without a word; here that is an error, unless the member is marked //@no-blueprint.
const fs = require("node:fs");
const path = require("node:path");
const ts = require("typescript-puerts");

const REFLECTED_TYPE = /^(number|boolean|string|UE\.\w+|UE\.TArray<(string|number|UE\.\w+)>|\$Ref<(number|UE\.\w+)>)$/;

/** What a member's decorators set: `Category`, `ToolTip` and so on, with "" for a plain flag. */
function specifiersOf(member, fail) {
  const given = (member.decorators ?? []).flatMap(({ expression }) => expression.arguments ?? []);
  return Object.fromEntries(
    given.map((item) => {
      if (ts.isParenthesizedExpression(item)) fail(item, "Puerts drops a decorator's setting that is in brackets");
      return ts.isBinaryExpression(item) ? [item.left.name.text, item.right.text] : [item.name?.text, ""];
    }),
  );
}

/** Returns the Blueprint that a file makes, or undefined. `classNames` are the other Blueprint classes. */
function describeBlueprint(file, text, classNames) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const name = path.basename(file, ".ts");
  const declaration = source.statements.find((node) => ts.isClassDeclaration(node) && node.name?.text === name);
  const parent = declaration?.heritageClauses
    ?.find((clause) => clause.token === ts.SyntaxKind.ExtendsKeyword)
    ?.types[0].getText();
  if (!parent || !(parent.startsWith("UE.") || classNames.includes(parent))) return undefined;

  const fail = (node, cause) => {
    throw new Error(`${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${cause}`);
  };
  const reflects = (node) => {
    const type = node.type?.getText();
    return !node.questionToken && (REFLECTED_TYPE.test(type) || classNames.includes(type));
  };
  if (!source.statements.some((node) => ts.isExportAssignment(node) && node.expression.getText() === name)) {
    fail(declaration, `Puerts needs a separate "export default ${name};"`);
  }

  const blueprint = { fields: {}, methods: [], face: {} };
  for (const member of declaration.members) {
    if (ts.isConstructorDeclaration(member) || member.name?.getText() === "Constructor")
      fail(member, "Puerts runs no constructor at edit time");
    if (member.initializer || ts.isPrivateIdentifier(member.name))
      fail(member, "Puerts runs no field initialiser, and has no #private field");
    if (text.slice(member.pos, member.getStart()).includes("//@no-blueprint")) continue;
    if (ts.isPropertyDeclaration(member) && reflects(member))
      blueprint.fields[member.name.text] = member.type.getText();
    else if (
      ts.isMethodDeclaration(member) &&
      (member.type?.getText() === "void" || reflects(member)) &&
      member.parameters.every(reflects)
    )
      blueprint.methods.push(member.name.text);
    else
      fail(member, `Puerts would skip ${member.name.getText()}: give it reflected types, or mark it //@no-blueprint`);
    const specifiers = specifiersOf(member, fail);
    const pins = member.parameters?.map((pin) => [pin.name.text, pin.type.getText()]);
    if (member.decorators) blueprint.face[member.name.text] = { type: member.type.getText(), pins, specifiers };
  }
  return blueprint;
}

/** The Blueprints of a Content folder, by module path. */
function describeBlueprints(content) {
  const files = fs
    .readdirSync(content, { recursive: true })
    .filter((file) => file.endsWith(".ts") && !file.startsWith("JavaScript"));
  const texts = new Map(files.sort().map((file) => [file, fs.readFileSync(path.join(content, file), "utf8")]));
  const classNames = files
    .filter((file) => texts.get(file).includes("export default"))
    .map((file) => path.basename(file, ".ts"));
  const entries = files.map((file) => [
    file.replaceAll(path.sep, "/").slice(0, -3),
    describeBlueprint(file, texts.get(file), classNames),
  ]);
  return Object.fromEntries(entries.filter(([, blueprint]) => blueprint));
}

module.exports = { describeBlueprint, describeBlueprints };
