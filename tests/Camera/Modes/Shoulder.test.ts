import { halfHeightAt } from "../../../Content/Camera/Jib";
import { largest, offCentre } from "../stage";
import { example, steps, Trace } from "./example";

let trace: Trace;
beforeAll(async () => (trace = await example("shoulder")));

test("swaps sides smoothly", () => {
  expect([trace.at(1).camera[1], trace.at(2).camera[1]]).toEqual([expect.closeTo(60), expect.closeTo(-60)]);
  expect(largest(steps(trace.between(1, 2)))).toBeLessThan(15);
});

test("narrows the field of view to aim", () => {
  expect([2, 3, 5].map((time) => trace.at(time).fov)).toEqual([90, 58.5, 90].map((fov) => expect.closeTo(fov)));
});

test("scales sensitivity with it", () => {
  const turn = (from) => trace.at(from + 0.5).yaw - trace.at(from).yaw;
  expect(turn(3) / turn(5)).toBeCloseTo(halfHeightAt(58.5) / halfHeightAt(90), 2);
});

test("keeps the aim point when a wall pushes it in", () => {
  const [, y, z] = trace.at(7).camera;
  expect(trace.at(10).arm).toBeLessThan(100);
  const misses = trace.between(7, 10).map((line) => offCentre(line, [1990, y, z]));
  expect(largest(misses)).toBeLessThan(0.005);
});
