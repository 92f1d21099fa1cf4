import { resolveSettings } from "../../Content/Camera/Jib";
import { read } from "../support/docs";
import { createWorld } from "../support/world";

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
