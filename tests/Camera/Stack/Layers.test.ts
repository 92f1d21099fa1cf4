import * as Jib from "../../../Content/Camera/Jib";
import { checkMode } from "../../../tools/conformance/checkMode";
import { changes, column, does, largest, ready, run, spread, watch } from "../stage";

const { resolveSettings, Vec } = Jib;
const MODES = {
  Longer: does((intent) => (intent.armLength += 100)),
  Double: does((intent) => (intent.armLength *= 2)),
  Spin: does((intent, { dt }) => (intent.turnYaw = 10 * dt)),
  Fixed: does((intent) => intent.detach(new Vec(-500, 200, 300), -30, -10)),
  Broken: does((intent, { time }) => (intent.armLength += time > 1 ? NaN : 100)),
};
const armAfter = (stage, seconds = 1) => run(stage, seconds).at(-1).arm;

test("a layer keeps what the mode beneath it does", () => {
  const stage = ready({ DefaultMode: "Shoulder" }, MODES);
  stage.rig.modes.pushLayer("Longer");
  expect(run(stage, 1).at(-1)).toMatchObject({ arm: 295, y: 60 });
  stage.rig.modes.push("Platformer");
  expect(armAfter(stage)).toBe(700);
});

test.each([
  [0, 0, 800],
  [1, 0, 700],
  [-1, 0, 800],
])("with orders %d and %d, adding and then doubling gives %d", (first, second, arm) => {
  const stage = ready({}, MODES);
  stage.rig.modes.pushLayer("Longer", { order: first });
  stage.rig.modes.pushLayer("Double", { order: second });
  expect(armAfter(stage)).toBe(arm);
});

test("it fades in and out by its weight, and its handle dies at the release", () => {
  const stage = ready({}, MODES);
  const { modes } = stage.rig;
  const handle = modes.pushLayer("longer", { blendTime: 1 });
  expect(armAfter(stage, 0.5)).toBeCloseTo(350);
  expect(modes.layers).toEqual([{ name: "Longer", weight: expect.closeTo(0.5) }]);
  expect([armAfter(stage), modes.has(handle)]).toEqual([400, true]);
  modes.release(handle);
  expect([modes.has(handle), armAfter(stage, 0.5)]).toEqual([false, expect.closeTo(350)]);
  expect([armAfter(stage), modes.layers]).toEqual([300, []]);
});

test("one that is interrupted keeps position and velocity", () => {
  const stage = ready({}, MODES);
  const handle = stage.rig.modes.pushLayer("Double", { blendTime: 1 });
  const before = run(stage, 0.5, undefined, 1000);
  stage.rig.modes.release(handle);
  const speeds = changes(column([...before, ...run(stage, 1.1, undefined, 1000)], "x")).map((step) => step * 1000);
  expect(speeds[498]).toBeCloseTo(-450, 0);
  expect(largest(changes(speeds))).toBeLessThan(5);
});

test("a cut ends every fade and restarts each layer, and one that is released unseen never runs", () => {
  const Counted = jest.fn(MODES.Longer);
  const stage = ready({}, { ...MODES, Counted });
  const { modes } = stage.rig;
  const handle = modes.pushLayer("Double");
  run(stage, 1);
  modes.release(handle);
  modes.pushLayer("Counted");
  modes.release(modes.pushLayer("Fixed"));
  expect(column(modes.layers, "name")).toEqual(["Double", "Counted"]);
  run(stage, 0.1);
  stage.rig.cut();
  expect([armAfter(stage, 1 / 60), Counted.mock.calls.length]).toEqual([400, 2]);
});

test("a new layer's first call shows it the layers beneath", () => {
  const seen = [];
  const stage = ready(
    { Layers: ["Double"] },
    { ...MODES, Spy: does((intent, { dt }) => seen.push([dt, intent.armLength])) },
  );
  stage.rig.modes.pushLayer("Spy");
  run(stage, 1 / 60);
  expect(seen).toEqual([
    [0, 600],
    [1 / 60, 600],
  ]);
});

test("a style that is deleted from the settings stops changing the view, and is no longer known", () => {
  const stage = ready({ Styles: { Near: [{ Set: "ArmLength", Value: 100 }] } });
  stage.rig.modes.pushLayer("Near");
  expect(armAfter(stage)).toBe(100);
  stage.rig.configure(resolveSettings({ DoCollisionTest: false }));
  expect([armAfter(stage), stage.rig.modes.pushLayer("Near")]).toEqual([300, 0]);
});

test("the turns of layers add up", () => {
  const stage = ready({}, MODES);
  stage.rig.modes.push("Spin");
  stage.rig.modes.pushLayer("Spin", { blendTime: 0 });
  const views = run(stage, 2);
  expect(views.at(-1).yaw - views[59].yaw).toBeCloseTo(20);
});

test("the setting Layers keeps them on from the first frame, and follows an edit with a blend", () => {
  const stage = ready({ Layers: ["Longer", "Double"] }, MODES);
  expect([stage.rig.view.arm, stage.warnings]).toEqual([800, []]);
  stage.rig.configure(resolveSettings({ Layers: ["Longer", "Nope"], DoCollisionTest: false }));
  expect([armAfter(stage, 0.25), armAfter(stage)]).toEqual([expect.closeTo(600), 400]);
  expect(stage.warnings).toEqual([expect.stringContaining('"Nope"')]);
});

test.each(["Fixed", "FirstPerson"])("a layer leaves %s where it is, as there is no arm", (mode) => {
  const place = (Layers) => {
    const Styles = {
      Wide: [
        { Add: "Right", Value: 50 },
        { Set: "Lag", Value: 1 },
        { Add: "PivotHeight", Value: 40 },
      ],
    };
    const stage = ready({ DefaultMode: "Follow", Layers, Styles }, MODES);
    stage.rig.modes.push(mode);
    const { x, y, z } = run(stage, 1, (time) => stage.place(300 * time, 0, 0)).at(-1);
    return [x, y, z];
  };
  expect(place(["Longer", "Wide"])).toEqual(place([]).map((value) => expect.closeTo(value)));
});

test("a faulty layer is skipped with one warning, and what lies beneath it goes on", () => {
  const stage = ready({}, MODES);
  stage.rig.modes.pushLayer("Broken");
  expect([armAfter(stage, 0.9), armAfter(stage)]).toEqual([400, 300]);
  expect(stage.warnings).toEqual([expect.stringMatching(/layer "Broken".*skipped/)]);
});

describe.each(["Platformer", "Shoulder", "LockOn", "Rail", "FreeFly", "FirstPerson", "Group"])(
  "%s as a layer",
  (name) => {
    const options = {
      points: [
        [-600, -400, 300],
        [900, -700, 400],
      ] as const,
    };

    test("conforms", () => expect(checkMode(Jib[name], { ...options, layer: true }).cm).toBeLessThan(2));

    test("gives the view that it gives as a mode", () => {
      const play = (push) => {
        const stage = ready();
        const { modes, controls } = stage.rig;
        Object.assign(controls, { hasTarget: true, aiming: true }).target.set(900, 700, 100);
        controls.fly.set(0.3, 0, 0);
        const handle = modes[push](name, options);
        return run(stage, 3, (time, dt) => {
          stage.place(200 * time, 0, 0);
          stage.rig.addLookInput(0.2, 0.05, dt, "Gamepad");
          if (time === 2) modes.release(handle);
        }).map(({ x, y, z, yaw, pitch, fov }) => [x, y, z, yaw, pitch, fov]);
      };
      const asMode = play("push");
      const gaps = play("pushLayer").flatMap((view, i) => view.map((value, k) => value - asMode[i][k]));
      expect(largest(gaps)).toBeLessThan(2);
    });
  },
);

test("after a layer that had the view to itself, the way back is short however far the player turned", () => {
  const stage = ready({}, MODES);
  const handle = stage.rig.modes.pushLayer("Fixed");
  run(stage, 1);
  const held = run(stage, 5, (_, dt) => stage.rig.addLookInput(1, 0, dt, "Gamepad"));
  run(stage, 0.5);
  stage.rig.modes.release(handle);
  expect(spread(column([...held, ...run(stage, 1)], "yaw"))).toBeLessThan(1);
});

test("a layer that detaches takes over from a fixed camera, without the socket", () => {
  const stage = ready({ SocketOffset: [0, 40, 0] }, MODES);
  stage.rig.modes.push("Rail", { points: [[0, -900, 400]] });
  stage.rig.modes.pushLayer("Fixed");
  expect(run(stage, 1).at(-1)).toMatchObject({ x: -500, y: 200, z: 300, yaw: -30, pitch: -10 });
  expect(stage.rig.moveYaw).toBe(-30);
});

test("a focus comes in by its weight, and at its own place", () => {
  const Watch = does((intent) => Object.assign(intent, { keepFocus: 1 }).focus.set(900, 0, 100));
  const stage = ready({}, { Watch });
  stage.rig.modes.pushLayer("Watch");
  run(stage, 0.25);
  expect(stage.rig.intent).toMatchObject({ keepFocus: expect.closeTo(0.5), focus: { x: 900, z: 100 } });
  run(stage, 0.5);
  expect(stage.rig.intent).toMatchObject({ keepFocus: 1, focus: { x: 900, z: 100 } });
});

test("a team can wrap a built-in mode", () => {
  const Wider = (options) => {
    const inner = Jib.Shoulder(options);
    return { update: (intent, context) => (inner.update(intent, { ...context }), (intent.socket.y *= 2)) };
  };
  const stage = ready({}, { Wider });
  stage.rig.modes.push("Wider");
  expect(run(stage, 1).at(-1)).toMatchObject({ y: 120, arm: 195 });
});

test("a layer that cuts in or out holds its sensitivity for all of that frame, and one that fades does not", () => {
  const stage = ready({ SmoothingSpeed: 0 }, { Slow: does((intent) => (intent.sensitivity = 0.5)) });
  const turn = () => {
    const before = stage.rig.view.yaw;
    stage.rig.addLookInput(10, 0, 0.016, "Mouse");
    stage.step(0.1);
    return stage.rig.view.yaw - before;
  };
  const handle = stage.rig.modes.pushLayer("Slow", { blendTime: 0 });
  expect(turn()).toBeCloseTo(8);
  stage.rig.modes.release(handle);
  expect(turn()).toBeCloseTo(16);
  stage.rig.modes.pushLayer("Slow", { blendTime: 0.1 });
  expect(turn()).toBeCloseTo(12);
});

test("a layer sees the player's yaw as the turns beneath it leave it, and may cut", () => {
  const stage = ready({}, { ...MODES, Cuts: does((intent, { time }) => (intent.cut = time > 0.15 && time < 0.25)) });
  stage.rig.modes.pushLayer("Spin", { blendTime: 0 });
  stage.rig.modes.pushLayer("Cuts", { blendTime: 0 });
  const seen = watch(stage, (_, { yaw }) => yaw);
  const views = run(stage, 0.5, undefined, 10);
  expect(seen.at(-1)).toBeCloseTo(views.at(-1).yaw);
  expect(column(views, "cut")).toEqual([false, true, false, false, false]);
});

test("a new layer's first call sees the mode without the layers above it, and the focus that the mode has set", () => {
  const focused = does((intent) => ((intent.keepFocus = 1), intent.focus.set(1, 2, 3)));
  const stage = ready({}, { ...MODES, Focused: focused });
  stage.rig.modes.push("Focused", { blendTime: 0 });
  stage.rig.modes.pushLayer("Longer", { order: 100, blendTime: 0 });
  run(stage, 0.1);
  const seen = watch(stage, ({ armLength, focus }) => [armLength, focus.y]);
  stage.step(0.1);
  expect(seen).toEqual(Array(2).fill([300, 2]));
});

test.each([
  ["registered", (modes) => modes.register({ Late: MODES.Longer })],
  ["defined as a style", (modes) => modes.defineStyle("Late", [{ Add: "ArmLength", Value: 100 }])],
])("a layer that the settings name comes on when it is %s later", (_, provide) => {
  const stage = ready({ Layers: ["Late"] });
  provide(stage.rig.modes);
  expect(armAfter(stage)).toBe(400);
});

test.each(["push", "pushLayer"])(
  "after a %s that had the view through two turns, a reset looks along its yaw",
  (push) => {
    const stage = ready({}, MODES);
    const handle = stage.rig.modes[push]("Fixed", { blendTime: 0 });
    const circling = run(stage, 1, (_, dt) => stage.rig.addLookDegrees(720 * dt, 0));
    stage.rig.modes.release(handle, 0.5);
    const yaws = column([...circling, ...run(stage, 1)], "yaw");
    expect(spread(yaws)).toBeLessThan(31);
    stage.rig.reset(20, 0);
    expect(run(stage, 0.1).at(-1).yaw).toBeCloseTo(20);
  },
);

test("a layer that detaches for a while and then lets go leaves no turn on the view", () => {
  const Glance = does((intent, { time }) => time < 0.5 && intent.detach(new Vec(-500, 0, 300), 350, 0));
  const stage = ready({}, { Glance });
  stage.rig.modes.pushLayer("Glance", { blendTime: 0 });
  expect(run(stage, 1).at(-1).yaw).toBe(0);
});
