import { Axes, Smoother, Vec } from "../../../Content/Camera/Jib";
import { checkMode } from "../../../tools/conformance/checkMode";
import { changes, column, does, largest, ready, run, shownAt } from "../stage";

const POINTS = { points: [[-500, -300, 300]] as const };

function heard(stage) {
  const events = [];
  stage.rig.listen(({ type, name, reason }) => events.push([type, name, reason].filter(Boolean).join(" ")));
  return events;
}

function locked(settings = {}) {
  const stage = ready(settings);
  Object.assign(stage.rig.controls, { hasTarget: true }).target.set(0, 900, 160);
  return stage;
}

describe("events", () => {
  test("come after the update, in order, and say why", () => {
    const stage = ready({}, { Brief: does((intent, { time }) => (intent.finished = time > 0.1)) });
    const { modes } = stage.rig;
    const events = heard(stage);
    const handle = modes.push("Shoulder", { blendTime: 0 });
    modes.pushLayer("Brief");
    expect(events).toEqual([]);
    run(stage, 1 / 60);
    expect(stage.rig.events[0]).toEqual({ type: "ModeStarted", name: "Shoulder", handle, reason: "" });
    run(stage, 0.5);
    modes.release(handle, 1);
    run(stage, 0.1, () => stage.place(5000, 0, 0));
    stage.rig.cut();
    run(stage, 0.1);
    expect(events).toEqual([
      ...["ModeStarted Shoulder", "LayerStarted Brief", "ModeChanged Shoulder", "Cut Mode"],
      ...[
        "LayerEnded Brief Finished",
        "ModeEnded Shoulder Released",
        "ModeChanged Follow",
        "Cut Teleport",
        "Cut Asked",
      ],
    ]);
    expect(stage.rig.events).toEqual([]);
  });

  test("a camera that is never updated keeps only the latest", () => {
    const { rig, frame } = ready();
    for (let i = 0; i < 1000; i++) rig.modes.release(rig.modes.pushLayer("Follow"));
    rig.update(frame);
    expect(rig.events).toHaveLength(256);
  });

  test("a listener may push a mode, throw, or stop listening", () => {
    const stage = ready();
    const stop = stage.rig.listen(() => (stop(), stage.rig.modes.push("Shoulder"), JSON.parse("")));
    const events = heard(stage);
    stage.rig.cut();
    run(stage, 0.1);
    expect(events).toEqual(["Cut Asked", "ModeStarted Shoulder", "ModeChanged Shoulder"]);
    expect(stage.warnings).toEqual([expect.stringContaining("listener to Cut")]);
  });
});

describe("lock-on", () => {
  test("under another mode it still ends when its target is destroyed", () => {
    const stage = locked();
    const events = heard(stage);
    stage.rig.lockOn.start();
    stage.rig.modes.push("Shoulder");
    run(stage, 1);
    expect(stage.rig.lockOn.active).toBe(true);
    stage.rig.controls.hasTarget = false;
    run(stage, 1 / 60);
    expect(stage.rig.lockOn.active).toBe(false);
    expect(events.slice(-2)).toEqual(["LockOnLost LockOn Destroyed", "ModeEnded LockOn Destroyed"]);
  });

  test("starting again keeps the one handle, and brings it back on top of its equals", () => {
    const { lockOn, modes } = locked().rig;
    lockOn.start();
    const { id } = modes.top;
    expect([lockOn.start(), modes.top.id]).toEqual([true, id]);
    modes.push("Shoulder");
    expect([lockOn.start(), modes.names]).toEqual([true, ["LockOn", "Shoulder", "Follow"]]);
    lockOn.release();
    expect(modes.names).toEqual(["Shoulder", "Follow"]);
  });

  test("a new one, a frame after the target died, holds", () => {
    const stage = locked();
    const { controls, lockOn } = stage.rig;
    lockOn.start();
    run(stage, 1);
    controls.hasTarget = false;
    run(stage, 1 / 60);
    Object.assign(controls, { hasTarget: true, targetId: 1 }).target.set(900, 0, 160);
    expect(lockOn.start()).toBe(true);
    expect([run(stage, 3).at(-1).yaw, lockOn.active]).toEqual([expect.closeTo(0, 0), true]);
  });

  test.each([
    [0, false, 0],
    [1, true, 90],
  ])("with LockOn.Priority %d, under a mode of priority 1, it says %s", (Priority, started, yaw) => {
    const stage = locked({ LockOn: { Priority } });
    stage.rig.modes.push("Shoulder", { priority: 1 });
    expect([stage.rig.lockOn.start(), stage.rig.lockOn.active]).toEqual([started, started]);
    expect(run(stage, 3).at(-1).yaw).toBeCloseTo(yaw, 0);
  });
});

describe("the player's pitch", () => {
  const Down = does((intent) => (intent.tilt = -40));

  test("is not changed by a tilt that meets the limit", () => {
    const stage = ready({}, { Down });
    stage.rig.reset(0, -60);
    const handle = stage.rig.modes.push("Down");
    expect(run(stage, 1, (_, dt) => stage.rig.addLookInput(0, 1, dt, "Gamepad")).at(-1).pitch).toBeCloseTo(-89);
    stage.rig.modes.release(handle);
    expect(run(stage, 1).at(-1).pitch).toBeCloseTo(stage.rig.look.state.CurrentPitch);
    expect(stage.rig.view.pitch).toBeGreaterThan(-80);
  });

  test("is all that is left when ReducedMotion comes on in mid-tilt, and the view eases to it", () => {
    const stage = ready({ DefaultMode: "Down" }, { Down });
    stage.rig.modes.push("Down");
    run(stage, 1);
    stage.rig.configure({ ...stage.rig.settings, ReducedMotion: true });
    const pitches = column(run(stage, 1), "pitch");
    expect([pitches.at(-1), largest(changes(pitches)) < 3]).toEqual([0, true]);
  });

  test.each([
    ["Rail", 0],
    ["FreeFly", -30],
  ])("under %s, input leaves it at %d", (name, pitch) => {
    const stage = ready();
    const handle = stage.rig.modes.push(name, POINTS);
    run(stage, 0.2, (_, dt) => stage.rig.addLookInput(0, 1, dt, "Gamepad"));
    run(stage, 1);
    expect(stage.rig.look.state.CurrentPitch).toBeCloseTo(pitch);
    stage.rig.modes.release(handle);
    expect(run(stage, 1).at(-1).pitch).toBeCloseTo(pitch);
  });
});

describe("traces", () => {
  const [from, to] = [new Vec(0, 0, 101), new Vec(0, 0, -99)];

  test("past the budget none is called blocked, and each is answered in its turn", () => {
    const rounds = [];
    const Greedy = does((_, context) => rounds.push(Array.from({ length: 9 }, () => context.trace(from, to))));
    const stage = ready({}, { Greedy });
    stage.rig.modes.push("Greedy");
    run(stage, 0.2);
    expect(new Set(rounds.flat())).toEqual(new Set([0.5, 1]));
    expect(rounds.at(-1)).toEqual(Array(9).fill(0.5));
  });

  test("Platformer sees no cliff on flat ground, whatever else is tracing", () => {
    const Greedy = does((_, context) => [1, 2, 3, 4, 5].forEach(() => context.trace(from, to)));
    const stage = ready({}, { Greedy });
    stage.rig.modes.push("Greedy", { blendTime: 0 });
    stage.rig.modes.push("Platformer", { blendTime: 3 });
    expect(largest(column(run(stage, 3), "pitch"))).toBe(0);
  });
});

test.each([false, true])("a smoother that is reset and then follows conforms, also as a layer (%s)", (layer) => {
  const Trailing = () => {
    let x: Smoother;
    return {
      update: (intent, { dt }) =>
        (intent.pivot.x = (x ??= new Smoother(intent.pivot.x)).follow(intent.pivot.x, 0.5, dt)),
    };
  };
  expect(checkMode(Trailing, { layer }).cm).toBeLessThan(0.1);
});

test.each([
  [700, 150, 200],
  [400, 0, 160],
  [300, -40, 900],
])("a blend to a camera at %d, %d, %d and back keeps the subject in the picture", (...point) => {
  const stage = ready();
  const handle = stage.rig.modes.push("Rail", { points: [point as never], blendTime: 1 });
  const there = run(stage, 1.2);
  stage.rig.modes.release(handle);
  const views = [...there, ...run(stage, 1.2)];
  expect(largest(views.map((view) => shownAt(view, [0, 0, 160])))).toBeLessThan(1);
  expect(Math.min(...views.map(({ x, y, z }) => Math.hypot(x, y, z - 160)))).toBeGreaterThan(150);
});

describe("time and cuts", () => {
  const paused = (stage, seconds) => {
    for (let frame = 0; frame < seconds * 60; frame++) stage.rig.update(Object.assign(stage.frame, { gameDelta: 0 }));
  };

  test.each(["push", "pushLayer"])("by %s, FreeFly blends in, flies, rolls, zooms and leaves in a pause", (how) => {
    const stage = ready();
    const { rig } = stage;
    expect(rig.runsInPause).toBe(false);
    const handle = rig.modes[how]("FreeFly");
    expect(rig.runsInPause).toBe(true);
    Object.assign(rig.controls, { flyRoll: 0.5, flyZoom: 1 }).fly.set(1, 0, 0);
    paused(stage, 1);
    expect(rig.view).toMatchObject({
      position: { x: expect.closeTo(500) },
      roll: expect.closeTo(22.5),
      fov: expect.closeTo(50),
    });
    rig.modes.release(handle);
    paused(stage, 1);
    expect([rig.view.position.x, rig.view.roll, rig.view.fov, rig.runsInPause]).toEqual([-300, 0, 90, false]);
  });

  test("FreeFly as the default starts where Follow would, and its lens does not store up input", () => {
    const stage = ready({ DefaultMode: "FreeFly" });
    const hold = (way, seconds) => (
      Object.assign(stage.rig.controls, { flyRoll: way, flyZoom: way }),
      run(stage, seconds).at(-1)
    );
    expect(hold(1, 9)).toMatchObject({ x: -300, z: 160, roll: 180, fov: 10 });
    expect(hold(-1, 1)).toMatchObject({ roll: expect.closeTo(135), fov: expect.closeTo(50) });
  });

  test("a mode may cut within itself, keeps its state, and conforms", () => {
    const Shots = () => {
      let shot = 0;
      return {
        update(intent, { time }) {
          intent.cut = shot !== (shot = Math.floor(time / 2));
          intent.socket.y = 200 * (shot % 2);
        },
      };
    };
    const stage = ready({}, { Shots });
    stage.rig.modes.push("Shots");
    expect(
      run(stage, 5)
        .filter((view) => view.cut)
        .map((view) => view.y),
    ).toEqual([200, 0]);
    expect(checkMode(Shots).cm).toBeCloseTo(0);
  });

  test.each([
    ["push", "FreeFly", 0.5],
    ["push", "Rail", 0],
    ["pushLayer", "Shoulder", 0.5],
  ])("with restoreView, %s of %s gives the view back", (how, name, blendTime) => {
    const stage = ready();
    stage.rig.reset(25, -15);
    run(stage, 0.1);
    const handle = stage.rig.modes[how](name, { ...POINTS, blendTime, restoreView: true });
    run(stage, 0.6, (_, dt) => stage.rig.addLookInput(1, 0.3, dt, "Gamepad"));
    run(stage, 1);
    stage.rig.modes.release(handle);
    expect(run(stage, blendTime + 1 / 60).at(-1)).toMatchObject({
      yaw: expect.closeTo(25),
      pitch: expect.closeTo(-15),
    });
  });
});

test("the view that is given back takes as long as the blend", () => {
  const stage = ready({ SmoothingSpeed: 0 });
  const handle = stage.rig.modes.push("Shoulder", { restoreView: true, blendTime: 1 });
  run(stage, 1, () => stage.rig.addLookDegrees(1, 0));
  stage.rig.modes.release(handle);
  expect(run(stage, 0.5).at(-1).yaw).toBeCloseTo(30);
});

test.each(["push", "pushLayer"])(
  "a reset gives the very yaw asked for, after whole turns under a camera by %s",
  (how) => {
    const stage = ready();
    const handle = stage.rig.modes[how]("Rail", POINTS);
    run(stage, 1);
    run(stage, 1, () => stage.rig.addLookDegrees(12, 0));
    stage.rig.modes.release(handle);
    run(stage, 1);
    stage.rig.reset(10, 0);
    expect([stage.rig.moveYaw, run(stage, 0.1).at(-1).yaw]).toEqual([10, 10]);
  },
);

test("the aim ray goes through the middle of the picture, and no shake moves it", () => {
  const rayOf = (shake) => {
    const stage = ready({ Preset: "Shooter" });
    stage.rig.reset(40, -20);
    run(stage, 1);
    stage.rig.effects.shake.add(shake);
    stage.rig.effects.addImpulse(new Vec(-9 * shake), 3 * shake);
    const view = run(stage, 0.1).at(-1);
    const ray = [new Vec(), new Vec()] as const;
    stage.rig.aimRay(...ray);
    return { view, ray };
  };
  const { view, ray } = rayOf(0);
  expect(ray).toEqual([new Vec(view.x, view.y, view.z), new Axes().set(40, -20).front]);
  const shaken = rayOf(1);
  expect(Math.abs(shaken.view.pitch + 20)).toBeGreaterThan(0.5);
  expect(ray[0].distanceTo(shaken.ray[0]) + ray[1].distanceTo(shaken.ray[1])).toBeLessThan(1e-9);
});
