import { put } from "../io/helpers";
import { configOf, contents, install, modules, project, release, tsconfig } from "./helpers";

const HERO = "export class Hero {}\n";
const jibIn = (folder) => [`${folder}/Camera/Components/AC_Camera.js`, `${folder}/Debug/Page.js`];

test.each<[string, object, string?]>([
  ["no source yet", {}],
  ["sources at the top", { "TypeScript/Hero.ts": HERO, "TypeScript/UI/Menu.ts": HERO }],
  ["all sources in one subfolder", { "TypeScript/Game/Actors/Hero.ts": HERO, "TypeScript/types.d.ts": "" }],
  ["a subfolder with a name beyond ASCII", { "TypeScript/游戏/Hero.ts": HERO }],
  [
    "an import from outside include",
    { "TypeScript/Game/Hero.ts": 'import "../../Shared/A";', "Shared/A.ts": HERO },
    "TypeScript/Jib",
  ],
  [
    "an excluded folder",
    {
      "TypeScript/Game/Hero.ts": HERO,
      "TypeScript/Old/A.ts": HERO,
      "tsconfig.json": tsconfig({}, { exclude: ["**/Old"] }),
    },
  ],
  [
    "a rootDir above include",
    { "Src/Game/Hero.ts": HERO, "tsconfig.json": tsconfig({ rootDir: "Src" }, { include: ["Src/Game"] }) },
  ],
  [
    "the project as rootDir",
    { "TypeScript/Hero.ts": HERO, "tsconfig.json": tsconfig({ rootDir: "." }) },
    "TypeScript/Jib",
  ],
  ["composite", { "TypeScript/Hero.ts": HERO, "tsconfig.json": tsconfig({ composite: true }) }],
  ["an include of one level", { "Src/Hero.ts": HERO, "tsconfig.json": tsconfig({}, { include: ["Src/*.ts"] }) }],
  ["an empty folder of another name", { "tsconfig.json": tsconfig({}, { include: ["Typing", "./Scripts/**/*.ts"] }) }],
  [
    "a list of files",
    {
      "Src/Hero.ts": HERO,
      "Src/Not.ts": HERO,
      "tsconfig.json": tsconfig({}, { include: undefined, files: ["Src/Hero.ts"] }),
    },
  ],
  ["no include", { "Src/Hero.ts": HERO, "tsconfig.json": tsconfig({}, { include: undefined }) }],
  [
    "everything inherited",
    {
      "Src/Game/Hero.ts": HERO,
      "Build/base.json": tsconfig(
        { outDir: "../Content/JavaScript", rootDir: "../Src" },
        { include: ["../Src/Game/*"] },
      ),
      "tsconfig.json": '{ "extends": "./Build/base" }',
    },
  ],
])("with %s, Jib compiles and no Blueprint moves", (_, files, jib = "Jib") => {
  const folder = project(files);
  const before = modules(folder);
  expect(install(folder).problems).toEqual([]);
  expect(modules(folder)).toEqual([...before, ...jibIn(jib)].sort());
  expect(install(folder).changes).toEqual([]);
});

test("Jib's Blueprints stay put when the user adds their first file", () => {
  const folder = project({ "tsconfig.json": undefined });
  install(folder);
  put(folder, { "TypeScript/Hero.ts": HERO });
  expect(modules(folder)).toEqual(["Hero.js", ...jibIn("Jib")]);
});

test.each([
  [{ esModuleInterop: true }, 'import * as UE from "ue"; import A from "./A"; UE.f(A);', { esModuleInterop: false }],
  [{ useDefineForClassFields: undefined }, HERO, { useDefineForClassFields: false }],
  [{ experimentalDecorators: undefined }, HERO, { experimentalDecorators: true }],
  [{ target: "es2017" }, HERO, { target: "esnext" }],
  [{ importHelpers: true }, HERO, { importHelpers: false }],
  [{ lib: ["es2017", "dom"] }, HERO, { lib: ["es2017", "dom", "es2021"] }],
  [
    { module: undefined, outDir: "dist", noEmit: true },
    undefined,
    { module: "commonjs", outDir: "Content/JavaScript", noEmit: false },
  ],
])("%j is fixed where that is harmless", (options, source, fixed) => {
  const folder = project({ "tsconfig.json": tsconfig(options), "TypeScript/Hero.ts": source });
  expect(install(folder).problems).toEqual([]);
  expect(configOf(folder).raw.compilerOptions).toMatchObject(fixed);
  expect(configOf(folder).errors).toEqual([]);
});

test.each([
  [{ esModuleInterop: true }, 'import lodash from "lodash"; lodash();', '"esModuleInterop": false'],
  [{ useDefineForClassFields: true }, "export class Hero { a?: number }", '"useDefineForClassFields": false'],
  [{ module: "esnext" }, HERO, '"module": "commonjs"'],
  [{ target: "es5" }, HERO, '"target": "esnext"'],
  [{ outDir: "dist" }, HERO, '"outDir": "Content/JavaScript"'],
  [{ noEmit: true }, HERO, '"noEmit": false'],
])("%j is named and left where the user's code depends on it", (options, source, fix) => {
  const folder = project({ "tsconfig.json": tsconfig(options), "TypeScript/Hero.ts": source });
  expect(install(folder).problems).toEqual([expect.stringContaining(fix)]);
  expect(JSON.parse(contents(folder)["tsconfig.json"]).compilerOptions).toMatchObject(options);
});

test.each([
  [{ "tsconfig.json": tsconfig({}, { exclude: ["**/Debug"] }) }, 'narrow "**/Debug"'],
  [
    { "node_modules/@types/new/index.d.ts": "declare class A { accessor b: number }" },
    '"types": ["ue", "puerts", "cpp"]',
  ],
  [{ "TypeScript/Hero.ts": "const a = 1 satisfies number;" }, "Fix the syntax of TypeScript/Hero.ts"],
])("what would stop the editor's compiler is named: %#", (files, fix) => {
  expect(install(project(files)).problems).toEqual([expect.stringContaining(fix)]);
});

test("of the project's extra checks, those that Jib fails are named", () => {
  const folder = project({ "tsconfig.json": tsconfig({ noUnusedLocals: true, noUncheckedIndexedAccess: true }) });
  const source = release({ "Content/Debug/Page.ts": "export const page: number = [1][0];" });
  expect(install(folder, source).problems).toEqual([expect.stringContaining("turn off noUncheckedIndexedAccess:")]);
});
