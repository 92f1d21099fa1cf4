import { survey } from "../../tools/survey/survey";
import { Dice } from "../../tools/check/tour/Dice";
import { Navigator } from "../../tools/check/tour/Navigator";
import { Tour } from "../../tools/check/tour/Tour";
import { Level } from "../../tools/host/Level";
import { loadScripts } from "../../tools/load/loadScripts";
import { COURSE } from "../../tools/level/course";
import { Run } from "../../tools/sim/Run";
import { block, ground, levelMesh, room, walls } from "./levels";

const ROOM = room(500, 300);

/** `unsurveyed` boxes are in the level, but the tour does not know of them. */
async function tourOf(boxes, plan = {}, unsurveyed = [], spawns = [[0, 0, 0]]) {
  const level = new Level([...boxes, ...unsurveyed]);
  const found = survey(levelMesh(boxes), "level", "", ...spawns);
  const tour = new Tour({ base: { level: { boxes }, fps: 15 }, seed: 1, ...plan }, found, level, loadScripts());
  return { tour, level, traces: Array.from(tour.play(), (sample) => sample.trace) };
}

test("covers the course, with every kind of input", async () => {
  const { tour, traces } = await tourOf(COURSE.boxes, { seed: 2 });
  expect(tour.guide.coverage.share).toBeGreaterThan(0.95);
  const visits = (test) => traces.some(({ character: [x, y, z] }) => test(x, y, z));
  expect(visits((x, y, z) => x > -800 && x < -350 && Math.abs(y - 1300) < 100 && z < 60)).toBe(true);
  expect(visits((x, y, z) => x > 900 && y > 800 && Math.abs(z - 346) < 5)).toBe(true);
  expect([traces.some(({ pitch }) => pitch > 45), traces.some(({ pitch }) => pitch < -60)]).toEqual([true, true]);
  const fields = new Set(tour.legs.flatMap((leg) => leg.scenario.timeline.flatMap(Object.keys)));
  expect([...fields].sort()).toEqual(["aim", "at", "crouch", "for", "jump", "mouse", "move", "stick"]);
});

test("gives up on a character at a ledge, though the spot under it counts as passed again and again", () => {
  const corridor = [block([-100, 3000], [-55, 55], [-20, 0]), block([-100, 100], [-55, 55], [0, 280])];
  const found = survey(levelMesh(corridor), "level", "", [0, 0, 280]);
  const givesUpAfter = ({ feet }) => {
    const navigator = new Navigator(found, new Dice(1));
    let steps = 0;
    while (steps < 100 && navigator.lead(feet.clone().setZ(280), true, 0.1)) steps++;
    return steps / 10;
  };
  const nearLedge = found.spots.filter(({ feet }) => feet.z < 10 && Math.hypot(feet.x, feet.y) < 220);
  expect(Math.max(...nearLedge.map(givesUpAfter))).toBeCloseTo(5, 0);
});

test("repeats for a seed, and differs for another", async () => {
  const [a, b, c] = await Promise.all([1, 1, 2].map((seed) => tourOf(ROOM, { seed, duration: 4 })));
  expect(a.traces).toHaveLength(60);
  expect(b.traces).toEqual(a.traces);
  expect(c.traces).not.toEqual(a.traces);
});

test("a later leg's scenario gives the same frames", async () => {
  const { tour, level, traces } = await tourOf(ROOM, { duration: 30 });
  const { start, scenario } = tour.legs.at(-1);
  expect(start).toBeGreaterThan(0);
  const replay = new Run({ ...JSON.parse(JSON.stringify(scenario)), duration: 30 - start }, level, loadScripts());
  const cameras = Array.from(replay.play(), (sample) => sample.trace.camera);
  expect(cameras).toEqual(traces.slice(Math.round(start * 15)).map((trace) => trace.camera));
});

test("respawns after a fall", async () => {
  const { tour, traces } = await tourOf([ground(200)], { duration: 40 });
  const fall = traces.findIndex(({ character }) => character[2] < -1000);
  expect(fall).toBeGreaterThan(0);
  expect(tour.respawns).toBeGreaterThan(0);
  expect(traces.slice(fall).some(({ character }) => character[2] > 0)).toBe(true);
});

test("respawns when it is stuck", async () => {
  const cage = [...walls(60, 900), block([-60, 60], [-60, 60], [200, 220])];
  const { tour, traces } = await tourOf([ground(500), ...walls(500, 900)], { duration: 15 }, cage);
  expect(tour.respawns).toBeGreaterThan(0);
  expect(traces.some(({ character: [x, y] }) => Math.hypot(x, y) > 300)).toBe(true);
});

test("keeps walking in a room so small that one spot covers it", async () => {
  const { tour } = await tourOf(room(130, 300), { duration: 10 });
  expect(tour.respawns).toBe(0);
});

test("a random walk takes the spawns in turn, and runs into walls", async () => {
  const spawns = [-200, 200].map((x) => [x, 0, 0]);
  const { tour, traces } = await tourOf(ROOM, { walk: "random", duration: 50 }, [], spawns);
  expect(tour.legs.map((leg) => leg.scenario.character.location[0])).toEqual([-200, 200, -200]);
  expect(traces.some(({ character: [x, y] }) => Math.max(Math.abs(x), Math.abs(y)) > 455)).toBe(true);
});
