import { parseScenario } from "../../tools/sim/parseScenario";
import { byTime, distance } from "../Camera/Modes/example";
import { jib } from "../cli/jib";
import { read, ROOT } from "../support/docs";
import { start } from "../support/play";

const FILE = "examples/rules/states.json";

async function played(fps) {
  const run = await start({ ...parseScenario(JSON.parse(read(FILE)), FILE), fps });
  const trace = byTime([...run.play()].map((sample) => sample.trace));
  const heard = (type) =>
    trace.lines.flatMap(({ t, events }) => events.flatMap((each) => (each.type === type ? [[each.name, t]] : [])));
  return { ...trace, heard, warnings: run.warnings };
}

const about = (seconds) => expect.closeTo(seconds, 0.7);

test.each([20, 60])("at %i fps, each state gets its camera once, and in its own time", async (fps) => {
  const { heard, at, warnings } = await played(fps);
  expect(heard("ModeChanged").filter(([, t]) => t > 0.1)).toEqual([
    ["Combat", about(3.5)],
    ["Shoulder", about(5)],
    ["Combat", about(6)],
    ["Explore", about(8.5)],
    ["Swim", expect.any(Number)],
  ]);
  // The jog from 2 s to 3 s passes the limit four times.
  expect(heard("LayerEnded")[0]).toEqual(["Run", about(3.3)]);
  expect([3.9, 4.3, 6.4, 9.25, 10, 16].map((time) => Math.round(at(time).arm))).toEqual([450, 520, 520, 450, 380, 260]);
  expect(warnings).toEqual([]);
});

test("the views agree at 20 and at 120 fps, up to the water", async () => {
  const [slow, fast] = [await played(20), await played(120)];
  expect(Math.max(...slow.between(0, 12).map(({ t, camera }) => distance(camera, fast.at(t).camera)))).toBeLessThan(2);
});

test("it passes jib run", () => {
  expect(jib(ROOT, "run", FILE).status).toBe(0);
});
