import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "../../tools/host/Engine";
import { Level } from "../../tools/host/Level";
import { Character } from "../../tools/host/ue/Character";
import { PlayerController } from "../../tools/host/ue/Controllers";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";
import { jib } from "../cli/jib";
import { put } from "../io/helpers";
import { FLOOR, scripts } from "../support/play";
import { generateTypings, openEditor } from "./editor";
import { contents, project } from "./helpers";

const SPRINT = /```ts\n([^`]*export const Sprint[^`]*)```/.exec(
  readFileSync(join(PACKAGE_ROOT, "docs/modes.md"), "utf8"),
)[1];

// One project goes through a team's first day, by the real commands.
const folder = project({ "TypeScript/Game/Hero.ts": "export const health = 100;\n" });
const JIB = "TypeScript/Game/Jib";

test("--dry-run lists the camera and writes nothing", () => {
  const before = contents(folder);
  expect(jib(folder, "install", ".", "--dry-run").stdout).toContain("AC_Camera.ts");
  expect(contents(folder)).toEqual(before);
});

test("the doctor asks for typings after an install, and finds nothing once the editor has done its part", () => {
  expect(jib(folder, "install", ".").status).toBe(0);
  put(folder, { [`${JIB}/MyModes/Sprint.ts`]: SPRINT });
  const first = jib(folder, "doctor", ".");
  expect(first).toMatchObject({ status: 1, stdout: expect.stringMatching(/^2 problems.*not generated.*AC_Camera/s) });
  generateTypings(folder);
  // Generated typings often have an error, which must stop nothing.
  put(folder, { "Typing/cpp/index.d.ts": "declare const broken: NoSuchType;" });
  openEditor(folder);
  expect(jib(folder, "doctor", ".")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Nothing is wrong/) });
});

test.each(["MyModes/Sprint", "Jib/MyModes/Sprint"])(
  "the installed camera runs the manual's mode as %s",
  async (name) => {
    const compiled = Object.entries(contents(join(folder, "Content/JavaScript"))).filter(([file]) =>
      file.endsWith(".js"),
    );
    const engine = new Engine(new Level([FLOOR]), {
      modules: Object.fromEntries(compiled.map(([file, text]) => [file.slice(0, -3), text])),
      blueprints: Object.fromEntries(Object.entries(scripts.blueprints).map(([path, each]) => [`Jib/${path}`, each])),
    });
    const player = engine.spawn(PlayerController);
    let camera;
    const hero = engine.spawn(Character, (made) => {
      camera = made.addComponent(engine.vm.blueprint("AC_Camera"));
      camera.ModeModules.items = [name];
    });
    player.possess(hero);
    engine.tick(1 / 60);
    camera.PushCameraMode("Sprint", 0, 0);
    for (let frame = 0; frame < 5; frame++) engine.tick(1 / 60);
    expect(engine.warnings).toEqual([]);
    expect(camera.GetDebugText()).toContain("Sprint");
    expect(player.PlayerCameraManager.view.location.x).toBeLessThan(-200);
  },
);
