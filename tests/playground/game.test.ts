import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Level } from "../../tools/host/Level";
import { withModes } from "../../tools/load/loadModes";
import { loadScenario } from "../../tools/load/loadScenario";
import { loadScripts } from "../../tools/load/loadScripts";
import { Game } from "../../tools/playground/page/Game";
import { until } from "../../tools/playground/page/replay/rewrite";
import { Stage } from "../../tools/playground/page/Stage";
import { parseScenario } from "../../tools/sim/parseScenario";

const COOKBOOK = join(__dirname, "../../examples/cookbook");
const filesOf = (ending) => readdirSync(COOKBOOK).filter((name) => name.endsWith(ending));
const scripts = withModes(
  loadScripts(),
  filesOf(".ts").map((name) => join(COOKBOOK, name)),
);

const stageOf = (scenario) => new Stage(scenario, new Level(scenario.level.boxes), scripts);
const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));

/** Takes a scenario over at a time, and starts a recording from there. Gives a frame of each. */
async function recordFrom(scenario, time) {
  const [stage, past] = [stageOf(scenario), until({ ...scenario, fps: 20 }, time)];
  const run = stage.start(past);
  Array.from(run.play());
  const game = new Game(stage, past, run);
  const before = game.step(0.001, {}, 2);
  const start = parseScenario(
    JSON.parse(JSON.stringify({ ...game.fromHere(), settings: past.settings, duration: 1 })),
    "recording.json",
  );
  const next = new Game(stageOf(start), start);
  const after = next.step(0.001, {}, 2);
  expect(next.run.warnings).toEqual([]);
  return { before, after, start };
}

test.each(filesOf(".json"))("a recording that starts within %s has things as they were", async (name) => {
  const { scenario } = loadScenario(join(COOKBOOK, name));
  const { before, after } = await recordFrom(scenario, Math.round(scenario.duration * 12) / 20);
  expect(after.sample.trace.mode).toBe(before.sample.trace.mode);
  expect(after.water).toEqual(before.water);
  expect(after.actors.length).toBe(before.actors.length);
  const places = ({ sample, actors }) => [
    sample.trace.character,
    sample.subject.center,
    ...actors.map(({ location }) => location),
  ];
  places(after).forEach((place, i) => expect(distance(place, places(before)[i])).toBeLessThan(3));
  expect(distance(after.character.up, before.character.up)).toBeLessThan(0.01);
});

test("a recording starts with moving boxes where they are, and without what has ended", async () => {
  const { start, after } = await recordFrom(
    {
      version: 2,
      level: { boxes: [{ center: [0, 0, -50], size: [900, 900, 100], velocity: [100, 0, 0], spin: 10 }] },
      actors: [{ name: "Boss", location: [400, 0, 96] }],
      timeline: [
        { at: 0, subject: "Boss", targets: ["Boss"], layer: "Hint" },
        { at: 0.5, destroy: "boss" },
      ],
    },
    2,
  );
  expect(start.level.boxes[0]).toMatchObject({
    center: [expect.closeTo(200, 0), 0, -50],
    rotation: [0, expect.closeTo(20, 1), 0],
  });
  expect(JSON.stringify(start)).not.toMatch(/Boss|Hint/i);
  expect(after.sample.grounded).toBe(true);
});
