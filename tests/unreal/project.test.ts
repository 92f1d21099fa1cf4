import { existsSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { CHARACTER } from "../../tools/host/CharacterSize";
import { iniValues } from "../../tools/install/ini";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { GAME, matches, PLUGIN, read, typesOf } from "./cpp";

const { compilerOptions } = parse(read("tsconfig.json"));

describe("tsconfig.json", () => {
  test("has the options under which Puerts binds a class", () => {
    expect(compilerOptions).toMatchObject({
      target: "esnext",
      module: "commonjs",
      experimentalDecorators: true,
      useDefineForClassFields: false,
      typeRoots: ["Typing"],
      rootDir: "Content",
      outDir: "Content/JavaScript",
    });
  });

  test.each(["esModuleInterop", "importHelpers", "noEmit", "outFile"])("leaves %s off", (option) => {
    expect(compilerOptions[option]).toBeFalsy();
  });
});

test.each(["ts_file_versions_info.json", "Content/JavaScript/", "Content/Blueprints/TypeScript/", "Plugins/Puerts/"])(
  "git ignores %s",
  (path) => expect(read(".gitignore").split("\n")).toContain(path),
);

// prettier-ignore
test.each([
  ["Puerts", "/Script/Puerts.PuertsSetting", "AutoModeEnable", "True"],
  ["Input", "/Script/Engine.InputSettings", "DefaultPlayerInputClass", "/Script/EnhancedInput.EnhancedPlayerInput"],
  ["Input", "/Script/Engine.InputSettings", "DefaultInputComponentClass", "/Script/EnhancedInput.EnhancedInputComponent"],
  ["Game", "/Script/UnrealEd.ProjectPackagingSettings", "DirectoriesToAlwaysStageAsUFS", '(Path="JavaScript")'],
  ["PakFileRules", "ExcludePuertsEditor", "Files", ".../Content/JavaScript/PuertsEditor/..."],
  ["PakFileRules", "ExcludePuertsEditor", "bExcludeFromPaks", "true"],
  ["Engine", "/Script/EngineSettings.GameMapsSettings", "GameDefaultMap", "/Engine/Maps/Templates/Template_Default.Template_Default"],
  ["Engine", "/Script/EngineSettings.GameMapsSettings", "EditorStartupMap", "/Engine/Maps/Templates/Template_Default.Template_Default"],
])("Default%s.ini sets [%s] %s", (file, section, key, value) => {
  expect(iniValues(read(`Config/Default${file}.ini`), section, key)).toEqual([value]);
});

describe("the descriptors", () => {
  const project = JSON.parse(read("MyGame.uproject"));
  const plugin = JSON.parse(read("Plugins/Jib/Jib.uplugin"));

  test.each([
    [GAME.name, project, GAME, ["Jib", "Puerts", "EnhancedInput"]],
    [PLUGIN.name, plugin, PLUGIN, ["EnhancedInput"]],
  ])("%s names its module and enables its plugins", (Name, descriptor, module, plugins) => {
    expect(descriptor).toMatchObject({ FileVersion: 3, Modules: [{ Name, Type: "Runtime" }] });
    expect(descriptor.Plugins).toEqual(expect.arrayContaining(plugins.map((Name) => ({ Name, Enabled: true }))));
    expect(module.files[`${Name}.Build.cs`]).toContain(`class ${Name} : ModuleRules\n{\n\tpublic ${Name}(`);
  });

  test("the plugin has the package's version", () => {
    expect(plugin.VersionName).toBe(JSON.parse(read("package.json")).version);
  });

  test("the plugin links neither Puerts nor the test module, which a shipping build lacks", () => {
    expect(PLUGIN.files["Jib.Build.cs"]).not.toMatch(/Puerts|JsEnv|FunctionalTesting/);
  });

  test.each([
    ["MyGame", "Game"],
    ["MyGameEditor", "Editor"],
  ])("the target %s is named for its file and builds the game module", (name, type) => {
    const rules = read(`Source/${name}.Target.cs`);
    expect(rules).toContain(`class ${name}Target : TargetRules\n{\n\tpublic ${name}Target(`);
    expect(rules).toContain(`Type = TargetType.${type};`);
    expect(rules).toContain(`ExtraModuleNames.Add("${GAME.name}");`);
  });
});

describe("the sample", () => {
  test("starts in its own game mode", () => {
    const [mode] = typesOf(GAME.files["MyGameGameMode.h"]);
    const chosen = iniValues(
      read("Config/DefaultEngine.ini"),
      "/Script/EngineSettings.GameMapsSettings",
      "GlobalDefaultGameMode",
    );
    expect(chosen).toEqual([`/Script/${GAME.name}.${mode.name.slice(1)}`]);
  });

  test("loads, and cooks, the Blueprint that Puerts makes from the character's script", () => {
    const [, folder, name] = /"\/Game\/Blueprints\/TypeScript\/(.*)\/(\w+)\.\2_C"/.exec(
      GAME.files["MyGameGameMode.cpp"],
    );
    expect(existsSync(join(PACKAGE_ROOT, compilerOptions.rootDir, folder, `${name}.ts`))).toBe(true);
    const cooked = iniValues(
      read("Config/DefaultGame.ini"),
      "/Script/UnrealEd.ProjectPackagingSettings",
      "DirectoriesToAlwaysCook",
    );
    expect(cooked).toContain(`(Path="/Game/Blueprints/TypeScript/${folder}")`);
  });

  test("lets movement tick after the character, which the engine would otherwise undo at BeginPlay", () => {
    expect(GAME.files["MyGameCharacter.cpp"]).toContain("bTickBeforeOwner = false;");
  });

  test("has the character that the headless host imitates", () => {
    const source = GAME.files["MyGameCharacter.cpp"];
    const numbers = matches(source, /(\w+)(?: = |\()([\d.]+)f(?:, ([\d.]+)f)?/g);
    const set = Object.fromEntries(numbers.map(([, name, ...values]) => [name, values.filter(Boolean).map(Number)]));
    expect(set).toMatchObject({
      InitCapsuleSize: [CHARACTER.radius, CHARACTER.halfHeight],
      SetCrouchedHalfHeight: [CHARACTER.crouchedHalfHeight],
      BaseEyeHeight: [CHARACTER.eyeHeight],
      CrouchedEyeHeight: [CHARACTER.crouchedEyeHeight],
      MaxWalkSpeed: [CHARACTER.walkSpeed],
      MaxWalkSpeedCrouched: [CHARACTER.crouchedSpeed],
      MaxStepHeight: [CHARACTER.stepHeight],
      JumpZVelocity: [CHARACTER.jumpSpeed],
    });
  });
});
