import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript-puerts";
import * as Jib from "../../../Content/Camera/Jib";
import { checkMode } from "../../../tools/conformance/checkMode";
import { ready, run } from "../stage";

const ROOT = join(__dirname, "../../..");
const [, source] = /```ts\r?\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/modes.md"), "utf8"));

function load() {
  const exports: Record<string, Jib.ModeFactory> = {};
  new Function("exports", "require", ts.transpile(source, { module: ts.ModuleKind.CommonJS }))(exports, () => Jib);
  return exports;
}

test("the guide's mode has at most 15 lines", () => expect(source.trimEnd().split("\n").length).toBeLessThan(16));

test("it compiles in its own folder under the compiler of the Puerts editor", () => {
  const file = join(ROOT, "Content/MyModes/Sprint.ts");
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options, types: [] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (join(path) === file ? source : ts.sys.readFile(path));
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram([file], options, host));
  expect(ts.formatDiagnostics(diagnostics, host)).toBe("");
});

test("it passes the conformance check", () => expect(checkMode(load().Sprint).cm).toBeLessThan(2));

test("it pulls back and widens the lens at a run", () => {
  const stage = ready({}, load());
  stage.rig.modes.push("Sprint");
  const view = run(stage, 3, (time) => stage.place(600 * time, 0, 0)).at(-1);
  expect(view).toMatchObject({ arm: expect.closeTo(420, 1), fov: expect.closeTo(102, 1) });
});
