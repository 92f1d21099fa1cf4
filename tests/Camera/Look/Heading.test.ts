import { Vec } from "../../../Content/Camera/Jib";
import { does, ready, run } from "../stage";

let stage;
beforeEach(() => (stage = ready({}, { Fixed: does((intent) => intent.detach(new Vec(500, 500, 300), -130, -10)) })));

const cutToFixed = () => stage.rig.modes.push("Fixed", { blendTime: 0 });
const headingWhileHolding = (x, y) => (stage.frame.moveInput.set(x, y, 0), run(stage, 0.05), stage.rig.moveYaw);

test("a direction that is held across a cut keeps its meaning, until the player steers away", () => {
  cutToFixed();
  expect([headingWhileHolding(0, 1), headingWhileHolding(0.3, 1), headingWhileHolding(1, 0)]).toEqual([0, 0, -130]);
});

test("so does another one, across the next cut", () => {
  const handle = cutToFixed();
  headingWhileHolding(0, 1);
  stage.rig.modes.release(handle);
  headingWhileHolding(0, 1);
  cutToFixed();
  expect(headingWhileHolding(0, -1)).toBe(0);
});

test("a reset ends the hold", () => {
  cutToFixed();
  headingWhileHolding(0, 1);
  stage.rig.reset(90, 0);
  expect(headingWhileHolding(0, 1)).toBe(-130);
});
