import ts from "typescript";
import { filesOf, GAME, matches, PLUGIN, read, typesOf } from "./cpp";

const PRIMITIVES = { bool: "boolean", double: "number", int32: "number", FString: "string", FName: "string" };

/** A C++ type as Puerts names it. */
function scriptType(type: string): string {
  const [, template, inner] = /^(\w+)<(.*)>$/.exec(type) ?? [];
  if (template) return template === "TArray" ? `TArray<${scriptType(inner)}>` : scriptType(inner);
  return PRIMITIVES[type] ?? type.replace(/^[UAF](?=[A-Z])|\*$/g, "");
}

function reflected({ parent, properties, functions }: ReturnType<typeof typesOf>[number]) {
  const methods = functions.filter(({ specifiers }) => specifiers !== undefined);
  return {
    parent: parent && scriptType(parent),
    members: [
      ...properties.map(({ name, type }) => `${name}: ${scriptType(type)};`),
      ...methods.map(({ isStatic, name, parameters, returns }) => {
        const list = parameters.map((parameter) => `${parameter.name}: ${scriptType(parameter.type)}`).join(", ");
        return `${isStatic ? "static " : ""}${name}(${list}): ${scriptType(returns)};`;
      }),
    ],
  };
}

const statements = ["jib-native", "jib-settings"].flatMap((name) => [
  ...ts.createSourceFile(`${name}.d.ts`, read(`Typing/${name}.d.ts`), ts.ScriptTarget.Latest, true).statements,
]);
const declared = new Map(
  statements
    .filter(ts.isClassDeclaration)
    .map(({ name, heritageClauses, members }) => [
      name.text,
      { parent: heritageClauses?.[0].types[0].getText(), members: members.map((member) => member.getText()) },
    ]),
);
const typesIn = (module) => filesOf(module, ".h").flatMap(([, text]) => typesOf(text));

test.each(typesIn(PLUGIN))("the typing of $name has exactly its reflected members", (type) => {
  expect(declared.get(scriptType(type.name))).toEqual(reflected(type));
});

test("the only other typing is the sample's character, with nothing of its own", () => {
  const inPlugin = typesIn(PLUGIN).map(({ name }) => scriptType(name));
  const character = typesIn(GAME).find(({ name }) => name === "AMyGameCharacter");
  expect([...declared].filter(([name]) => !inPlugin.includes(name))).toEqual([
    ["MyGameCharacter", { parent: scriptType(character.parent), members: [] }],
  ]);
});

test("enums have the same values on both sides", () => {
  const inHeader = matches(PLUGIN.files["JibSettings.h"], /^enum class (\w+) : uint8\n\{([^}]*)\}/gm).map(
    ([, name, body]) => [name, body.match(/\w+ = \d+/g)],
  );
  const inTyping = statements
    .filter(ts.isEnumDeclaration)
    .map(({ name, members }) => [name.text, members.map((member, index) => `${member.getText()} = ${index}`)]);
  expect(inTyping).not.toEqual([]);
  expect(inTyping).toEqual(inHeader);
});
