import { resolveSettings } from "../../../Content/Camera/Jib";
import { Look } from "../../../Content/Camera/Look/Look";
import { changes, does, RATES, ready, run, snapshot } from "../stage";

const H = 0.016;
const near = (...values) => values.map((value) => expect.closeTo(value, 6));

function targetsAfter(samples, settings = {}) {
  const look = new Look(resolveSettings(settings));
  for (const [x, y, device, dt = H] of samples) look.addInput(x, y, dt, device);
  return [look.state.TargetYaw, look.state.TargetPitch];
}

function holdStick(stage, seconds, fps = 60, x = 1, y = 0) {
  return run(stage, seconds, (_, dt) => stage.rig.addLookInput(x, y, dt, "Gamepad"), fps);
}

describe("targets", () => {
  test.each([
    [2.5, -1.2, "Mouse", 4, 1.92],
    [0.8, 0.6, "Gamepad", 1.92, -1.44],
    [15, 0, "Mouse", 24, 0],
    [100, 0, "Touch", 19.2, 0],
    [0, 0, "Gamepad", 0, 0],
    [450, 1000, "Mouse", 720, -89],
    [-450, -1000, "Mouse", -720, 89],
  ])("(%d, %d) from a %s gives yaw %d and pitch %d", (x, y, device, yaw, pitch) => {
    expect(targetsAfter([[x, y, device]])).toEqual(near(yaw, pitch));
  });

  test("mouse and stick add up in one frame", () => {
    const mouse = [2.5, -1.2, "Mouse"];
    expect(targetsAfter([mouse, [0.8, 0.6, "Gamepad"], mouse])).toEqual(near(9.92, 2.4));
  });

  test("each axis inverts by itself", () => {
    expect(targetsAfter([[2.5, -1.2, "Mouse"]], { InvertXAxis: true })).toEqual(near(-4, 1.92));
    expect(targetsAfter([[2.5, -1.2, "Mouse"]], { InvertYAxis: true })).toEqual(near(4, -1.92));
  });

  test("the dead zone is radial, starts from zero, keeps the direction and leaves the mouse alone", () => {
    const settings = { StickDeadZone: 0.2, GamepadSensitivity: 100 };
    expect(targetsAfter([[0.12, 0.16, "Gamepad", 1]], settings)).toEqual(near(0, 0));
    expect(targetsAfter([[0.36, 0.48, "Gamepad", 1]], settings)).toEqual(near(30, -40));
    expect(targetsAfter([[0.1, 0, "Mouse", 1]], settings)).toEqual(near(10, 0));
  });

  test("the response curve softens a half push and keeps a full one", () => {
    expect(targetsAfter([[0.5, 0, "Gamepad", 1]], { StickExponent: 2 })).toEqual(near(37.5, 0));
    expect(targetsAfter([[1, 0, "Gamepad", 1]], { StickExponent: 2 })).toEqual(near(150, 0));
  });
});

describe.each(RATES)("at %d fps", (fps) => {
  test("a full stick for 0.4 s gives yaw 54.900331", () => {
    expect(holdStick(ready(), 0.4, fps).at(-1).yaw).toBeCloseTo(54.900331, 6);
  });

  test("the same mouse distance gives the same turn", () => {
    const stage = ready();
    run(stage, 0.4, (_, dt) => stage.rig.addLookInput((37.5 * dt) / 0.4, 0, H, "Mouse"), fps);
    expect(stage.rig.view.yaw).toBeCloseTo(54.900331, 6);
    expect(run(stage, 2, undefined, fps).at(-1).yaw).toBeCloseTo(60, 6);
  });

  test("prediction cancels a stick's lag, and does not overshoot when it is let go", () => {
    const stage = ready({ StickPrediction: 1 });
    const views = [holdStick(stage, 0.4, fps).at(-1), ...run(stage, 0.2, undefined, fps)];
    for (const { yaw } of views) expect(yaw).toBeCloseTo(60, 6);
  });

  test("recentring takes the short way, on time", () => {
    const stage = ready();
    stage.rig.reset(1060, -40);
    stage.rig.look.recenter(10);
    expect(run(stage, 0.3, undefined, fps).at(-1)).toMatchObject({ yaw: near(1090)[0], pitch: near(0)[0] });
  });
});

test.each([
  [20, 0.32],
  [0, 1],
  [100, 1],
])("at the reference step, speed %d closes %d of the gap, as FInterpTo does", (SmoothingSpeed, share) => {
  const stage = ready({ SmoothingSpeed });
  stage.rig.addLookInput(15, 0, H, "Mouse");
  stage.step(H);
  expect(stage.rig.view.yaw).toBeCloseTo(24 * share, 9);
});

test("is rotating above 0.01, and no longer once input stops", () => {
  const stage = ready();
  const rotatingAfter = (x) => holdStick(stage, 0.1, 60, x) && stage.rig.look.isRotating;
  expect([rotatingAfter(0.009), rotatingAfter(0.011)]).toEqual([false, true]);
  stage.step(H);
  expect(stage.rig.look.isRotating).toBe(false);
});

test("a stick that drifts inside its dead zone leaves the player idle", () => {
  const stage = ready({ StickDeadZone: 0.2 });
  holdStick(stage, 1, 60, 0.1);
  expect(stage.rig.look.idleTime).toBeGreaterThan(1);
  holdStick(stage, 0.1, 60, 0.3);
  expect(stage.rig.look.idleTime).toBe(0);
});

test("a hand update replaces the frame's own", () => {
  const stage = ready();
  stage.rig.addLookInput(15, 0, H, "Mouse");
  stage.rig.advanceLook(H);
  stage.step(H);
  expect(stage.rig.view.yaw).toBeCloseTo(24 * 0.32, 9);
});

test("slow motion does not slow the turn", () => {
  const { rig, frame } = ready();
  Object.assign(frame, { realDelta: 0.1, gameDelta: 0.001 });
  for (let i = 0; i < 4; i++) {
    rig.addLookInput(1, 0, 0.1, "Gamepad");
    rig.update(frame);
  }
  expect(rig.view.yaw).toBeCloseTo(54.900331, 6);
});

test.each([
  [NaN, 0, H],
  [0, Infinity, H],
  [1e300, 0, H],
  [1, 0, NaN],
  [1, 0, -1],
])("input (%d, %d) for %d s is ignored, with one warning", (x, y, dt) => {
  const stage = ready();
  const before = snapshot(stage);
  expect(run(stage, 0.1, () => stage.rig.addLookInput(x, y, dt, "Mouse")).at(-1)).toEqual(before);
  expect(stage.warnings).toEqual([expect.stringContaining("Look input")]);
});

test.each([0, -1, NaN, 1e9, Infinity])("a frame of %d s overshoots nothing and loses no input", (dt) => {
  const stage = ready();
  stage.rig.addLookInput(15, 0, H, "Mouse");
  stage.step(dt);
  expect(stage.rig.view).toMatchObject({ yaw: expect.closeTo(dt > 0 ? 24 : 0, -0.3), cut: false });
  expect(stage.rig.view.yaw).toBeLessThanOrEqual(24);
  expect(run(stage, 2).at(-1).yaw).toBeCloseTo(24, 6);
});

test("PitchMin above PitchMax swaps the two", () => {
  const stage = ready({ PitchMin: 30, PitchMax: -20 });
  expect(holdStick(stage, 2, 60, 0, 1).at(-1).pitch).toBeCloseTo(-20);
  expect(holdStick(stage, 2, 60, 0, -1).at(-1).pitch).toBeCloseTo(30);
});

test("after ten hours of turning one way, the turn is as even as at first", () => {
  const stage = ready();
  holdStick(stage, 36_000, 2);
  const views = holdStick(stage, 2, 240).slice(240);
  expect(views.at(-1).yaw).toBeCloseTo(150 * 36_002 - 5.1, 4);
  for (const step of changes(views.map((view) => view.yaw))) expect(step).toBeCloseTo(150 / 240, 6);
});

const anglesAfter = (stage, dt) => (stage.step(dt), [stage.rig.view.yaw, stage.rig.view.pitch]);

describe("starting over", () => {
  test("a reset drops a swing that is under way, and the input that came before it", () => {
    const stage = ready();
    stage.rig.reset(90, 40);
    stage.rig.recenter();
    stage.step(0.05);
    stage.rig.addLookInput(10, 10, H, "Mouse");
    stage.rig.reset(50, 20);
    expect([anglesAfter(stage, 0.02), anglesAfter(stage, 1)]).toEqual([near(50, 20), near(50, 20)]);
  });

  test("a cut drops the lag on both axes, also that of a hand update under a mode that retunes the look", () => {
    const stage = ready({}, { Heavy: does((intent) => (intent.smoothingSpeed = 2)) });
    stage.rig.addLookInput(10, 10, H, "Mouse");
    stage.rig.advanceLook(H);
    stage.rig.modes.push("Heavy");
    stage.rig.cut();
    expect(anglesAfter(stage, H)).toEqual(near(16, -16));
  });
});

describe("a mode's sensitivity", () => {
  const SLOW = { Slow: does((intent) => (intent.sensitivity = 0.5)) };

  test("does not scale degrees, in the frame that it comes in either", () => {
    const stage = ready({}, SLOW);
    stage.rig.addLookDegrees(10, 0);
    stage.rig.modes.push("Slow", { blendTime: 0 });
    expect(anglesAfter(stage, H)).toEqual(near(10, 0));
  });

  test("does not reach back from a frame of no time to the frame before", () => {
    const stage = ready({ SmoothingSpeed: 0 }, SLOW);
    stage.rig.addLookInput(10, 0, H, "Mouse");
    stage.step(H);
    stage.rig.modes.push("Slow", { blendTime: 0 });
    expect(anglesAfter(stage, 0)).toEqual(near(16, 0));
  });
});

test("a hand update goes by a pitch limit that has just been set", () => {
  const { rig } = ready();
  rig.configure(resolveSettings({ PitchMin: -10, SmoothingSpeed: 0 }));
  rig.addLookInput(0, 30, H, "Mouse");
  rig.advanceLook(H);
  expect(rig.look.state.CurrentPitch).toBe(-10);
});

test("the last input is zero again once it stops", () => {
  const stage = ready();
  holdStick(stage, 0.1);
  stage.step(H);
  expect(stage.rig.look.state.LastInputDelta.length()).toBe(0);
});

test.each([NaN, 1e9])("a turn by %d degrees is ignored, with one warning", (degrees) => {
  const stage = ready();
  stage.rig.addLookDegrees(degrees, 0);
  expect([anglesAfter(stage, H), stage.warnings.length]).toEqual([[0, 0], 1]);
});

test("with a RecenterTime of 0 the view is behind at once, even in a frame of no time", () => {
  const stage = ready({ RecenterTime: 0 });
  stage.rig.reset(90, 40);
  stage.rig.recenter();
  expect(anglesAfter(stage, 0)).toEqual(near(0, 0));
});

test.each([false, true])(
  "restoreView gives back the player's pitch and the game's latest turn (by hand: %s)",
  (byHand) => {
    const stage = ready();
    const step = (dt) => (byHand && stage.rig.advanceLook(dt), anglesAfter(stage, dt));
    stage.rig.addLookDegrees(0, 20);
    step(H);
    stage.rig.look.turn(70, 0);
    const handle = stage.rig.modes.push("Shoulder", { restoreView: true, blendTime: 0 });
    stage.rig.addLookDegrees(40, -50);
    step(H);
    stage.rig.modes.release(handle, 0.2);
    expect(step(5)).toEqual([expect.closeTo(70), expect.closeTo(20)]);
  },
);
