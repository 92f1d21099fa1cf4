import fc from "fast-check";
import { resolveSettings } from "../../../Content/Camera/Jib";
import { STARTER_STYLES } from "../../../Content/Camera/Settings/StarterStyles";
import { STYLE_FIELD_NAMES } from "../../../Content/Camera/Settings/Style";
import { checkMode } from "../../../tools/conformance/checkMode";
import { changes, column, largest, ready, run } from "../stage";

const styled = (...Tried) => ready({ Styles: { Tried }, Layers: ["Tried"] });
const last = (stage, before?) => run(stage, 2, before).at(-1);

// prettier-ignore
test.each([
  [{ Set: "ArmLength", Value: 170 }, { arm: 170 }],
  [{ Add: "ArmLength", Value: 50 }, { arm: 350 }],
  [{ Scale: "ArmLength", Value: 0.5 }, { arm: 150 }],
  [{ Add: "ArmLength", Value: -900 }, { arm: 0 }],
  [{ scale: "fieldofview", value: 0.8 }, { fov: 72 }],
  [{ Add: "Forward", Value: 20 }, { x: -280 }],
  [{ Add: "Right", Value: 35 }, { y: 35 }],
  [{ Add: "Up", Value: 35 }, { z: 195 }],
  [{ Set: "PivotHeight", Value: -30 }, { z: 130 }],
  [{ Add: "Tilt", Value: -10 }, { pitch: -10 }],
  [{ Set: "Roll", Value: 7 }, { roll: 7 }],
  [{ Set: "PitchMax", Value: -20 }, { pitch: -20 }],
  [{ Set: "PitchMin", Value: 20 }, { pitch: 20 }],
])("%j gives %j", (change, view) => expect(last(styled(change))).toMatchObject(view));

test("Sensitivity scales the look", () => {
  const stage = styled({ Scale: "Sensitivity", Value: 0.5 });
  expect(last(stage, (time, dt) => time <= 1 && stage.rig.addLookInput(1, 0, dt, "Gamepad")).yaw).toBeCloseTo(75);
});

test.each([20, 240])("at %d fps the pivot trails by Lag and VerticalLag seconds of travel", (fps) => {
  const stage = styled({ Set: "Lag", Value: 0.2 }, { Set: "VerticalLag", Value: 0.1 });
  const view = run(stage, 3, (time) => stage.place(-300 * time, 600 * time, 1 + 200 * time), fps).at(-1);
  expect([view.x, view.y, view.z]).toEqual([
    expect.closeTo(-1200 + 60, 1),
    expect.closeTo(1800 - 120, 1),
    expect.closeTo(761 - 20, 1),
  ]);
  stage.rig.cut();
  expect(run(stage, 1 / fps, undefined, fps)[0].y).toBeGreaterThan(1770);
});

test.each<[string, number, (stage, time) => unknown]>([
  ["Speed", 250, (stage, time) => stage.place(150 * time, 200 * time, 0)],
  ["VerticalSpeed", -40, (stage, time) => stage.place(0, 0, 500 - 40 * time)],
  ["Pitch", -30, (stage) => stage.rig.reset(0, -30)],
  ["Time", 2 + 1 / 60, () => {}],
  ["Crouched", 1, (stage) => stage.place(0, 0, 0, true)],
  ["Falling", 1, (stage) => stage.place(0, 0, 50)],
  ["Swimming", 1, (stage) => (stage.frame.movementMode = "Swimming")],
  ["Aiming", 1, (stage) => (stage.rig.controls.aiming = true)],
  ["Danger", 7, (stage) => stage.rig.setParameter("danger", 7)],
  ["constructor", 7, (stage) => stage.rig.setParameter("constructor", 7)],
])("the signal %s reads 0, and then %d", (By, value, act) => {
  const stage = styled({
    Add: "ArmLength",
    By,
    Keys: [
      [-1000, -1000],
      [1000, 1000],
    ],
  });
  expect(stage.rig.view.arm).toBeCloseTo(300, 1);
  expect(last(stage, (time) => act(stage, time)).arm).toBeCloseTo(300 + value);
});

test.each([
  [-5, 110, 300],
  [0.5, 110, 250],
  [1.5, 120, 200],
  [3, 90, 200],
  [9, 50, 200],
])("at a signal of %d, keys give %d and a weighted value %d", (signal, keyed, weighted) => {
  const armOf = (change) => {
    const stage = styled({ Set: "ArmLength", By: "X", ...change });
    stage.rig.setParameter("X", signal);
    return last(stage).arm;
  };
  expect([
    armOf({
      Keys: [
        [1, 110],
        [2, 130],
        [4, 50],
      ],
    }),
    armOf({ Value: 200 }),
  ]).toEqual([keyed, weighted]);
});

test("Smoothing is the time that the signal takes to settle, and an edit does not restart it", () => {
  const change = { Add: "ArmLength", Value: 100, By: "X", Smoothing: 1 } as const;
  const stage = styled(change);
  stage.rig.setParameter("X", 1);
  run(stage, 0.5);
  const Styles = { Tried: [{ ...change, Value: 200 }] };
  stage.rig.configure(resolveSettings({ Styles, Layers: ["Tried"], DoCollisionTest: false }));
  expect(run(stage, 0.5).at(-1).arm).toBeCloseTo(300 + 190, 0);
});

test("pushed as a mode, a style runs over Follow", () => {
  const stage = ready({ DefaultMode: "Platformer", Styles: STARTER_STYLES });
  stage.rig.modes.push("Indoor");
  expect(last(stage)).toMatchObject({ arm: 180, y: 35, z: 160 });
});

// prettier-ignore
test.each([
  [{ Set: "ArmLenght", Value: 1 }, /Styles\.Tried\[1\]\.Set: must be one of ArmLength.*"ArmLenght"/],
  [{ Add: "Up", By: "Speed", Keys: [[5, 0], [1, 0]] }, /Tried\[1\]\.Keys\[1\]: the keys must be sorted/],
  [{ Add: "Up", Value: NaN }, /Tried\[1\]\.Value: must be a number, not NaN/],
  [{ Add: "Up", By: "Speed", Keys: [[NaN, 0]] }, /Keys\[0\]\[0\]: must be a number/],
  [{ Add: "Up", Set: "Up", Value: 1 }, /exactly one of Set, Add and Scale/],
  [{ Add: "Up" }, /either Value or Keys/],
  [{ Add: "Up", Keys: [[0, 1]] }, /needs By/],
  [{ Add: "Up", Valeu: 1 }, /Valeu: unknown name/],
  [null, /must be an object/],
])("a style with %j is skipped with one warning, and the others run", (change, message) => {
  const warnings = [];
  const Styles = { Tried: [{ Add: "Right", Value: 9 }, change], Good: [{ Add: "ArmLength", Value: 9 }] };
  const stage = ready();
  stage.rig.configure(resolveSettings({ Styles, Layers: ["Tried", "Good"] } as object, {}, (text) => warnings.push(text)));
  expect(last(stage)).toMatchObject({ y: 0, arm: 309 });
  expect([...warnings, ...stage.warnings]).toEqual([expect.stringMatching(message)]);
});

describe("limits", () => {
  const peek = (stage, options = {}) => {
    stage.rig.modes.defineStyle("Narrow", [{ Set: "YawRange", Value: 30 }]);
    return stage.rig.modes.pushLayer("Narrow", options);
  };
  const push = (stage, x, seconds, y = 0) =>
    run(stage, seconds, (_, dt) => stage.rig.addLookInput(x, y, dt, "Gamepad"));

  test.each([false, true])("with ReducedMotion %s, input against one is not stored up", (ReducedMotion) => {
    const stage = ready({ ReducedMotion, SmoothingSpeed: 0 });
    peek(stage);
    expect(largest(column(push(stage, 1, 3), "yaw"))).toBeCloseTo(30);
    expect(push(stage, -1, 0.1).at(-1).yaw).toBeCloseTo(15);
  });

  test("they lie about where the subject faced when the style came in", () => {
    const stage = ready();
    stage.rig.reset(720 + 170, 0);
    stage.frame.forward.set(-1, 0, 0);
    run(stage, 0.1);
    peek(stage);
    run(stage, 0.1);
    stage.frame.forward.set(0, 1, 0);
    expect(push(stage, 1, 2).at(-1).yaw).toBeCloseTo(720 + 210);
  });

  test.each([1, -1])("pushed and flicked to side %d, the view is the same at 30 and 240 fps", (side) => {
    const play = (fps) => {
      const stage = ready();
      stage.rig.addLookDegrees(-100 * side, 0);
      run(stage, 0.1);
      const handle = peek(stage);
      const turn = (time, dt) => {
        stage.rig.addLookInput(time <= 1.5 ? side : -side, 0, dt, "Gamepad");
        if (Math.abs(time - dt - 2.5) < 1e-6) stage.rig.modes.release(handle);
      };
      return column(run(stage, 3, turn, fps), "yaw").filter((_, i) => (i + 1) % (fps / 30) === 0);
    };
    const [slow, fast] = [play(30), play(240)];
    expect([slow[44], slow[74]]).toEqual([expect.closeTo(30 * side), expect.closeTo(-30 * side)]);
    expect(largest(slow.map((yaw, i) => yaw - fast[i]))).toBeLessThan(0.3);
  });

  test("with By, they lie about where the subject faces each time that they come in", () => {
    const stage = styled({ Set: "YawRange", Value: 10, By: "Aiming" });
    const aimedAlong = (x, y) => {
      stage.frame.forward.set(x, y, 0);
      stage.rig.controls.aiming = true;
      const { yaw } = last(stage);
      stage.rig.controls.aiming = false;
      last(stage);
      return yaw;
    };
    expect([aimedAlong(0, 1), aimedAlong(0, -1)]).toEqual([expect.closeTo(80), expect.closeTo(-80)]);
  });

  test("no flick gets round the back", () => {
    const stage = ready();
    peek(stage, { blendTime: 0 });
    run(stage, 0.1);
    stage.rig.addLookDegrees(350, 0);
    expect(last(stage).yaw).toBeCloseTo(30);
  });

  test.each(["push", "pushLayer"])(
    "by %s, a view outside is brought in over the whole blend, and stays there",
    (how) => {
      const stage = ready();
      stage.rig.reset(130, -60);
      run(stage, 0.1);
      stage.rig.modes.defineStyle("Peek", STARTER_STYLES.Peek);
      const handle = stage.rig.modes[how]("Peek", { blendTime: 1 });
      const views = run(stage, 1.2);
      expect(views[29]).toMatchObject({ yaw: expect.closeTo(85), pitch: expect.closeTo(-42.5) });
      expect(largest(changes(changes(column(views, "yaw"))))).toBeLessThan(0.2);
      stage.rig.modes.release(handle);
      expect(last(stage)).toMatchObject({ yaw: expect.closeTo(40), pitch: expect.closeTo(-25) });
      expect(push(stage, 1, 1).at(-1).yaw).toBeGreaterThan(150);
    },
  );

  test("from the other side too", () => {
    const stage = ready({ Styles: STARTER_STYLES });
    stage.rig.reset(-130, 60);
    run(stage, 0.1);
    stage.rig.modes.pushLayer("Peek", { blendTime: 1 });
    expect(run(stage, 0.5).at(-1)).toMatchObject({ yaw: expect.closeTo(-85), pitch: expect.closeTo(42.5) });
  });

  test("a style can widen the settings' limits, which come back as it leaves", () => {
    const stage = ready({ PitchMin: -20, Styles: { Down: [{ Set: "PitchMin", Value: -80 }] } });
    const handle = stage.rig.modes.pushLayer("Down");
    expect(push(stage, 0, 2, 1).at(-1).pitch).toBeCloseTo(-80);
    stage.rig.modes.release(handle);
    expect(last(stage).pitch).toBeCloseTo(-20);
  });
});

describe.each(["Follow", "Shoulder", "Platformer", "LockOn"])("over %s, 30 and 240 fps agree", (DefaultMode) => {
  test.each(Object.keys(STARTER_STYLES))("for %s", (name) => {
    const options = { layer: true, settings: { DefaultMode }, points: [[-300, -700, 400]] } as const;
    expect(checkMode(STARTER_STYLES[name], options).cm).toBeLessThan(2);
  });
});

test("any style keeps the view finite", () => {
  const number = fc.oneof(fc.integer({ min: -400, max: 400 }), fc.constantFrom(0, 1e6, -1e6, 1e-9));
  const change = fc
    .tuple(
      fc.constantFrom("Set", "Add", "Scale"),
      fc.constantFrom(...STYLE_FIELD_NAMES),
      number,
      fc.constantFrom("Time", "Pitch", undefined),
    )
    .map(([operation, field, Value, By]) => ({ [operation]: field, Value, By }));
  const holds = (style) => {
    const stage = styled(...style);
    const views = run(
      stage,
      0.5,
      (time, dt) => (stage.place(600 * time, 0, 0), stage.rig.addLookInput(1, 1, dt, "Gamepad")),
      20,
    );
    expect(views.flatMap(Object.values).every((value) => Number.isFinite(+value))).toBe(true);
    expect(largest(column(views, "pitch"))).toBeLessThanOrEqual(90);
  };
  fc.assert(fc.property(fc.array(change, { maxLength: 6 }), holds), { seed: 9, numRuns: 150 });
});
