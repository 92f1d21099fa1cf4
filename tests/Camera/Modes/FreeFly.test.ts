import { largest } from "../stage";
import { distance, example, steps, Trace } from "./example";

let trace: Trace;
beforeAll(async () => (trace = await example("free-fly")));

test("leaves from where the camera was, and the character stands still", () => {
  expect(largest(steps(trace.between(0, 1)))).toBeLessThan(0.01);
  expect(distance(trace.at(6).character, trace.at(0.5).character)).toBeLessThan(0.01);
});

test("flies along front and up by speed times time", () => {
  const [x, y, z] = trace.at(1).camera;
  expect(distance(trace.at(2.5).camera, [x + 800, y, z + 400])).toBeLessThan(0.01);
});

test("stops at a wall, and backs off it at once", () => {
  expect(trace.at(4).camera[0]).toBeCloseTo(982, -1);
  expect(trace.at(4).camera[0] - trace.at(4.5).camera[0]).toBeCloseTo(400, -1);
});

test("returns without a jump, facing the same way, and gives the movement back", () => {
  expect(largest(steps(trace.between(6, 8)))).toBeLessThan(30);
  expect(trace.at(8)).toMatchObject({ yaw: expect.closeTo(60), arm: expect.closeTo(300) });
  expect(distance(trace.at(9).character, trace.at(8).character)).toBeCloseTo(300, -1);
});
