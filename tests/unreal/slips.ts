// The mistakes that Unreal's header tool, compiler or linker would find, or that fail only in play.
import { codeOf, definitionsOf, filesOf, includesOf, matches, Module, typesOf } from "./cpp";

/** An engine header that is not matched here is reported, so that someone looks up its module. */
const ENGINE_HEADERS = {
  Core: /^(Core(Minimal|Globals)\.h|(HAL|Misc|Modules|Serialization)\/)/,
  CoreUObject: /^UObject\//,
  Engine:
    /^((Animation|Camera|Components|Curves|Engine|GameFramework|Kismet|Physics|PhysicsEngine)\/|(TimerManager|CollisionQueryParams)\.h)/,
  Chaos: /^Chaos\//,
  InputCore: /^InputCoreTypes\.h/,
  EnhancedInput: /^(Enhanced\w+|Input(Action|MappingContext|Modifiers))\.h/,
  GameplayTags: /^GameplayTag\w+\.h/,
};

export function findSlips(module: Module): string[] {
  return [punctuation, headers, types, includes, definitions, superCalls, entryPoint].flatMap((check) => [
    ...check(module),
  ]);
}

const allTypes = (module: Module) => filesOf(module, ".h").flatMap(([, text]) => typesOf(text));
const allDefinitions = (module: Module) => filesOf(module, ".cpp").flatMap(([, text]) => definitionsOf(text));

function* punctuation(module: Module) {
  for (const [file, text] of Object.entries(module.files)) {
    const count = (mark: string) => codeOf(text).split(mark).length;
    for (const pair of ["()", "{}"]) if (count(pair[0]) !== count(pair[1])) yield `${file}: unbalanced ${pair}`;
    if (file.endsWith(".h") && /^\}$/m.test(text)) yield `${file}: no semicolon after a type`;
  }
}

function* headers(module: Module) {
  for (const [file, text] of filesOf(module, ".h")) {
    const generated = file.replace(".h", ".generated.h");
    if (!/^#pragma once$/m.test(text)) yield `${file}: no #pragma once`;
    if (!/^U[A-Z]+\(|GENERATED_BODY/m.test(text)) continue;
    if (includesOf(text).at(-1) !== generated) yield `${file}: ${generated} is not the last include`;
    if (matches(text, /^(?<!template<>\n)(class|struct) [^;]*$\n\{/gm).length !== typesOf(text).length)
      yield `${file}: a type has no UCLASS or USTRUCT`;
  }
}

function* types(module: Module) {
  const api = `${module.name.toUpperCase()}_API`;
  for (const type of allTypes(module)) {
    if (!type.body.startsWith("\tGENERATED_BODY()\n")) yield `${type.name}: GENERATED_BODY() is not first`;
    if (type.api !== api) yield `${type.name}: no ${api}`;
    if (type.name[0] !== (type.parent?.[0] ?? "F")) yield `${type.name}: wrong prefix`;
    for (const { specifiers, name } of type.properties) {
      if (/Edit|Visible|Blueprint/.test(specifiers) && !specifiers.includes("Category")) yield `${name}: no Category`;
    }
    for (const [, name] of matches(type.body, /(?<!UPROPERTY\(.*\)\n)\tTObjectPtr<\w+> (\w+)/g)) {
      yield `${name}: hidden from garbage collection`;
    }
  }
}

function* includes(module: Module) {
  const rules = module.files[`${module.name}.Build.cs`];
  for (const [file, text] of Object.entries(module.files)) {
    const own = file.replace(".cpp", ".h");
    if (own !== file && own in module.files && includesOf(text)[0] !== own)
      yield `${file}: ${own} is not the first include`;
    for (const header of includesOf(text).filter((name) => !(name.replace(".generated", "") in module.files))) {
      const home = Object.keys(ENGINE_HEADERS).find((name) => ENGINE_HEADERS[name].test(header));
      if (!home) yield `${file}: the module of ${header} is not known`;
      else if (!rules.includes(`"${home}"`)) yield `${file}: ${header} needs ${home} in Build.cs`;
    }
  }
}

function* definitions(module: Module) {
  const signature = (owner: string, { returns, name, parameters, constant }) =>
    `${returns} ${owner}::${name}(${parameters.map(({ type }) => type).join(", ")})${constant}`.trim();
  const types = allTypes(module);
  // The header tool writes the body of an event.
  const declared = types.flatMap(({ name, functions }) =>
    functions
      .filter(({ specifiers }) => !specifiers?.includes("BlueprintImplementableEvent"))
      .map((item) => signature(name, item)),
  );
  const defined = allDefinitions(module)
    .filter(({ owner }) => types.some(({ name }) => name === owner))
    .map((item) => signature(item.owner, item));
  for (const item of declared) if (!defined.includes(item)) yield `${item}: not defined`;
  for (const item of defined) if (!declared.includes(item)) yield `${item}: must not be defined`;
}

function* superCalls(module: Module) {
  const types = allTypes(module);
  for (const { owner, name, parameters, body } of allDefinitions(module)) {
    const declaration = types.find((type) => type.name === owner)?.functions.find((item) => item.name === name);
    const call = `Super::${name}(${parameters.map((parameter) => parameter.name).join(", ")})`;
    // One that gives a name replaces the base's.
    if (declaration?.overrides && !/^Get\w*Name/.test(name) && !body.includes(call))
      yield `${owner}: no call to ${call}`;
  }
}

function* entryPoint(module: Module) {
  const pattern = new RegExp(`^IMPLEMENT_(PRIMARY_GAME_)?MODULE\\(\\w+, ${module.name}[,)]`, "m");
  if (filesOf(module, ".cpp").filter(([, text]) => pattern.test(text)).length !== 1)
    yield `${module.name}: not implemented exactly once`;
}
