import { parseScenario } from "../../tools/sim/parseScenario";
import { box } from "../support/arm";
import { FLOOR, play, start } from "../support/play";

const trace = async (scenario) => (await play({ version: 2, ...scenario })).map((sample) => sample.trace);
const end = async (scenario) => (await trace(scenario)).at(-1);
const near = (values, digits = 1) => values.map((value) => expect.closeTo(value, digits));
const once = (event, more = {}) => end({ timeline: [{ at: 0, ...event }], ...more });

const Styles = {
  Near: [{ Set: "ArmLength", Value: 100 }],
  Double: [{ Scale: "ArmLength", Value: 2 }],
  Hurt: [{ Add: "FieldOfView", Value: -20, By: "Danger" }],
};
const CART = { name: "Cart", location: [500, 0, 50], radius: 50, halfHeight: 50, velocity: [0, 200, 0] };

describe("settings", () => {
  const settings = { Preset: "Action", FieldOfView: 90 };
  test.each([
    ["version 1 leaves a default to the preset", { version: 1, settings }, 85],
    ["version 2 goes by presence", { settings }, 90],
    ["their own version counts before the scenario's", { settings: { version: 1, ...settings } }, 85],
    [
      "a patch keeps what version 1 meant",
      { settings: { version: 1, ...settings }, timeline: [{ at: 0, settings: { PitchMax: 9 } }] },
      85,
    ],
    [
      "a patch of version 2 goes by presence",
      { settings: { version: 1, Preset: "Action" }, timeline: [{ at: 0, settings }] },
      90,
    ],
    [
      "loadSettings forgets the earlier ones",
      { settings, timeline: [{ at: 0, loadSettings: { Preset: "Action" } }] },
      85,
    ],
    [
      "a style is replaced in any letter case",
      {
        settings: { Styles, Layers: ["Hurt"] },
        timeline: [{ at: 0, settings: { Styles: { hurt: [{ Set: "FieldOfView", Value: 50 }] } } }],
      },
      50,
    ],
    [
      "a default in a patch of version 1 gives the field back to the preset",
      { version: 1, settings: { ...settings, FieldOfView: 60 }, timeline: [{ at: 0, settings: { FieldOfView: 90 } }] },
      85,
    ],
  ])("%s", async (_, given, fov) => {
    const scenario = parseScenario({ version: 2, level: { boxes: [FLOOR] }, duration: 1, ...given }, "a.json");
    expect((await end(scenario)).fov).toBeCloseTo(fov, 1);
  });
});

test("layers run by order, and release takes the latest of a name", async () => {
  const timeline = [
    { at: 0, layer: "Double", order: 1, blend: 0 },
    { at: 0, layer: "Near", blend: 0 },
    { at: 0, layer: "Double", order: -1, blend: 0 },
    { at: 1, release: "double" },
    { at: 2, release: "Double" },
    { at: 3, release: "Near" },
  ];
  const lines = await trace({ settings: { Styles }, timeline, duration: 4, fps: 10 });
  expect([9, 19, 29, 39].map((frame) => -lines[frame].camera[0])).toEqual(near([200, 200, 100, 300]));
});

test("a parameter reaches a style", async () => {
  expect((await once({ parameters: { Danger: 0.5 } }, { settings: { Styles, Layers: ["Hurt"] } })).fov).toBeCloseTo(80);
});

test("a mode's priority outranks a lock-on, and null releases the mode", async () => {
  const timeline = [
    { at: 0, lockOn: "Cart" },
    { at: 0.2, mode: "Shoulder", priority: 9 },
    { at: 0.4, mode: null },
    { at: 0.6, mode: "Shoulder", priority: -9 },
    { at: 0.8, lockOn: false },
  ];
  const lines = await trace({ actors: [CART], timeline, fps: 5 });
  expect(lines.map((line) => line.mode)).toEqual(["LockOn", "Shoulder", "LockOn", "LockOn", "Shoulder"]);
});

test("lock-on chooses among tagged actors, switches, and ends with its target", async () => {
  const foe = (name, y) => ({ name, location: [600, y, 96], tags: ["CameraTarget"] });
  const timeline = [
    { at: 0, lockOn: true },
    { at: 2, switchTarget: 1 },
    { at: 4, destroy: "right" },
  ];
  const lines = await trace({
    actors: [foe("Ahead", 0), foe("Right", 600), foe("Left", -600)],
    timeline,
    duration: 5,
    fps: 10,
  });
  expect(Math.abs(lines[19].yaw)).toBeLessThan(20);
  expect(Math.abs(lines[39].yaw - 45)).toBeLessThan(20);
  expect([lines[39].mode, lines[49].mode]).toEqual(["LockOn", "Follow"]);
});

test("the camera follows a subject or its socket, as it is moved, and comes back", async () => {
  const timeline = [
    { at: 0, subject: "cart", socket: "Flag", blend: 0 },
    { at: 1, actors: [{ name: "Cart", velocity: [0, 0, 0], yaw: 90 }] },
    { at: 2, subject: null, socket: "pelvis", blend: 0 },
    { at: 3, subject: null, blend: 0 },
  ];
  const lines = await trace({ actors: [{ ...CART, sockets: { flag: [30, 0, 200] } }], timeline, duration: 4, fps: 10 });
  expect([9, 19, 29, 39].map((frame) => lines[frame].camera)).toEqual(
    [
      [230, 200, 250],
      [200, 230, 250],
      [-300, 0, 96],
      [-300, 0, 160],
    ].map((place) => near(place)),
  );
});

test("targets are those last named", async () => {
  const actors = [
    { name: "Left", location: [600, -600, 160] },
    { name: "Right", location: [600, 600, 160] },
  ];
  const timeline = [
    { at: 0, targets: ["Left"] },
    { at: 0.1, targets: ["Right"], layer: "Hint" },
  ];
  expect((await end({ actors, timeline, duration: 2 })).yaw).toBeGreaterThan(10);
});

test("a rail's points move and turn with their carrier", async () => {
  const event = { mode: "Rail", points: [[100, 0, 300]], carrier: "Cart", blend: 0 };
  expect((await once(event, { actors: [{ ...CART, spin: 90 }] })).camera).toEqual(near([500, 300, 350]));
});

test("the character rides an actor, and falls when that is destroyed", async () => {
  const timeline = [
    { at: 0, ride: "Cart" },
    { at: 0, for: 1, move: [0, 1] },
    { at: 1, destroy: "Cart" },
  ];
  const lines = await trace({ actors: [CART], timeline, duration: 2, fps: 10 });
  expect([lines[9].character, lines[19].character]).toEqual([near([500, 200, 196]), near([500, 200, 96])]);
});

test("gyro turns by plain degrees, and look sets the angles", async () => {
  const turned = await once({ for: 0.3, gyro: [40, 10] }, { character: { yaw: 5, look: [20, -30] } });
  const set = await once({ look: [70, -20] });
  expect([turned.yaw, turned.pitch, set.yaw, set.pitch]).toEqual(near([60, -20, 70, -20]));
});

test.each([true, false])("restoreView %s", async (restoreView) => {
  const timeline = [
    { at: 0, mode: "Shoulder", restoreView },
    { at: 0.2, for: 0.2, gyro: [50, 0] },
    { at: 1, mode: null },
  ];
  expect((await end({ timeline, duration: 3, fps: 10 })).yaw).toBeCloseTo(restoreView ? 0 : 50, 0);
});

test("an impulse pushes along the view's axes or the world's", async () => {
  const peak = async (inWorld) => {
    const lines = await trace({
      character: { yaw: 90 },
      timeline: [{ at: 0, impulse: { push: [0, 20, 0], inWorld } }],
    });
    const moved = (axis) => Math.max(...lines.map(({ camera }) => Math.abs(camera[axis] - [0, -300][axis])));
    return [moved(0) > 10, moved(1) > 10];
  };
  expect([await peak(false), await peak(true)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("free-fly rolls and zooms while those are held", async () => {
  const lines = await trace({
    timeline: [{ at: 0, mode: "FreeFly", blend: 0, for: 0.3, flyRoll: 1, flyZoom: 1 }],
    duration: 3,
    fps: 10,
  });
  expect(Math.min(Math.abs(lines[19].roll), Math.abs(lines[19].fov - 90))).toBeGreaterThan(1);
  expect([lines[29].roll, lines[29].fov]).toEqual(near([lines[19].roll, lines[19].fov]));
});

test("it climbs by rise while flying, and swims under water that the camera knows of", async () => {
  expect((await once({ flying: true, for: 0.5, rise: 1 })).character).toEqual(near([0, 0, 396]));
  const run = await start({ timeline: [{ at: 0, water: [0, 0, 900], for: 1, move: [0, 1] }] });
  expect([[...run.play()].at(-1).trace.character[0], run.rig.view.underwater]).toEqual([expect.closeTo(300), true]);
  run.add({ at: 1, water: null });
  run.step(0.1);
  expect(run.rig.view.underwater).toBe(false);
});

test("it can start crouched under a low roof, and at a scale", async () => {
  const level = { boxes: [FLOOR, box([0, 0, 150], [900, 900, 100])] };
  expect((await trace({ level, character: { crouched: true } }))[0].character).toEqual(near([0, 0, 42]));
  const small = await end({ character: { scale: 0.25 } });
  expect([small.character[2], small.halfHeight, small.camera[2]]).toEqual(near([24, 24, 40]));
});

test("a shift of the origin leaves the trace as it was", async () => {
  const level = { boxes: [FLOOR, box([-250, 0, 200], [20, 400, 400])] };
  const timeline = [
    { at: 0, for: 2, move: [1, 0] },
    { at: 1, mode: "Rail", points: [[300, 0, 300]], blend: 0.3 },
  ];
  const shifts = [0.3, 1.5].map((at) => ({ at, shiftOrigin: [1e5, -2e5, 3e3] }));
  const [plain, shifted] = await Promise.all(
    [timeline, [...timeline, ...shifts]].map((timeline) => trace({ level, timeline, duration: 2, fps: 30 })),
  );
  expect(shifted.map(({ camera, wanted }) => [...camera, ...wanted])).toEqual(
    plain.map(({ camera, wanted }) => near([...camera, ...wanted])),
  );
});

test("the trace names the box that blocks, which the character walks through if it is CameraOnly", async () => {
  const level = { boxes: [FLOOR, box([200, 0, 200], [20, 900, 400], { name: "Hedge", tags: ["CameraOnly"] })] };
  const last = await once({ for: 0.7, move: [0, 1] }, { level, duration: 2 });
  expect([last.character[0], last.blocker]).toEqual([expect.closeTo(420), "Hedge"]);
});

test("a spinning floor turns the view", async () => {
  const level = { boxes: [box([0, 0, -50], [900, 900, 100], { spin: 30 })] };
  expect((await end({ level, duration: 2 })).yaw).toBeCloseTo(60, 0);
});
