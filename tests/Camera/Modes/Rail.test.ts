import { TraceLine } from "../../../tools/sim/Sample";
import { changes, largest, offCentre, spread } from "../stage";
import { distance, example, steps, Trace } from "./example";

let trace: Trace;
let fixed: Trace;
beforeAll(async () => ([trace, fixed] = await Promise.all([example("rail"), example("fixed-camera")])));

test("keeps pace with the character, and watches it", () => {
  expect(trace.at(4).character[0]).toBeGreaterThan(1000);
  expect(Math.abs(trace.at(4).camera[0] - trace.at(4).character[0])).toBeLessThan(150);
  expect(largest(trace.between(0, 7).map((line) => offCentre(line, line.character)))).toBeLessThan(0.2);
});

test("runs from end to end in a given time", () => {
  expect(distance(trace.at(4.01).camera, [-400, -700, 350])).toBeLessThan(1);
  expect(Math.min(...changes(trace.between(4.01, 6).map((line) => line.camera[0])))).toBeGreaterThan(0);
  expect(distance(trace.at(6).camera, [2400, -400, 400])).toBeLessThan(0.01);
});

test("one point makes a fixed camera", () => {
  expect(largest(fixed.between(1.51, 2.5).map((line) => distance(line.camera, [1800, 500, 400])))).toBeLessThan(0.01);
});

test("a held direction keeps its meaning across a cut, and a new one is relative to the new view", () => {
  const way = (time) => {
    const [from, to] = [fixed.at(time).character, fixed.at(time + 0.1).character];
    return (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  };
  const cosineToView = (time) => Math.cos(((way(time) - fixed.at(time).yaw) * Math.PI) / 180);
  expect(cosineToView(1.6)).toBeLessThan(-0.5);
  expect(spread([1, 1.45, 2, 2.45, 2.8].map(way))).toBeLessThan(0.5);
  expect(cosineToView(8.1)).toBeCloseTo(1, 3);
});

test.each([30, 60, 144])("at %d fps a blend round a corner arrives, outside the wall and with no cut", async (fps) => {
  const blend = (await example("fixed-camera", { fps })).between(4, 8);
  const outside = ({ camera: [x, y] }: TraceLine) =>
    Math.hypot(Math.max(0, x - 400), Math.max(0, Math.abs(y - 3400) - 200));
  expect(Math.min(...blend.map(outside))).toBeGreaterThan(15);
  // The wall is 400 cm thick, so a cut would show as a longer step than this.
  expect(largest(steps(blend))).toBeLessThan(200);
  expect(distance(blend.at(-1).camera, [700, 3800, 300])).toBeLessThan(0.1);
});
