import { join } from "node:path";
import { resolveSettings } from "../../Content/Camera/Jib";
import { loadScenario } from "../../tools/load/loadScenario";
import { parseSettings } from "../../tools/sim/parseSettings";
import FRAMES from "../fixtures/v2/frames.json";
import PROPERTIES from "../fixtures/v2/properties.json";
import { read, ROOT } from "../support/docs";
import { start } from "../support/play";
import { createWorld } from "../support/world";
import { filesOf, PLUGIN, typesOf } from "../unreal/cpp";

// Release 1.0 wrote both files. The settings hold every field at its default of then, but for the preset and the lens.
test("settings and preferences of release 1.0 keep their meaning in the game", async () => {
  const { possessed, run } = await createWorld();
  const { camera } = possessed();
  const inEffect = () => (run(1 / 60), camera.driver().rig.settings);
  expect(camera.LoadSettings(read("tests/fixtures/v1/settings.json"))).toBe(true);
  const meant = resolveSettings({ Preset: "Comfort", FieldOfView: 75 });
  expect(inEffect()).toEqual(meant);
  expect(camera.LoadPreferences(read("tests/fixtures/v1/preferences.json"))).toBe(true);
  expect(inEffect()).toEqual({ ...meant, MouseSensitivity: 80, InvertYAxis: true, FieldOfView: 100 });
});

// The playground of release 1.1 exported these settings, with every field changed, and its camera resolved them.
test("settings and preferences of release 1.1 keep their meaning in the game", async () => {
  const { engine, possessed, run } = await createWorld();
  const { camera } = possessed();
  const inEffect = () => (run(1 / 60), camera.driver().rig.settings);
  const meant = JSON.parse(read("tests/fixtures/v2/settings-in-effect.json"));
  expect(camera.LoadSettings(read("tests/fixtures/v2/settings.json"))).toBe(true);
  expect(inEffect()).toMatchObject(meant);

  const preferences = read("tests/fixtures/v2/preferences.json");
  expect(camera.LoadPreferences(preferences)).toBe(true);
  expect({ ...inEffect(), version: 1 }).toMatchObject({ ...meant, ...JSON.parse(preferences) });
  expect(engine.warnings).toEqual([]);
});

test("the tools take every field of the settings of release 1.1", () => {
  const text = read("tests/fixtures/v2/settings.json");
  expect(parseSettings(JSON.parse(text), "settings.json")).toMatchObject(JSON.parse(text));
});

/** Aiming, in which 1.1 had the character at the picture's very edge. */
const MENDED = { recording: [26, 30, 34] };

// The recording is from the playground of release 1.1, and the scenario has every field that it knew. It ran both.
test.each(Object.entries(FRAMES))("a %s of release 1.1 plays as it did", async (name, frames) => {
  const { scenario } = loadScenario(join(ROOT, `tests/fixtures/v2/${name}.json`));
  const run = await start(scenario);
  const trace = [...run.play()].map((sample) => sample.trace);
  const about = (value) => expect.closeTo(value, 0);
  for (const { frame, mode, character, wanted, fov } of frames) {
    const place = MENDED[name]?.includes(frame) ? expect.anything() : wanted.map(about);
    const then = { frame, mode, character: character.map(about), wanted: place, fov: about(fov) };
    expect({ frame, ...trace[frame] }).toMatchObject(then);
  }
  expect(run.warnings).toEqual([]);
});

// The engine saves properties and enum values by name, and silently drops one that is gone or has another type.
test.each(Object.entries(PROPERTIES))(
  "%s keeps all that a Blueprint or a level saved with release 1.1",
  (name, saved) => {
    const headers = filesOf(PLUGIN, ".h").map(([, text]) => text);
    const type = headers.flatMap(typesOf).find((each) => each.name === name);
    const values = () =>
      RegExp(`enum class ${name} .*\\n\\{([^}]*)`)
        .exec(headers.join("\n"))[1]
        .match(/\w+(?= = \d)/g);
    expect(type?.properties.map((each) => `${each.type} ${each.name}`) ?? values()).toEqual(
      expect.arrayContaining(saved),
    );
  },
);
