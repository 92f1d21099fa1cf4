import * as fs from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript-puerts";
import { applyChanges } from "../../tools/install/Change";
import { planInstall } from "../../tools/install/planInstall";
import { PUERTS_TSCONFIG } from "../../tools/install/program";
import { scratch } from "../io/helpers";

const present = (files) =>
  Object.fromEntries<string>(Object.entries<string>(files).filter(([, data]) => data !== undefined));

/** A small stand-in for the Jib package. An undefined file is left out. */
export function release(files = {}) {
  return scratch(
    present({
      "package.json": '{"version": "1.1.0"}',
      "Plugins/Jib/Jib.uplugin": "{}\n",
      "Plugins/Jib/Binaries/Win64/Jib.dll": "",
      "Plugins/Jib/Intermediate/a": "",
      "Content/Camera/Components/AC_Camera.ts": 'import { page } from "../../Debug/Page";\nexport default page;\n',
      "Content/Camera/Tests/FT_Look.ts": "",
      "Content/Debug/Page.ts": "export const page = 1;\n",
      "Content/Blueprints/BP_MainCharacter.ts": "",
      ...files,
    }),
  );
}

/** A C++ project with Puerts set up. An undefined file is left out. */
export function project(files = {}) {
  return scratch(
    present({
      "Game.uproject": JSON.stringify({ FileVersion: 3, Modules: [{ Name: "Game" }] }, null, "\t"),
      "Plugins/Puerts/Puerts.uplugin": "{}",
      "Content/JavaScript/PuertsEditor/node_modules/typescript/package.json": "{}",
      "Config/DefaultPuerts.ini": "[/Script/Puerts.PuertsSetting]\nAutoModeEnable=True\n",
      "tsconfig.json": tsconfig(),
      ...files,
    }),
  );
}

export function tsconfig(options = {}, rest = {}) {
  return JSON.stringify(
    { ...PUERTS_TSCONFIG, compilerOptions: { ...PUERTS_TSCONFIG.compilerOptions, ...options }, ...rest },
    null,
    4,
  );
}

export function install(folder, source = release()) {
  const plan = planInstall(folder, source);
  applyChanges(plan.changes);
  return plan;
}

/** Every file in a folder, by relative path. */
export function contents(folder) {
  const names = fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    names.sort().map((name) => [name.replaceAll("\\", "/"), fs.readFileSync(join(folder, name), "utf8")]),
  );
}

/** The project's configuration, as the editor's compiler reads it. */
export function configOf(folder) {
  return ts.parseJsonConfigFileContent(
    ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile).config,
    ts.sys,
    folder,
  );
}

/** The modules that the editor's compiler writes, whose paths are also those of the Blueprints. */
export function modules(folder) {
  const { fileNames, options } = configOf(folder);
  const written = [];
  ts.createProgram(fileNames, { ...options, noLib: true }).emit(undefined, (name) =>
    written.push(relative(options.outDir, name)),
  );
  return written
    .filter((name) => name.endsWith(".js"))
    .map((name) => name.replaceAll("\\", "/"))
    .sort();
}
