import { BUILT_IN_MODES } from "../../../Content/Camera/Rig/BuiltIn";
import { shakeFalloff } from "../../../Content/Camera/Layers/Shake";
import { largest, ready, run, snapshot, spread } from "../stage";

function startAll({ rig: { effects } }) {
  effects.shake.add(1);
  effects.setRoll(15);
  effects.kickFieldOfView(10);
}

function shaken(settings = {}, trauma = 1, fps = 60) {
  const stage = ready(settings);
  const shake = () => {
    stage.rig.effects.shake.add(trauma);
    return run(stage, 1.2, undefined, fps);
  };
  return [...shake(), ...shake()];
}
const rolls = (views) => views.map((view) => view.roll);

test("no effect moves the aim, and the view comes back exactly", () => {
  const stage = ready();
  const before = snapshot(stage);
  startAll(stage);
  const views = run(stage, 1, () => {
    expect([stage.rig.look.state.CurrentYaw, stage.rig.look.state.CurrentPitch, stage.rig.moveYaw]).toEqual([0, 0, 0]);
  });
  for (const field of ["y", "z", "yaw", "pitch", "roll", "fov"]) {
    expect(spread(views.map((view) => view[field]))).toBeGreaterThan(1);
  }
  stage.rig.effects.setRoll(0);
  expect(run(stage, 3).at(-1)).toEqual(before);
});

test("a seed always gives the same shake, and another seed another", () => {
  expect(shaken({ Shake: { Seed: 7 } })).toEqual(shaken({ Shake: { Seed: 7 } }));
  expect(shaken({ Shake: { Seed: 7 } })).not.toEqual(shaken({ Shake: { Seed: 8 } }));
});

test("one shake after another is the same at 30 and 240 fps", () => {
  const fast = rolls(shaken({}, 0.95, 240));
  rolls(shaken({}, 0.95, 30)).forEach((roll, i) => expect(roll).toBeCloseTo(fast[8 * i + 7], 6));
});

test("shake grows with the square of trauma, stops at 1, and follows ShakeScale", () => {
  const lasting = { Shake: { Decay: 0.01 } };
  const full = shaken(lasting)[0].roll;
  expect(shaken(lasting, 0.5)[0].roll / full).toBeCloseTo(0.25, 3);
  expect(shaken(lasting, 9)[0].roll).toBe(full);
  expect(shaken({ ...lasting, ShakeScale: 0.5 })[0].roll).toBeCloseTo(full / 2, 9);
});

test("shake fades between the inner and the outer radius", () => {
  expect([0, 100, 200, 300, 900].map((distance) => shakeFalloff(distance, 100, 300))).toEqual([1, 1, 0.5, 0, 0]);
});

test("a kick peaks at its size after KickTime, and never passes the widest lens", () => {
  const stage = ready();
  stage.rig.effects.kickFieldOfView(10);
  expect(run(stage, 0.1).at(-1).fov).toBeCloseTo(100, 6);
  stage.rig.effects.kickFieldOfView(500);
  expect(largest(run(stage, 1).map((view) => view.fov))).toBe(120);
});

test("an effect of NaN is ignored", () => {
  const stage = ready();
  const before = snapshot(stage);
  stage.rig.effects.shake.add(NaN);
  stage.rig.effects.setRoll(NaN);
  stage.rig.effects.kickFieldOfView(NaN);
  expect(run(stage, 0.1).at(-1)).toEqual(before);
});

describe("ReducedMotion", () => {
  const Dizzy = () => ({
    update: (intent, { dt, time }) => Object.assign(intent, { roll: 9, tilt: time, turnYaw: 40 * dt, turnPitch: dt }),
  });

  function crossTheScreen(name, ReducedMotion) {
    const stage = ready({ ReducedMotion }, { Dizzy });
    const { rig } = stage;
    rig.controls.hasTarget = true;
    rig.controls.target.set(500, -900, 400);
    // A rail must watch the character, so this one runs beside it.
    rig.modes.push(name, { blendTime: 0, points: [-1e4, 1e4].map((y) => [-500, y, 160]) });
    startAll(stage);
    return run(stage, 3, (time) => stage.place(0, name === "Rail" ? 0 : 600 * time, 0));
  }

  test.each([...Object.keys(BUILT_IN_MODES), "Dizzy"])("removes shake, roll, kick and turning from %s", (name) => {
    const motion = (views) => largest(views.flatMap(({ yaw, pitch, roll, fov }) => [yaw, pitch, roll, fov - 90]));
    expect(motion(crossTheScreen(name, false))).toBeGreaterThan(10);
    const calm = crossTheScreen(name, true);
    expect(motion(calm)).toBeCloseTo(0, 6);
    expect(spread(calm.map((view) => view.z))).toBeLessThan(name === "LockOn" ? 30 : 1e-6);
  });
});

test("in the open, the angles that were wanted are the view's, shake and roll included", () => {
  const stage = ready();
  startAll(stage);
  const { yaw, pitch, roll } = run(stage, 0.1).at(-1);
  expect(stage.rig.viewMaker.wantedAngles()).toEqual({ yaw, pitch, roll });
});
