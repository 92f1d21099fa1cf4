import { normalizeAxis } from "../../Content/Camera/Math/Scalar";
import { FLOOR, scripts } from "../support/play";
import { distance, gaps, record, replay } from "./recording";

const WALL = { name: "Wall", center: [-220, 0, 200], size: [40, 900, 400] };
const WALK = [
  { at: 0, for: 0.6, move: [0.5, 1], stick: [0.7, -0.2] },
  { at: 0.6, for: 0.9, move: [0, -1], mouse: [-15, 10] },
];
const BOSS = { name: "Boss", location: [600, 200, 96], velocity: [0, -120, 0], spin: 40 };
const MINION = { name: "Minion", location: [500, -300, 96], velocity: [50, 50, 0] };
const Styles = {
  Hurt: [{ Scale: "ArmLength", Value: 0.5, By: "Danger" }],
  Tagged: [{ Add: "Right", Value: 80, By: "State.Combat" }],
  Slow: [
    {
      Add: "ArmLength",
      By: "Time",
      Keys: [
        [0, 0],
        [200, 900],
      ],
    },
  ],
};
const FIXED = {
  East: [{ Set: "Yaw", Value: 70 }],
  Watch: ["Placed", "DeadZoneX", "DeadZoneY"].map((Set) => ({ Set, Value: 1 })),
};
const PORTAL = { at: 1, portal: { to: [3000, 0, 0], turn: 70 } };
const POINTS = [
  [-100, 300, 200],
  [400, 300, 300],
];

const game = (timeline, more = {}) => ({
  level: { boxes: [FLOOR, WALL] },
  actors: [BOSS, MINION],
  settings: { Styles },
  fps: 20,
  duration: 1.5,
  timeline: [...WALK, ...timeline],
  ...more,
});

// prettier-ignore
test.each([
  ["a walk along a wall", []],
  ["a jump and a crouch", [{ at: 0.1, jump: true }, { at: 1, crouch: true }]],
  ["a mode that comes and goes", [{ at: 0.2, mode: "Shoulder", aim: true }, { at: 0.6, swapShoulder: true }, { at: 1, mode: null, blend: 0.2 }]],
  ["a parameter and a tag", [{ at: 0, layer: "Hurt" }, { at: 0, layer: "Tagged" }, { at: 0.5, parameters: { Danger: 0.7 }, gameplayTags: ["State.Combat"] }]],
  ["a lock-on that changes its target", [{ at: 0.2, lockOn: "Boss" }, { at: 0.7, lockOn: "Minion" }, { at: 1.2, destroy: "Minion" }]],
  ["a group that loses a member", [{ at: 0.2, mode: "Group", targets: ["Minion", "Boss"] }, { at: 0.8, targets: ["Boss"] }]],
  ["a rail on an actor that turns", [{ at: 0.2, mode: "Rail", points: POINTS, carrier: "Boss" }]],
  ["a rail after a shift of the origin", [{ at: 0.1, shiftOrigin: [5000, -300, 20] }, { at: 0.3, mode: "Rail", points: POINTS }, { at: 0.9, shiftOrigin: [100, 0, 0] }]],
  ["another subject", [{ at: 0.3, subject: "Boss" }]],
  ["effects", [{ at: 0.2, shake: 0.9, shakeFrom: [300, 0, 0], roll: 20, fovKick: 15, impulse: { push: [-30, 0, 5], pitch: 3 } }]],
  ["zoom and recentring", [{ at: 0.1, for: 0.3, zoom: 3 }, { at: 0.8, recenter: true }]],
  ["a teleport", [{ at: 0.5, teleport: [3000, 0, 0] }]],
  ["a portal", [{ at: 0.1, mode: "Platformer" }, { at: 0.5, portal: { to: [3000, 0, 0], turn: 70 } }]],
  ["a state that is loaded", [{ at: 0.1, layer: "Slow", for: 0.1, zoom: 2 }, { at: 0.4, saveState: "a" }, { at: 0.6, release: "Slow" }, { at: 1, loadState: "a" }]],
  ["gravity that turns", [{ at: 0.3, up: [1, 0, 0] }, { at: 1, cut: true }]],
  ["gravity that flips at a cut while the player turns", [{ at: 0, settings: { Styles: FIXED }, layer: "East" }, { at: 0.3, up: [0, 0, -1], cut: true }]],
  ["water", [{ at: 0.2, water: [0, 0, 170] }]],
  ["settings and preferences that change", [{ at: 0.3, settings: { TargetArmLength: 150 } }, { at: 0.6, preferences: { FieldOfView: 70 } }, { at: 1, loadSettings: { Preset: "Shooter" } }]],
  ["a call that goes by the settings, just before they change", [{ at: 0.3, subject: "Boss" }, { at: 0.3, settings: { BlendTime: 4 } }]],
  ["slow motion and a pause", [{ at: 0.3, timeScale: 0.2 }, { at: 0.6, timeScale: 0 }, { at: 1, timeScale: 1 }]],
  ["a photo mode", [{ at: 0.3, timeScale: 0, mode: "FreeFly", for: 1, flyRoll: 0.5, rise: 1 }]],
  ["the engine's own shake", [{ at: 0.3, for: 2, engineShake: [-150, 20, 10] }]],
  ["a cinematic", [{ at: 0.3, cinematic: { location: [500, 500, 400] }, blend: 0.2 }, { at: 0.9, cinematic: null, blend: 0.3 }]],
])("%s is replayed as it was played", (_, timeline) => {
  const { played, text } = record(game(timeline));
  const { run, replayed } = replay(text);
  expect(run.warnings).toEqual([]);
  expect(replayed).toHaveLength(played.length);
  expect(Math.max(...gaps(played, replayed))).toBeLessThan(0.05);
  replayed.forEach(({ trace, recorded }, i) => {
    const was = played[i].trace;
    expect(distance(recorded.camera, was.camera)).toBeLessThan(0.01);
    for (const shot of [trace, recorded])
      for (const angle of ["yaw", "pitch", "roll", "fov"]) expect(normalizeAxis(shot[angle] - was[angle])).toBeCloseTo(0, 1);
    expect([trace.t, trace.mode]).toEqual([was.t, was.mode]);
  });
});

test("a door is replayed as it moved, and a zone as it pushed", () => {
  const door = { name: "Door", center: [-150, -700, 200], size: [30, 500, 400], velocity: [0, 700, 0], spin: 10 };
  const zones = [{ center: [0, 0, 100], size: [300, 300, 300], layer: "Slow" }];
  const { played, text } = record(game([], { level: { boxes: [FLOOR, door], zones }, timeline: [] }));
  const { replayed } = replay(text);
  expect(new Set(replayed.map(({ trace }) => trace.blocker))).toEqual(new Set(["", "Door"]));
  expect(Math.max(...gaps(played, replayed))).toBeLessThan(0.5);
});

test.each([
  { MouseSensitivity: 20, GamepadSensitivity: 400, InvertYAxis: true, SmoothingSpeed: 3 },
  { Preset: "Platformer" },
  { TargetArmLength: 120, AutoFollow: true },
])("under %j the character keeps its path, and the player their look", (settings) => {
  const { run: live, played, text } = record(game([]));
  const { run, replayed } = replay(text, { settings });
  expect(replayed.map(({ trace }) => trace.character)).toEqual(played.map(({ trace }) => trace.character));
  expect(
    Math.max(...replayed.map(({ recorded }, i) => distance(recorded.camera, played[i].trace.camera))),
  ).toBeLessThan(0.01);
  expect(run.rig.look.yaw.current).toBe(live.rig.look.yaw.current);
  expect(run.rig.look.pitch.current).toBe(live.rig.look.pitch.current);
  expect(Math.abs(run.rig.look.yaw.current)).toBeGreaterThan(5);
});

test("other settings hold through the game's own changes, which still happen", () => {
  const timeline = [{ at: 0.5, loadSettings: { TargetArmLength: 500, FieldOfView: 60 } }];
  const { replayed } = replay(record({ timeline, fps: 20, duration: 3 }).text, { settings: { TargetArmLength: 200 } });
  expect(replayed.at(-1).trace).toMatchObject({ arm: expect.closeTo(200), fov: 60 });
});

test("rules are run anew, so that other rules can be tried", () => {
  const rule = (Mode) => ({ Rules: [{ When: [{ Signal: "Aiming" }], Mode }] });
  const { text } = record({ settings: rule("Shoulder"), timeline: [{ at: 0.2, aim: true }], fps: 20 });
  const lastMode = (settings) => replay(text, { settings }).replayed.at(-1).trace.mode;
  expect([undefined, rule("FirstPerson"), {}].map(lastMode)).toEqual(["Shoulder", "FirstPerson", "Follow"]);
});

test("without the game's mode it says what is missing, and from when the view differs", () => {
  const Far = "exports.Far = () => ({ update(intent) { intent.armLength = 700; } });";
  const withScripts = { ...scripts, modules: { ...scripts.modules, Far }, modeModules: ["Far"] };
  const { text } = record({ timeline: [{ at: 0.5, mode: "Far", blend: 0 }], fps: 20 }, withScripts);
  expect(replay(text, { withScripts }).run.warnings).toEqual([]);
  const { run } = replay(text);
  expect(run.differences).toMatchObject([
    { from: expect.closeTo(0.55), to: expect.closeTo(1), cm: expect.closeTo(400, 0) },
  ]);
  expect(run.warnings).toEqual([
    expect.stringMatching(/^From 0.50 s: There is no camera mode "Far"/),
    expect.stringMatching(/differs from what was recorded from 0.55 s on, with the subject at \[0, 0, 9\d\].*400 cm/),
  ]);
  expect(run.debugText()).toContain("Mode Stack: Follow");
});

describe("from the middle of a game", () => {
  const wander = Array.from({ length: 24 }, (_, i) => ({
    at: i * 4,
    for: 3,
    move: [Math.sin(i), 1],
    stick: [i % 2 ? 0.5 : -0.3, 0],
  }));

  // prettier-ignore
  test.each([
    ["what was pushed, with its time", [{ at: 0.2, layer: "Slow" }, { at: 0.3, layer: "Hurt", parameters: { Danger: 0.4 }, for: 0.2, zoom: 2 }, { at: 0.5, mode: "Shoulder", swapShoulder: true, layer: "Hint" }, { at: 1, release: "Hint" }, { at: 40, shake: 1 }, { at: 50, release: "Slow" }]],
    ["a rail from before a shift of the origin", [{ at: 0.2, mode: "Rail", points: POINTS }, { at: 0.5, shiftOrigin: [900, 0, 0] }]],
    ["a portal's turn", [{ at: 0.5, portal: { to: [3000, 0, 0], turn: 70 } }]],
    ["the time of a layer that is always on", [{ at: 0, settings: { Layers: ["Slow"] } }]],
    ["a camera that has flown off", [{ at: 0.2, mode: "FreeFly" }]],
    ["the roll and zoom of a photo mode", [{ at: 0.2, mode: "FreeFly", for: 0.6, flyRoll: 0.5, flyZoom: 0.5 }]],
    ["an offset along the axes from before a portal", [{ at: 0, settings: { TargetOffset: [60, 40, 0] } }, PORTAL]],
    ["a yaw that went through a portal", [{ at: 0, settings: { Styles: FIXED }, layer: "East" }, PORTAL, { at: 2, cut: true }]],
    ["a yaw that came in before gravity flipped", [{ at: 0, settings: { Styles: FIXED }, mode: "East" }, { at: 1, up: [0, 0, -1], flying: true }]],
    ["a yaw that comes in after gravity flipped", [{ at: 1, up: [0, 0, -1], flying: true }, { at: 30, settings: { Styles: FIXED }, mode: "East" }]],
    ["a yaw under two turns of gravity that had not eased out", [{ at: 0, settings: { Styles: FIXED, GravityTurnTime: 5 }, flying: true }, { at: 2, up: [0, 1, 0] }, { at: 2.6, up: [1, 0, 0] }, { at: 2.8, layer: "East" }]],
    ["what a placed camera was on", [{ at: 0, settings: { Styles: FIXED }, mode: "Watch", points: [[-9000, 0, 900]] }]],
    ["points that went through a portal", [{ at: 0.2, mode: "Rail", points: POINTS }, { at: 0.5, shiftOrigin: [900, 0, 0] }, PORTAL]],
    ["a photo mode that flew under earlier settings", [{ at: 0, settings: { FreeFly: { Speed: 50 } }, mode: "FreeFly" }, { at: 33, preferences: { FieldOfView: 70 } }, { at: 35, settings: { FreeFly: { Speed: 300 } } }]],
    ["a rule's hold, and its style's time", [{ at: 0, settings: { Rules: [{ When: [{ Signal: "Aiming" }], Layer: "Slow", Hold: 60 }] }, aim: true }, { at: 1, aim: false }]],
  ])("the last minute holds %s", (_, timeline) => {
    const { played, text } = record(game([...wander, ...timeline], { level: { boxes: [{ ...FLOOR, size: [1e5, 1e5, 100] }] }, actors: [], fps: 5, duration: 97 }));
    const { scenario, run, replayed } = replay(text);
    expect([scenario.duration, scenario.recording.midGame]).toEqual([expect.closeTo(60), true]);
    expect(Math.max(...gaps(played, replayed))).toBeLessThan(2);
    expect(run.warnings).toEqual([]);
  });
});

test("a portal is a teleport to the measures, as it was in play", () => {
  const { played, text } = record(game([{ at: 0.5, portal: { to: [3000, 0, 0], turn: 70 } }]));
  const frames = (samples) => samples.flatMap(({ teleported }, i) => (teleported ? i : []));
  expect([frames(played), frames(replay(text).replayed)]).toEqual([[10], [10]]);
});

test("a minute that would not fit in 10 MB loses its beginning", () => {
  const { run } = record({ fps: 120, duration: 0.1 });
  for (let frame = 0; frame < 3000; frame++) {
    for (let i = 0; i < 250; i++) run.rig.send("parameter", `P${i}`, Math.sin(frame + i));
    run.step(1 / 120);
  }
  const text = run.save();
  const { scenario, run: again } = replay(text);
  expect(text.length).toBeLessThan(10e6);
  expect(scenario.duration).toBeGreaterThan(10);
  expect(again.rig.context.parameter("P249")).toBe(Math.sin(2999 + 249));
});
