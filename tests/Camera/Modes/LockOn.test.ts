import { Axes, Vec } from "../../../Content/Camera/Jib";
import { nextTarget } from "../../../Content/Camera/Modes/NextTarget";
import { changes, largest, offCentre, ready, run, shownAt, spyOnSweeps, watch } from "../stage";
import { example, feet, head, steps, Trace, traceOf } from "./example";

let trace: Trace;
beforeAll(async () => (trace = await example("lock-on")));

const bothOffCentre = (lines, target) =>
  largest(lines.flatMap((line) => [head(line), feet(line), target(line.t)].map((point) => offCentre(line, point))));

test("keeps both in frame while the character circles", () => {
  expect(bothOffCentre(trace.between(0.5, 4), () => [800, 300, 100])).toBeLessThan(1);
  expect(trace.at(1).yaw - trace.at(3).yaw).toBeGreaterThan(50);
});

test.each([
  [300, 0, 700],
  [800, 0, 1400],
  [150, 0, 100],
  [2800, 0, 100],
])("keeps both in frame with a target at (%d, %d, %d)", async (...target) => {
  const { between } = await traceOf({ duration: 2, timeline: [{ at: 0, mode: "LockOn", target }] });
  expect(bothOffCentre(between(1.5, 2), () => target)).toBeLessThan(1);
});

test("switches targets without a jump", () => {
  expect(offCentre(trace.at(6), [1200, 1800, 100])).toBeLessThan(0.5);
  expect(largest(changes(steps(trace.between(3.9, 6))))).toBeLessThan(10);
});

test.each([
  [-900, 100, 100],
  [0, 2000, 100],
])("turning to a new target at (%d, %d, %d) does not pump the arm", async (...target) => {
  const first = { at: 0, mode: "LockOn", target: [800, 0, 100] };
  for (const timeline of [[{ ...first, at: 1, target }], [first, { at: 1, target }]]) {
    const { lines } = await traceOf({ duration: 4, timeline });
    expect(largest(lines.map((line) => line.arm))).toBeLessThan(550);
    expect(offCentre(lines.at(-1), target)).toBeLessThan(0.5);
  }
});

test("does not spin when the target passes overhead, and keeps it in frame", () => {
  const pass = trace.between(8, 9.4);
  expect(largest(changes(pass.map((line) => line.yaw))) * 60).toBeLessThanOrEqual(170.01);
  expect(Math.abs(trace.at(8.8).yaw - trace.at(8).yaw)).toBeLessThan(15);
  expect(bothOffCentre(pass, (time) => [600 - 900 * (time - 8), 0, 450])).toBeLessThan(1);
});

test("lets go of a destroyed target, and leaves the view facing where it was", () => {
  expect([trace.at(12).mode, trace.at(12.1).mode]).toEqual(["LockOn", "Follow"]);
  expect(trace.at(13).yaw).toBeCloseTo(trace.at(12).yaw, 1);
  expect(trace.at(13).arm).toBeCloseTo(300);
});

test("lets go of a target that has been hidden for two seconds", () => {
  expect([trace.at(17.8).mode, trace.at(18.3).mode]).toEqual(["LockOn", "Follow"]);
});

test("as the default mode, it stops framing a target that is gone", async () => {
  const timeline = [
    { at: 0, target: [900, 0, 100] },
    { at: 2, target: null },
  ];
  const { at } = await traceOf({ settings: { DefaultMode: "LockOn" }, duration: 4, timeline });
  expect(at(2).arm).toBeGreaterThan(400);
  expect(at(4).arm).toBeCloseTo(300, 0);
});

test("the next target is the nearest by angle on the side asked for", () => {
  const candidates = [new Vec(100, 90, 0), new Vec(100, -10, 0), new Vec(100, 30, 0)];
  expect([1, -1, 0].map((side) => nextTarget(candidates, new Vec(), 720, side))).toEqual([2, 1, 1]);
  expect(nextTarget(candidates, new Vec(), 60, 1)).toBe(-1);
});

describe("on a stage", () => {
  function lockedOn(place, settings = {}, controls = {}) {
    const stage = ready(settings);
    Object.assign(stage.rig.controls, { hasTarget: true, ...controls }).target.set(...place);
    stage.rig.lockOn.start();
    return stage;
  }

  test("a strafe goes round the target, and does not spiral away from it", () => {
    const stage = lockedOn([400, 0, 160]);
    run(stage, 1);
    const place = new Vec();
    run(stage, 3, (_, dt) => {
      place.addScaled(new Axes().set(stage.rig.moveYaw, 0).right, 600 * dt);
      stage.place(place.x, place.y, 0);
    });
    expect(Math.abs(place.distanceTo(new Vec(400, 0, 0)) - 400)).toBeLessThan(20);
  });

  test("the arm is asked to keep the target in the picture, by its height", () => {
    const stage = lockedOn([900, 0, 160], {}, { targetHalfHeight: 150 });
    const seen = watch(stage, ({ focus, focusRadius, keepFocus }) => [focus.x, focusRadius, keepFocus]);
    run(stage, 2);
    expect(seen.at(-1)).toEqual([900, 150, expect.closeTo(1)]);
  });

  test("as the default mode, it takes its first target alike however long it has waited for one", () => {
    const armsAfter = (wait) => {
      const stage = ready({ DefaultMode: "LockOn" });
      run(stage, wait);
      Object.assign(stage.rig.controls, { hasTarget: true }).target.set(0, 900, 160);
      return run(stage, 0.5).map(({ arm }) => arm);
    };
    expect(armsAfter(1)).toEqual(armsAfter(0));
  });

  test("a wide target is in the picture from side to side", () => {
    const view = run(lockedOn([200, 0, 160], {}, { targetRadius: 600 }), 2).at(-1);
    expect(largest([-600, 600].map((y) => shownAt(view, [200, y, 160])))).toBeLessThan(1);
  });

  test("under ReducedMotion the view does not turn, and the arm grows to show a target at the side", () => {
    const view = run(lockedOn([0, 500, 160], { ReducedMotion: true }), 2).at(-1);
    expect([view.yaw, shownAt(view, [0, 500, 160]) < 0.9]).toEqual([0, true]);
  });

  test("it looks for its target ten times a second, and a new target has the whole HiddenTime", () => {
    const stage = lockedOn([900, 0, -400], { LockOn: { HiddenTime: 1 } });
    const sweeps = spyOnSweeps(stage);
    run(stage, 0.8);
    expect(sweeps.length).toBeLessThanOrEqual(8);
    stage.rig.controls.targetId++;
    const holdsAfter = (seconds) => (run(stage, seconds), stage.rig.lockOn.active);
    expect([0.8, 0.4].map(holdsAfter)).toEqual([true, false]);
  });
});
