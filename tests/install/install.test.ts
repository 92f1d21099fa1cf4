import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { applyChanges } from "../../tools/install/Change";
import { describePlan } from "../../tools/install/describePlan";
import { planInstall } from "../../tools/install/planInstall";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { decodeText } from "../../tools/io/text";
import { ANY_ENCODING, ENCODINGS, put } from "../io/helpers";
import { contents, install, project, release } from "./helpers";

const PAGE = "TypeScript/Jib/Debug/Page.ts";
const STAGING = "[/Script/UnrealEd.ProjectPackagingSettings]";
const STAGED = '+DirectoriesToAlwaysStageAsUFS=(Path="JavaScript")';
const ALLOWED = "[Staging]\n+AllowedConfigFiles=Game/Config/DefaultPuerts.ini\n";
const NEWER = {
  "Content/Debug/Page.ts": "export const page = 2;\n",
  "Plugins/Jib/Jib.uplugin": undefined,
  "Plugins/Jib/New.h": "",
};

test("installs the plugin and the scripts, without tests, the sample or build output", () => {
  const folder = project({ "ts_file_versions_info.json": "{}" });
  const before = contents(folder);
  expect(install(folder).problems).toEqual([]);
  const after = contents(folder);
  expect(Object.keys(after).filter((name) => !(name in before))).toEqual([
    "Config/DefaultGame.ini",
    "Config/DefaultPakFileRules.ini",
    "Plugins/Jib/Jib.uplugin",
    "Plugins/Jib/jib-install.json",
    "TypeScript/Jib/Camera/Components/AC_Camera.ts",
    PAGE,
    "TypeScript/Jib/jib-install.json",
  ]);
  expect(Object.keys(before).filter((name) => !(name in after))).toEqual(["ts_file_versions_info.json"]);
  expect(after["Config/DefaultGame.ini"]).toBe(`${STAGING}\n${STAGED}\n\n${ALLOWED}`);
  expect(JSON.parse(after["Game.uproject"]).Plugins).toEqual(
    ["Jib", "EnhancedInput", "Puerts"].map((Name) => ({ Name, Enabled: true })),
  );
});

test("a plan writes nothing, and lists each file and the steps", () => {
  const folder = project();
  const before = contents(folder);
  const text = describePlan(planInstall(folder, release()), true);
  expect(contents(folder)).toEqual(before);
  expect(text).toMatch(/add +TypeScript.Jib.Debug.Page\.ts/);
  expect(text).toMatch(/Build.*Puerts\.Gen.*Close.*ts_file_versions_info.*Open.*Add the AC_Camera.*Preset.*Play/s);
});

test("a second run changes nothing, also after git has changed the line endings", () => {
  const folder = project();
  install(folder);
  for (const [name, text] of Object.entries(contents(folder))) put(folder, { [name]: text.replaceAll("\n", "\r\n") });
  put(folder, { "ts_file_versions_info.json": "{}" });
  expect(install(folder).changes).toEqual([]);
});

test("an upgrade updates, adds and removes Jib's files, and keeps the user's beside them", () => {
  const [folder, fresh] = [project({ "Plugins/Jib/Mine.h": "" }), project({ "Plugins/Jib/Mine.h": "" })];
  install(folder);
  put(folder, { [PAGE]: "export const page = 1;\r\n" });
  fs.rmSync(join(folder, "TypeScript/Jib/Camera/Components/AC_Camera.ts"));
  for (const each of [folder, fresh]) install(each, release(NEWER));
  expect(contents(folder)).toEqual(contents(fresh));
  expect(contents(folder)).toMatchObject({ [PAGE]: "export const page = 2;\n", "Plugins/Jib/Mine.h": "" });
});

test("an upgrade goes to where the user moved the scripts", () => {
  const folder = project();
  install(folder);
  fs.renameSync(join(folder, "TypeScript/Jib"), join(folder, "TypeScript/Vendor"));
  install(folder, release(NEWER));
  expect(fs.readdirSync(join(folder, "TypeScript"))).toEqual(["Vendor"]);
  expect(contents(folder)["TypeScript/Vendor/Debug/Page.ts"]).toContain("2");
});

test.each([false, true])("an install cut off at any point is finished by the next (upgrade: %s)", (upgrade) => {
  const newer = release(NEWER);
  const start = () => {
    const folder = project();
    if (upgrade) install(folder);
    return folder;
  };
  const whole = start();
  for (const done of install(whole, newer).changes.keys()) {
    const folder = start();
    applyChanges(planInstall(folder, newer).changes.slice(0, done));
    install(folder, newer);
    expect(contents(folder)).toEqual(contents(whole));
  }
});

test.each([PAGE, "Plugins/Jib/Jib.uplugin", "Plugins/Jib/New.h"])(
  "the user's %s stops an upgrade before it starts",
  (name) => {
    const folder = project();
    install(folder);
    put(folder, { [name]: "// mine" });
    const before = contents(folder);
    expect(() => install(folder, release(NEWER))).toThrow(
      new RegExp(`overwrite your changes.*${name.replaceAll("/", ".")}$`, "s"),
    );
    expect(contents(folder)).toEqual(before);
  },
);

test.each([
  [{ "Game.uproject": undefined }, "no .uproject file is here"],
  [{ "Other.uproject": "{}" }, "Game.uproject and Other.uproject"],
  [{ "Game.uproject": '{"Plugins": [}' }, "Game.uproject: line 1, column 14"],
  [{ "Game.uproject": '{"Plugins": [{"Name": 1}]}' }, "Game.uproject: Plugins[0].Name"],
  [{ "tsconfig.json": '{"include": "a"}' }, "tsconfig.json: include"],
  [{ "tsconfig.json": '{"extends": "./none.json"}' }, "tsconfig.json: extends"],
  [{ "tsconfig.json": '{"extends": "./tsconfig.json"}' }, "Circularity"],
  [{ "tsconfig.json": '{"extends": "./a.json"}', "a.json": '{"a": ' }, "a.json"],
  [{ TypeScript: "a file" }, "part of the path is a file"],
  [{ "Plugins/Jib/jib-install.json": '{"version": 2}' }, "install with a newer Jib"],
  [
    { "Plugins/Jib/jib-install.json": '{"version": 1, "files": {"../../Game.uproject": ""}}' },
    "leads out of the folder",
  ],
])("%j is refused, with nothing written", (files, message) => {
  const folder = project(files);
  const before = contents(folder);
  expect(() => install(folder)).toThrow(message);
  expect(contents(folder)).toEqual(before);
});

const NO_SCRIPTS = { "Content/JavaScript/PuertsEditor/node_modules/typescript/package.json": undefined };

test.each([
  [{ "Plugins/Puerts/Puerts.uplugin": undefined }, /Puerts is missing.*Plugins\/Puerts/],
  [{ "Game.uproject": "{}" }, /Blueprint-only.*New C\+\+ Class/],
  [{ "Game.uproject": '{"EngineAssociation": "4.27", "Modules": [{}]}' }, /Unreal Engine 5/],
  [{ "Config/DefaultPuerts.ini": "[/Script/Puerts.PuertsSetting]\n;AutoModeEnable=True" }, /AutoModeEnable=True/],
  [{ "Config/DefaultPuerts.ini": "[/Script/Puerts.PuertsSetting]\nAutoModeEnable=False" }, /AutoModeEnable=True/],
  [{ "Config/DefaultPuerts.ini": undefined }, /AutoModeEnable=True/],
  [{ "Config/DefaultPuerts.ini": undefined, ...NO_SCRIPTS }, /not set up: run `node enable_puerts_module.js`/],
  [{ "Content/JavaScript/Mine.js": "", ...NO_SCRIPTS }, /move Content\/JavaScript away/],
  [
    { "Config/DefaultInput.ini": "[/Script/Engine.InputSettings]\nDefaultPlayerInputClass=/Script/Engine.PlayerInput" },
    /Enhanced Input is off/,
  ],
])("%j is installed into, with the fix as the first step", (files, fix) => {
  const folder = project(files);
  const plan = install(folder);
  expect(plan.problems).toEqual([expect.stringMatching(fix)]);
  expect(describePlan(plan, false)).toContain(`1. ${plan.problems[0]}`);
  expect(contents(folder)).toHaveProperty([PAGE]);
});

test.each([
  ["5.6", "> 4", /too old for Unreal 5\.6.*1\.0\.9 or later/],
  ["5.6", "> 5", undefined],
  ["5.7", "> 5", /too old for Unreal 5\.7.*later than 1\.0\.9/],
  ["5.9", ">= 8", undefined],
  ["{A-SOURCE-BUILD}", "> 2", undefined],
])("Unreal %s with a Puerts that knows of versions %s", (EngineAssociation, known, problem) => {
  const folder = project({
    "Game.uproject": JSON.stringify({ EngineAssociation, Modules: [{}] }),
    "Plugins/Puerts/Source/JsEnv/Env.h": `#if ENGINE_MINOR_VERSION >= 25\n#if ENGINE_MINOR_VERSION ${known}\n`,
  });
  expect(install(folder).problems).toEqual(problem ? [expect.stringMatching(problem)] : []);
});

test("with no Puerts yet, nothing is done that would stop the editor or Puerts' set-up", () => {
  const folder = project({ "Plugins/Puerts/Puerts.uplugin": undefined, "tsconfig.json": undefined, ...NO_SCRIPTS });
  install(folder);
  expect(fs.existsSync(join(folder, "Content"))).toBe(false);
  expect(contents(folder)["Game.uproject"]).not.toContain("Puerts");
});

test.each(ANY_ENCODING)("files in %s with CRLF keep their form", (_, encode) => {
  const saved = (text) => encode(text.replaceAll("\n", "\r\n"));
  const plugin = (name, enabled) => `\t\t{\n\t\t\t"Name": "${name}",\n\t\t\t"Enabled": ${enabled}\n\t\t}`;
  const uproject = (...plugins) =>
    saved(`{\n\t"Description": "é",\n\t"Modules": [{}],\n\t"Plugins": [\n${plugins.join(",\n")}\n\t]\n}`);
  const ini = (added) => saved(`; é\n${STAGING}\nBuild=Always\n${added}\n${ALLOWED}[Other]\nA=1 à`);
  const options = '"target": "es2021", "module": "commonjs", "outDir": "Content/JavaScript"';
  const config = (comma, added) =>
    saved(`// é\n{\n  "compilerOptions": {\n    ${options}${comma} // voilà\n${added}  }\n}\n`);
  const folder = project({
    "Game.uproject": uproject(plugin("puerts", false), plugin("EnhancedInput", true)),
    "Config/DefaultGame.ini": ini(""),
    "Config/DefaultPuerts.ini": saved("[/script/puerts.puertssetting]\nautomodeenable = true\n"),
    "tsconfig.json": config("", ""),
  });
  expect(install(folder).problems).toEqual([]);
  const bytes = (name) => fs.readFileSync(join(folder, name));
  expect(bytes("Game.uproject")).toEqual(
    uproject(plugin("puerts", true), plugin("EnhancedInput", true), plugin("Jib", true)),
  );
  expect(bytes("Config/DefaultGame.ini")).toEqual(ini(STAGED + "\n"));
  expect(bytes("tsconfig.json")).toEqual(
    config(",", '    "experimentalDecorators": true,\n    "skipLibCheck": true,\n    "rootDir": "TypeScript"\n'),
  );
  expect(install(folder).changes).toEqual([]);
});

test("names in another letter case are used, not doubled", () => {
  const folder = project();
  for (const name of ["Config", "Plugins", "Game.uproject"])
    fs.renameSync(join(folder, name), join(folder, name.toUpperCase()));
  expect(install(folder).problems).toEqual([]);
  expect(fs.readdirSync(folder).sort()).toEqual([
    "CONFIG",
    "Content",
    "GAME.UPROJECT",
    "PLUGINS",
    "TypeScript",
    "tsconfig.json",
  ]);
});

describe.each(["Spiel游戏", "Château"])("a project named %s", (name) => {
  test.each(ENCODINGS)("gets its name into an .ini in %s, once", (_, encode) => {
    const folder = project({ "Config/DefaultGame.ini": encode("; à\n") });
    fs.renameSync(join(folder, "Game.uproject"), join(folder, `${name}.uproject`));
    install(folder);
    const text = decodeText(fs.readFileSync(join(folder, "Config/DefaultGame.ini")));
    expect(text).toMatch(new RegExp(`^; à\n[^]*AllowedConfigFiles=${name}/Config/DefaultPuerts.ini\n`));
    expect(install(folder).changes).toEqual([]);
  });
});

test("read-only files are named all at once, with the advice to check them out", () => {
  const folder = project();
  for (const name of ["Game.uproject", "tsconfig.json"]) fs.chmodSync(join(folder, name), 0o444);
  const before = contents(folder);
  expect(() => install(folder)).toThrow(/read-only. Check them out.*\n {2}tsconfig.json\n {2}Game.uproject$/);
  expect(contents(folder)).toEqual(before);
});

test("an install that is killed while it writes leaves nothing behind once it is run again", () => {
  const [killed, whole, source] = [project(), project(), release()];
  const script = `const [tools, folder, source] = process.argv.slice(1);
    require("fs").renameSync = () => process.kill(process.pid, "SIGKILL");
    require(tools + "/Change").applyChanges(require(tools + "/planInstall").planInstall(folder, source).changes);`;
  spawnSync(process.execPath, ["-e", script, join(PACKAGE_ROOT, "dist/tools/install"), killed, source]);
  expect(contents(killed)).not.toEqual(contents(whole));
  for (const folder of [killed, whole]) install(folder, source);
  expect(contents(killed)).toEqual(contents(whole));
});
