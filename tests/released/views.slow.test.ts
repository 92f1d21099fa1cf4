import { join } from "node:path";
import { JibLookFilter } from "../../tools/host/ue/Modifiers";
import { loadScenario } from "../../tools/load/loadScenario";
import { play } from "../support/play";
import VIEWS from "./views.json";

// Release 1.0 recorded the fixtures, and gave these views with collision off: place, pitch, yaw, roll and field of view.
const EVERY = 15;

// It read look after movement, so its character walked by the last frame's yaw. Without its modifier, so does this one.
beforeAll(() => jest.spyOn(JibLookFilter.prototype, "processViewRotation").mockImplementation(() => {}));

/** Seconds in which 1.0 was wrong. */
const MENDED = {
  // Its blend lost the character.
  "fixed-camera": [4, 5.5],
  // Its strafe spiralled away from the target.
  "lock-on": [1, 7.3],
  // Its look-ahead moved the crosshair of a player who aimed.
  "preset-platformer": [2.4, Infinity],
  // Zoomed in and aiming, it had the head at the picture's edge.
  "preset-shooter": [2.4, Infinity],
};

test.each(Object.entries(VIEWS))("the recording %s gives the view that release 1.0 gave", async (name, views) => {
  const { scenario } = loadScenario(join(__dirname, "../fixtures/v1", `${name}.json`));
  const samples = await play({ ...scenario, settings: { ...scenario.settings, DoCollisionTest: false } });
  const [from, to] = MENDED[name] ?? [];
  const lines = samples.filter((_, frame) => frame % EVERY === EVERY - 1).map((sample) => sample.trace);
  const holds = (_, i) => !(lines[i].t > from && lines[i].t < to);
  const seen = lines.map((line) => [...line.camera, line.pitch, line.yaw, line.roll, line.fov]);
  expect(seen.filter(holds)).toEqual(views.filter(holds).map((view) => view.map((value) => expect.closeTo(value, 1))));
});
