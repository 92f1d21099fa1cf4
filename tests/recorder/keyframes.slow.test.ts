import fc from "fast-check";
import { Rig } from "../../Content/Camera/Jib";
import { Stages } from "../../Content/Camera/Record/Stages";
import { anyScenario } from "../../tools/bench/anyScenario";
import { COURSE } from "../../tools/level/course";
import { read } from "../support/docs";
import { FLOOR } from "../support/play";
import { distance, gaps, record, replay } from "./recording";

const shareWithin2cm = (apart) => apart.filter((cm) => cm <= 2).length / apart.length;
const fromRecorded = ({ replayed }) => replayed.map(({ trace, recorded }) => distance(trace.camera, recorded.camera));

function edited(text, edit) {
  const file = JSON.parse(text);
  edit(file);
  return JSON.stringify(file);
}

test("random games are replayed from their middle", () => {
  // Their input ends early in the minute, so the arm rests for long where its past has left it.
  for (const game of fc.sample(anyScenario(40), { seed: 1, numRuns: 6, unbiased: true })) {
    const { played, text } = record({ ...game, frameTimes: [0.25], duration: 97 });
    const { scenario, replayed } = replay(text);
    expect(scenario.recording.midGame).toBe(true);
    expect(shareWithin2cm(gaps(played, replayed))).toBeGreaterThanOrEqual(0.99);
  }
});

test("the stages keep all that they remember where a keyframe finds it", () => {
  const kindsIn = (stages) =>
    [...stages["paths"]].map(([owner, path]) => [
      path,
      Object.entries(owner).map(([key, value]) => `${key} ${typeof value}`),
    ]);
  for (const game of fc.sample(anyScenario(10), { seed: 2, numRuns: 6, unbiased: true })) {
    const { rig } = record({ ...game, frameTimes: [0.1], duration: 10 }).run;
    // A replay looks for the fields in a new rig, and takes only a value of the type that they have there.
    expect(kindsIn(new Stages(rig))).toEqual(kindsIn(new Stages(new Rig({ sweep: () => false }))));
  }
  const rig = new Rig({ sweep: () => false });
  expect([...new Stages(rig)["paths"]].filter(([owner]) => "size" in owner && "has" in owner)).toEqual([]);
});

test("a walk among walls is replayed from its middle", () => {
  const timeline = Array.from({ length: 49 }, (_, i) => ({
    at: 2 * i,
    for: 2,
    move: [Math.sin(i), Math.cos(i)],
    stick: [Math.sin(i * 2.4) * 0.7, 0],
  }));
  const game = { level: { boxes: COURSE.boxes }, character: { location: COURSE.spawn }, timeline };
  const { played, text } = record({ ...game, settings: { Preset: "Platformer" }, fps: 30, duration: 97 });
  expect(played.filter(({ trace }) => trace.blocker).length).toBeGreaterThan(200);
  expect(Math.max(...gaps(played, replay(text).replayed))).toBeLessThan(0.5);
});

test("a layer that a loaded state brings back is not mistaken for a mode that has ended", () => {
  // The first layer uses up a handle before the recording begins, so the replay's handles are not the game's.
  const timeline = [
    { at: 1, layer: "Brief" },
    { at: 50, layer: "Peek" },
    { at: 51, mode: "Brief" },
    { at: 54, saveState: "a" },
    { at: 55, loadState: "a" },
    { at: 56, mode: null },
  ];
  const Styles = { Brief: [{ Set: "Duration", Value: 1 }], Peek: [{ Add: "Right", Value: 50 }] };
  const { played, text } = record({ settings: { Styles }, timeline, fps: 4, duration: 97 });
  expect(played.at(-1).trace.camera[1]).toBeCloseTo(50);
  expect(Math.max(...gaps(played, replay(text).replayed))).toBeLessThan(0.5);
});

test("forecasts that are out of step with the recorded ones are put back in step", () => {
  const { run, text } = record({ fps: 60, duration: 1.2 });
  const shifted = edited(text, ({ recording }) => (recording.tracks["forecasts.jitter"] = [[0.25, recording.steps]]));
  const jitters = [run, replay(shifted).run].map(({ rig }) => rig.viewMaker.arm["sense"]["jitter"]);
  expect(jitters).toEqual([0, 0.25]);
});

describe("an arm that a wall pushed in before the recording began, and that creeps back out", () => {
  const { played, text } = record({
    level: { boxes: [FLOOR, { center: [-120, 0, 200], size: [40, 300, 400] }] },
    settings: { ArmReturnSpeed: 0.02 },
    timeline: [{ at: 1, for: 1, move: [0, 1] }],
    fps: 4,
    duration: 97,
  });
  const firstArm = (...given: Parameters<typeof replay>) => replay(...given).replayed[0].trace.arm;
  const withStages = (edit) =>
    edited(text, ({ recording }) => recording.keyframes.forEach(({ stages }) => edit(stages)));

  test("is where it was, and not where a new one would be", () => {
    expect(Math.max(...gaps(played, replay(text).replayed))).toBeLessThan(0.01);
    const afresh = edited(text, ({ recording }) => delete recording.keyframes);
    expect(firstArm(afresh) - firstArm(text)).toBeGreaterThan(50);
  });

  test("stays in under a setting that has no bearing, and has come out under one that has", () => {
    expect(firstArm(text, { settings: { ArmReturnSpeed: 0.02, FieldOfView: 85 } })).toBeCloseTo(firstArm(text), -1);
    expect(firstArm(text, { settings: { TargetArmLength: 400 } })).toBeCloseTo(400, 0);
  });

  test("is there too in a release with other fields, and the file reaches nothing but the stages", () => {
    const other = withStages((stages) => {
      delete stages.water;
      Object.assign(stages.arm, { gone: 1, collided: "yes", position: 5 });
      stages["arm.gone.deeper"] = { x: 1 };
      stages["arm.__proto__"] = stages["arm.constructor"] = { update: 1, name: "" };
      stages["arm.probe.world.space"] = { isWorld: false };
    });
    const { run, replayed } = replay(other);
    expect([run.warnings, run.rig.space.isWorld]).toEqual([[], true]);
    expect(Math.max(...gaps(played, replayed))).toBeLessThan(0.01);
  });

  const withNumbers = (value) =>
    withStages((stages) => {
      for (const [path, fields] of Object.entries<object>(stages))
        for (const key in fields) if (path.startsWith("arm") && typeof fields[key] === "number") fields[key] = value;
    });

  test("is placed afresh, with a warning, if its numbers are none", () => {
    const { run, replayed } = replay(withNumbers("NaN"));
    expect([run.warnings[0], replayed[0].trace.arm]).toEqual([expect.stringContaining("was placed afresh"), 300]);
  });

  test("plays to the end if they are out of their ranges", () => {
    expect(fromRecorded(replay(withNumbers(-3.5))).filter(Number.isFinite)).toHaveLength(240);
  });
});

// Version 1 of the recorder wrote this file, after a portal and a turn of gravity, under a style with a fixed yaw.
test("the keyframes of version 1 still bring the camera to its place", () => {
  const again = replay(read("tests/fixtures/recording-1-mid-game.json"));
  expect([again.scenario.recording.midGame, again.run.warnings]).toEqual([true, []]);
  expect(Math.max(...fromRecorded(again))).toBeLessThan(2);
});
