import ts from "typescript";
import { filesOf, GAME, matches, PLUGIN, read, typesOf } from "./cpp";

const PRIMITIVES = { bool: "boolean", double: "number", int32: "number", FString: "string", FName: "string" };

const DELEGATES = new Map(
  filesOf(PLUGIN, ".h")
    .flatMap(([, text]) => matches(text, /^DECLARE_DYNAMIC_MULTICAST_DELEGATE\w*\((\w+)(.*)\);/gm))
    .map(([, name, list]) => [name, list]),
);

const onOneLine = (member: ts.Node) =>
  member
    .getText()
    .replace(/\(\n\s*/g, "(")
    .replace(/,?\n\s*\)/g, ")")
    .replace(/\n\s*/g, " ");

/** A C++ type as Puerts names it. */
function scriptType(type: string): string {
  if (type.startsWith("const ")) return scriptType(type.slice("const ".length).replace(/&$/, ""));
  if (type.endsWith("&")) return `$Ref<${scriptType(type.slice(0, -1))}>`;
  if (DELEGATES.has(type)) {
    const list = matches(DELEGATES.get(type), /, ([^,]+), (\w+)/g).map(([, of, name]) => `${name}: ${scriptType(of)}`);
    return `$MulticastDelegate<(${list.join(", ")}) => void>`;
  }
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
        const list = parameters
          .map((item) => `${item.name}${item.optional ? "?" : ""}: ${scriptType(item.type)}`)
          .join(", ");
        return `${isStatic ? "static " : ""}${name}(${list}): ${scriptType(returns)};`;
      }),
    ].sort(),
  };
}

const statements = ["jib-camera", "jib-collision", "jib-native", "jib-settings", "jib-details"].flatMap((name) => [
  ...ts.createSourceFile(`${name}.d.ts`, read(`Typing/${name}.d.ts`), ts.ScriptTarget.Latest, true).statements,
]);
const declared = new Map(
  statements
    .filter(ts.isClassDeclaration)
    .map(({ name, heritageClauses, members }) => [
      name.text,
      { parent: heritageClauses?.[0].types[0].getText(), members: members.map(onOneLine).sort() },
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
  const inHeader = matches(Object.values(PLUGIN.files).join("\n"), /^enum class (\w+) : uint8\n\{([^}]*)\}/gm).map(
    ([, name, body]) => [name, body.match(/\w+ = \d+/g)],
  );
  const inTyping = statements
    .filter(ts.isEnumDeclaration)
    .map(({ name, members }) => [name.text, members.map((member, index) => `${member.getText()} = ${index}`)]);
  expect(inTyping).not.toEqual([]);
  expect(inTyping.sort()).toEqual(inHeader.sort());
});
