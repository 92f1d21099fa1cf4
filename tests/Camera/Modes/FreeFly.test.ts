import { Axes, Vec } from "../../../Content/Camera/Jib";
import { largest, ready } from "../stage";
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

describe("the way that it flies", () => {
  function flying(yaw, pitch) {
    const stage = ready({ DefaultMode: "FreeFly" });
    stage.rig.reset(yaw, pitch);
    stage.rig.controls.fly.set(1, 0, 0);
    return stage;
  }
  const wayOf = (stage) => {
    const from = new Vec().copy(stage.rig.view.position);
    stage.step(0.1);
    return from.subtract(stage.rig.view.position).scale(-1).normalize();
  };

  test("is where it looks, from the frame of a cut on", () => {
    const stage = flying(90, 40);
    for (let frame = 0; frame < 2; frame++) expect(wayOf(stage).dot(new Axes().set(90, 40).front)).toBeCloseTo(1, 6);
  });

  test("is half way round in a frame that turns, and all the way in the next", () => {
    const stage = flying(0, 0);
    stage.step(0.1);
    stage.rig.addLookDegrees(90, 40);
    for (const share of [0.5, 1])
      expect(wayOf(stage).dot(new Axes().set(90 * share, 40 * share).front)).toBeCloseTo(1, 6);
  });
});
