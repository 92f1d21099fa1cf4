import fc from "fast-check";
import { resolveSettings, Vec } from "../../../Content/Camera/Jib";
import { changes, column, largest, ready, run, snapshot, spread } from "../stage";

const withArm = (armLength) => () => ({ update: (intent) => void (intent.armLength = armLength) });
const fixedAt = (yaw) => () => ({ update: (intent) => intent.detach(new Vec(500, 500, 300), yaw, -10) });
const MODES = { Near: withArm(100), Far: withArm(900), Left: fixedAt(-30), Behind: fixedAt(170) };

describe("handles", () => {
  test("released in any order, they leave the highest priority in effect, and among equals the latest", () => {
    const push = fc.record({ name: fc.constantFrom("Near", "Far"), priority: fc.nat(2), order: fc.nat(99) });
    const holds = (pushes) => {
      const stage = ready({}, MODES);
      const { modes } = stage.rig;
      const held = pushes.map((each) => ({ ...each, handle: modes.push(each.name, each) }));
      for (const next of [...held].sort((a, b) => a.order - b.order)) {
        const top = held.reduce((best, each) => (each.priority >= best.priority ? each : best));
        expect(run(stage, 0.5, undefined, 10).at(-1).arm).toBeCloseTo(top.name === "Near" ? 100 : 900);
        modes.release(next.handle);
        modes.release(next.handle);
        held.splice(held.indexOf(next), 1);
      }
      expect(modes.names).toEqual(["Follow"]);
    };
    fc.assert(fc.property(fc.array(push, { maxLength: 6 }), holds), { seed: 4, numRuns: 40 });
  });

  test("an unknown name changes nothing, and the warning lists the known ones", () => {
    const stage = ready({}, MODES);
    expect(stage.rig.modes.push("Sholder")).toBe(0);
    stage.rig.modes.release(0);
    expect(stage.rig.modes.names).toEqual(["Follow"]);
    expect(stage.warnings).toEqual([expect.stringMatching(/"Sholder".*Follow, Platformer, Shoulder, .*Near/)]);
  });

  test("a name ignores case", () => {
    const { modes } = ready().rig;
    modes.push("lockon");
    expect(modes.names).toEqual(["LockOn", "Follow"]);
  });

  test.each(["Shoulder", "shoulder", "Follow"])(
    "a team's %s replaces the built-in one, also as the default",
    (name) => {
      const stage = ready({ DefaultMode: name }, { [name]: withArm(77) });
      expect(run(stage, 1).at(-1).arm).toBe(77);
    },
  );

  test("a default mode that is set during play is blended to", () => {
    const stage = ready({}, MODES);
    stage.rig.configure(resolveSettings({ DefaultMode: "Far", DoCollisionTest: false }));
    expect(run(stage, 0.25).at(-1).arm).toBeCloseTo(600);
  });

  test("a mode that finishes is released, at the same moment at every frame rate", () => {
    const armAt = (fps) => {
      let finished = false;
      const stage = ready({}, { Brief: () => ({ update: (to) => Object.assign(to, { armLength: 900, finished }) }) });
      const handle = stage.rig.modes.push("Brief");
      run(stage, 1);
      finished = true;
      const { arm } = run(stage, 0.2, undefined, fps).at(-1);
      expect(stage.rig.modes.has(handle)).toBe(false);
      return arm;
    };
    expect(armAt(30)).toBeCloseTo(armAt(240), 6);
  });
});

describe("blends", () => {
  test.each(["push", "release"])("interrupted by a %s, they keep position and velocity", (action) => {
    const stage = ready({}, MODES);
    const { modes } = stage.rig;
    const handle = modes.push("Far", { blendTime: 1 });
    const before = run(stage, 0.5, undefined, 1000);
    if (action === "push") modes.push("Left");
    else modes.release(handle);
    const speeds = changes(column([...before, ...run(stage, 1.1, undefined, 1000)], "x")).map((step) => step * 1000);
    expect(speeds[498]).toBeCloseTo(-900, 0);
    expect(largest(changes(speeds))).toBeLessThan(50);
  });

  test.each([0, 1080, -3600])("from yaw %d + 20 they take the short way, there and back", (turns) => {
    const stage = ready({}, MODES);
    stage.rig.reset(turns + 20, 0);
    run(stage, 0.1);
    const handle = stage.rig.modes.push("Left");
    const there = run(stage, 1);
    stage.rig.modes.release(handle);
    expect(there.at(-1).yaw).toBeCloseTo(turns - 30);
    expect(spread(column([...there, ...run(stage, 1)], "yaw"))).toBeLessThanOrEqual(50);
  });

  test("the way round does not flip when the player turns past the far side", () => {
    const stage = ready({}, MODES);
    stage.rig.modes.push("Behind", { blendTime: 1 });
    const views = run(stage, 1.2, (_, dt) => stage.rig.addLookInput(-1, 0, dt, "Gamepad"));
    expect(largest(changes(column(views, "yaw")))).toBeLessThan(8);
  });

  test("look stays live, and leaving a mode does not snap the view back", () => {
    const stage = ready({}, MODES);
    const handle = stage.rig.modes.push("Far");
    const views = run(stage, 0.4, (_, dt) => stage.rig.addLookInput(1, 0, dt, "Gamepad"));
    expect(views.at(-1).yaw).toBeCloseTo(54.900331, 6);
    stage.rig.modes.release(handle);
    expect(run(stage, 2).at(-1).yaw).toBeCloseTo(60, 6);
  });

  test.each([30, 240])("at %d fps the look takes up a fixed camera's heading, with that frame's input", (fps) => {
    const stage = ready({}, MODES);
    const handle = stage.rig.modes.push("Behind");
    run(stage, 1);
    stage.rig.modes.release(handle);
    const views = run(stage, 0.6, (_, dt) => stage.rig.addLookInput(1, 0, dt, "Gamepad"), fps);
    expect(views.at(-1).yaw).toBeCloseTo(170 + 90 - 5.1, 3);
  });

  test("a mode's time runs on while it blends out", () => {
    let latest = 0;
    const stage = ready({}, { Clock: () => ({ update: (_, { time }) => void (latest = time) }) });
    const handle = stage.rig.modes.push("Clock");
    run(stage, 1);
    stage.rig.modes.release(handle);
    run(stage, 0.25);
    expect(latest).toBeCloseTo(1.25);
  });

  test("a mode's sensitivity and smoothing hold from the first frame of a cut to it", () => {
    const Steady = () => ({ update: (intent) => Object.assign(intent, { sensitivity: 0.5, smoothingSpeed: 0 }) });
    const stage = ready({}, { Steady });
    stage.rig.modes.push("Steady", { blendTime: 0 });
    const views = run(stage, 0.1, (_, dt) => stage.rig.addLookInput(1, 0, dt, "Gamepad"), 30);
    expect(column(views, "yaw")).toEqual([2.5, 5, 7.5].map((yaw) => expect.closeTo(yaw, 6)));
  });

  test("a tilt is given back on leaving, and the player's own pitch stays", () => {
    const stage = ready({}, { Down: () => ({ update: (intent) => void (intent.tilt = -20) }) });
    stage.rig.reset(0, -10);
    run(stage, 0.1);
    const handle = stage.rig.modes.push("Down");
    expect(run(stage, 1).at(-1).pitch).toBeCloseTo(-30);
    stage.rig.modes.release(handle);
    expect(run(stage, 1).at(-1).pitch).toBeCloseTo(-10);
  });
});

test("a cut ends the blend, and the smoothing of look, zoom, roll and crouch", () => {
  const stage = ready({}, { Wide: () => ({ update: (intent) => void (intent.fov = 110) }) });
  const { rig } = stage;
  rig.modes.push("Wide");
  rig.addLookInput(50, 0, 0.016, "Mouse");
  rig.addZoom(3);
  rig.effects.setRoll(10);
  run(stage, 0.05, () => stage.place(0, 0, 0, true));
  rig.cut();
  const [first, ...rest] = run(stage, 1);
  expect(first).toMatchObject({ fov: 110, yaw: 80, roll: 10, z: 128, cut: true });
  expect(rest.at(-1)).toEqual({ ...first, cut: false });
});

describe.each([
  ["throws", () => JSON.parse("")],
  ["gives NaN", (intent) => (intent.pivot.z = NaN)],
  ["gives Infinity", (intent) => (intent.turnYaw = Infinity)],
  ["gives text", (intent) => (intent.fov = "90")],
])("a mode that %s", (_, fail) => {
  const Broken = () => ({ update: (intent, { time }) => (time > 1 ? fail(intent) : (intent.armLength = 500)) });

  test("is reported once by name, and its last good view holds and follows the owner", () => {
    const stage = ready({}, { Broken });
    const handle = stage.rig.modes.push("Broken");
    run(stage, 0.9);
    const good = snapshot(stage);
    expect(run(stage, 1).at(-1)).toEqual(good);
    expect(run(stage, 1, (time) => stage.place(100 * time, 0, 0)).at(-1).x).toBeCloseTo(good.x + 100);
    expect(stage.warnings).toEqual([expect.stringContaining('"Broken"')]);
    stage.rig.modes.release(handle);
    expect(run(stage, 1).at(-1).arm).toBe(300);
  });
});

describe("a mode that is covered and uncovered", () => {
  /** Its arm is as long as the frames that it has run. */
  const Counts = () => {
    let frames = 0;
    return { update: (intent, { dt }) => void (intent.armLength = frames += dt > 0 ? 1 : 0) };
  };
  function armAfterCover(blendTime) {
    const stage = ready({}, { ...MODES, Counts });
    stage.rig.modes.push("Counts", { blendTime: 0 });
    const cover = (run(stage, 0.5), stage.rig.modes.push("Far", { blendTime }));
    run(stage, 0.1);
    stage.rig.modes.release(cover, 0.1);
    return run(stage, 0.2).at(-1).arm;
  }

  test("while still in view, keeps its state and runs once a frame", () => expect(armAfterCover(1)).toBe(48));
  test("after it was out of view, starts afresh", () => expect(armAfterCover(0)).toBe(12));
});

test("a cut to a fixed camera keeps the whole turns of the view's yaw", () => {
  const stage = ready({}, MODES);
  stage.rig.addLookDegrees(720, 0);
  stage.step(0.1);
  stage.rig.modes.push("Left");
  stage.rig.cut();
  expect(run(stage, 0.1).at(-1).yaw).toBe(690);
});
