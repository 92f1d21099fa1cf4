import * as fs from "node:fs";
import { join } from "node:path";
import { runDoctor } from "../../tools/doctor/runDoctor";
import { generateTypings, openEditor } from "../install/editor";
import { contents, install, project, release, tsconfig } from "../install/helpers";
import { put } from "../io/helpers";
import { asset } from "./asset";

const blueprint = (name, base, head = 'import * as UE from "ue";') =>
  `${head}\nclass ${name} extends ${base} {}\nexport default ${name};\n`;
const native = (members) => `export class JibCameraBase { ${members} }\n`;
const JIB = {
  "Content/Camera/Components/AC_Camera.ts": blueprint("AC_Camera", "UE.JibCameraBase"),
  "Typing/jib-native.d.ts": native("Zoom: number;"),
  "Typing/engine.d.ts": "export class Actor {}\nexport class GameInstanceSubsystem {}\n",
  "Typing/ue-subset.d.ts": 'export * from "./engine";\nexport * from "./jib-native";',
  "Typing/puerts-subset.d.ts": "",
};
const source = release(JIB);
const VERSIONS = "ts_file_versions_info.json";
const CAMERA = "Content/Blueprints/TypeScript/Jib/Camera/Components/AC_Camera.uasset";
const OPTIONS = { lib: ["es2021"], rootDir: "TypeScript", skipLibCheck: true, strict: true };

/** A project in which the camera works, with the team's `files`, and then these `faults`; undefined deletes. */
function working(files = {}, faults = {}) {
  const folder = project({ "tsconfig.json": tsconfig(OPTIONS), ...files });
  install(folder, source);
  generateTypings(folder, source);
  openEditor(folder);
  for (const [name, data] of Object.entries<string>(faults)) {
    if (data === undefined) fs.rmSync(join(folder, name), { recursive: true });
    else put(folder, { [name]: data });
  }
  return folder;
}

/** The numbered problems of the report. */
function problems(folder) {
  const before = contents(folder);
  const { report, healthy } = runDoctor(folder, source, false);
  const found = report.split(/^ {2}\d+\. /m).slice(1);
  expect(healthy).toBe(found.length === 0);
  expect(contents(folder)).toEqual(before);
  return found;
}

const expectProblems = (folder, ...patterns) =>
  expect(problems(folder)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));

test("a working project has no problem, whatever makes no Blueprint or needs no module", () => {
  const files = {
    "TypeScript/Plain.ts": "class Base {}\nclass Plain extends Base {}\nexport default Plain;",
    "TypeScript/Saves.ts": blueprint("Saves", "UE.GameInstanceSubsystem"),
    "TypeScript/Jib/MyModes/Sprint.ts": "export type Pace = number;",
    "TypeScript/Hero.ts":
      'import { Pace } from "Jib/MyModes/Sprint";\nexport const pace: Pace = 1; // ModeModules.Add("Old")',
    "tsconfig.json": tsconfig({ ...OPTIONS, baseUrl: "TypeScript" }),
    "Content/Hero.uasset": asset("ModeModules", ["MyModes/Sprint", "Jib/MyModes/Sprint.js", "Hero"]),
  };
  const none = ["Plain", "Saves"].map((name) => [`Content/Blueprints/TypeScript/${name}.uasset`, undefined]);
  expectProblems(working(files, Object.fromEntries(none)));
});

test("a project without Jib is told to install it", () => {
  expectProblems(project(), /not installed.*jib install/);
});

test.each<[string, object, ...RegExp[]]>([
  ["no typings", { Typing: undefined }, /typings are not generated.*Puerts\.Gen/],
  ["typings out of reach", { "tsconfig.json": tsconfig({ ...OPTIONS, types: ["puerts"] }) }, /"types", if given, "ue"/],
  [
    "typings of an older plugin",
    { "Typing/ue/ue.d.ts": `declare module "ue" { class Actor {} ${native("")} }`.replace("export ", "") },
    /stale: they lack JibCameraBase\.Zoom\./,
  ],
  ["no Blueprint", { [CAMERA]: undefined }, /not written the Blueprint of AC_Camera\./],
  [
    "a class added with the editor closed",
    { "TypeScript/Mine.ts": blueprint("Mine", "Base", 'import Base from "./Jib/Camera/Components/AC_Camera";') },
    /ts_file_versions_info.json is stale.* Mine\./,
    /Blueprint of Mine, nor the JavaScript of Mine/,
  ],
  ["deleted JavaScript", { "Content/JavaScript/Jib/Debug": undefined }, /is stale.* Page\./, /JavaScript of Page/],
  ["a damaged versions file", { [VERSIONS]: "{" }, /is stale.* AC_Camera\./],
  ["a deleted file of Jib's", { "TypeScript/Jib/Debug": undefined }, /lacks TypeScript.Jib.Debug.Page.ts.*jib install/],
  [
    "another version",
    { "Plugins/Jib/jib-install.json": '{"version": 1, "files": {}}' },
    /has Jib 1\.0\.0.*jib install/,
  ],
  ["auto-binding off", { "Config/DefaultPuerts.ini": undefined }, /AutoModeEnable=True/],
  [
    "a mode module that is not there",
    { "Content/Maps/Hero.umap": asset("ModeModules", ["Debug/Page", "Page.ts"]) },
    /^Content\/Maps\/Hero.umap: the mode module "Page.ts" does not resolve. Write "Jib\/Debug\/Page"/,
  ],
  [
    "a mode module that C++ names",
    { "Source/Hero.cpp": '\nCamera->ModeModules.Add(TEXT("MyModes/Gone"));' },
    /^Source\/Hero.cpp:2: the mode module "MyModes\/Gone"/,
  ],
])("%s", (_, faults, ...patterns) => expectProblems(working({}, faults), ...patterns));

const BROKEN = `import * as UE from "ue";
import { $ref, $Ref } from "puerts";
interface Widget extends UE.Game.UI.Menu.Menu_C {}
export class Hero extends UE.Character {
  hit: $Ref<UE.HitResult> = $ref(new UE.HitResult());
  channel?: UE.ETraceTypeQuery.Camera;
  override ReceiveTick(menu: Widget): void {
    this.OnLanded.Add((hit) => menu.Show(hit));
    const speed: number = "fast";
  }
}`;

test.each<[string, object, object, ...RegExp[]]>([
  [
    "an error is named with its file and line",
    { "TypeScript/Hero.ts": 'import * as UE from "ue";\nnew UE.Mine();' },
    {},
    /finds 1 error.*\n +TypeScript\/Hero.ts:2:8: TS2339.*\n.*Puerts\.Gen/,
  ],
  [
    "without typings, only the team's own error is named",
    { "TypeScript/Hero.ts": BROKEN },
    { Typing: undefined },
    /not generated/,
    /finds 1 error.*\n +TypeScript\/Hero.ts:9:11: TS2322/,
  ],
  ["syntax from after 4.7.4 is an error", { "TypeScript/A.ts": "\nlet a = 1 satisfies 1;" }, {}, /A.ts:2:11: TS1005/],
  ["so is an empty file", { "TypeScript/A.ts": "" }, {}, /A.ts:1:1: .*empty/],
  [
    "a package's typings that are too new have a cure",
    { "node_modules/@types/new/index.d.ts": "declare class A { accessor b: number }" },
    {},
    /set "types": \["ue", "puerts", "cpp"\]/,
  ],
  [
    "an import that only the compiler can follow is named",
    {
      "tsconfig.json": tsconfig({ ...OPTIONS, baseUrl: ".", paths: { "@jib/*": ["TypeScript/Jib/*"] } }),
      "TypeScript/A.ts": '\nimport { page } from "@jib/Debug/Page";\nexport const a = page;',
    },
    {},
    /^TypeScript\/A.ts:2: "@jib\/Debug\/Page" compiles, but does not resolve/,
  ],
  [
    "a folder that is never cooked is named",
    {
      "Config/DefaultGame.ini": `[/Script/UnrealEd.ProjectPackagingSettings]
+DirectoriesToNeverCook=(Path="/Game/Blue")
+DirectoriesToNeverCook=(Path="/Game/Blueprints")
[Staging]
+DisallowedConfigFiles=Game/Config/DefaultPuerts.ini`,
    },
    {},
    /narrow \/Game\/Blueprints in DirectoriesToNeverCook/,
    /take DefaultPuerts.ini out of DisallowedConfigFiles/,
  ],
])("%s", (_, files, faults, ...patterns) => expectProblems(working(files, faults), ...patterns));

test("--fix mends settings and deletes a stale versions file, and still fails for what it cannot mend", () => {
  const folder = working();
  const sound = contents(folder);
  put(folder, {
    "Game.uproject": sound["Game.uproject"].replace("true", "false"),
    "tsconfig.json": tsconfig({ ...OPTIONS, skipLibCheck: false }),
    "Config/DefaultGame.ini": "",
    [VERSIONS]: "{}",
  });
  expectProblems(
    folder,
    /enable Jib.*--fix/,
    /skipLibCheck.*--fix/,
    /stale.*--fix/,
    /package Content\/JavaScript.*--fix/,
  );
  expect(runDoctor(folder, source, true)).toEqual({
    healthy: true,
    report: expect.stringMatching(/^Fixed:.*Nothing is wrong/s),
  });
  expect(contents(folder)).toEqual({ ...sound, [VERSIONS]: undefined });

  fs.rmSync(join(folder, CAMERA));
  expect(runDoctor(folder, source, true).healthy).toBe(false);
});

test("an install prints only the steps that remain", () => {
  const folder = working();
  expect(install(folder, source).steps).toEqual([]);
  const script = { ...JIB, "Content/Debug/Page.ts": "export const page = 2;" };
  expect(install(folder, release(script)).steps.join("\n")).toMatch(/^Open the editor\..*$/);
  const plugin = { ...script, "Plugins/Jib/New.h": "", "Typing/jib-native.d.ts": native("Roll: number;") };
  expect(install(folder, release(plugin)).steps.join("\n")).toMatch(/^Build.*\n.*Puerts\.Gen.*\nClose.*\nOpen.*$/);
});

describe("names that Jib no longer has", () => {
  const SCRIPT = `import * as UE from "ue";
import AC_Camera from "./Jib/Camera/Components/AC_Camera";
class Saves { SavePreferences(): void {} }
class Child extends AC_Camera { IsLooking(): boolean { return true; } }
export function play(camera: AC_Camera, base: UE.JibCameraBase, child?: Child): void {
  camera.PushMode("Shoulder", 0, 0);
  base.GetLookRotation();
  (child as any)["ReleaseMode"](1);
  new Saves().SavePreferences(); // camera.PushRail
}`;

  test.each([
    ["with the engine's typings", {}],
    ["before there are typings", { Typing: undefined }],
  ])("each use is named with its replacement %s, and a team's own member is not", (_, faults) => {
    const found = problems(working({ "TypeScript/Play.ts": SCRIPT }, faults)).filter((text) => /Play\.ts/.test(text));
    expect(found).toHaveLength(1);
    expect(found[0].match(/Play\.ts.*/g)).toEqual([
      "Play.ts:4:33: for IsLooking, use IsCameraRotating.",
      "Play.ts:6:10: for PushMode, use PushCameraMode.",
      "Play.ts:7:8: for GetLookRotation, use GetCameraRotation.",
      'Play.ts:8:18: for "ReleaseMode", use ReleaseHandle.',
    ]);
  });
});
