import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Vec } from "../../Content/Camera/Jib";
import { Rotator } from "../../tools/host/ue/Structs";
import { FLOOR, play } from "../support/play";
import { createWorld } from "../support/world";

const FIXTURE = readFileSync(join(__dirname, "../fixtures/camera-state-1.json"), "utf8");

const SETTINGS = {
  version: 2,
  Styles: {
    Grow: [
      {
        Add: "ArmLength",
        By: "Time",
        Keys: [
          [0, 0],
          [10, 500],
        ],
      },
    ],
    Hurt: [{ Add: "FieldOfView", Value: -20, By: "Danger" }],
    Wide: [
      {
        Add: "FieldOfView",
        By: "Time",
        Keys: [
          [0, 0],
          [10, 30],
        ],
      },
    ],
    Far: [{ Set: "ArmLength", Value: 600 }],
  },
  Layers: ["Hurt"],
  Rules: [
    { When: [{ Signal: "Danger", Above: 0.2 }], Mode: "Far", Delay: 0.5 },
    { When: [{ Signal: "Alarm" }], Layer: "Wide", Hold: 2 },
    { When: [{ Signal: "Danger", Above: 0.2 }], Layer: "Grow", Delay: 3 },
  ],
};

async function game(settings: object = SETTINGS) {
  const world = await createWorld();
  const { actor, camera } = world.possessed(undefined, (_, made) => made.LoadSettings(JSON.stringify(settings)));
  const { location, rotation } = world.view;
  const seen = () => [location.x, location.y, location.z, rotation.x, rotation.y, rotation.z, world.view.fov];
  return { ...world, actor, camera, seen, stack: () => camera.driver().rig.modes.names };
}

/** A game in which every part of the state is in use. Shoulder has outranked a rule's mode by coming later. */
async function played() {
  const made = await game();
  const { camera, run } = made;
  camera.SetParameter("Danger", 0.5);
  camera.SetParameter("Alarm", 1);
  camera.AddLookDegrees(70, -15);
  camera.AddZoom(-2);
  camera.SwapShoulder();
  camera.SetRoll(5);
  run(1);
  camera.SetParameter("Alarm", 0);
  const handles = [camera.PushCameraMode("Shoulder"), camera.PushLayer("Grow")];
  camera.PushModeWith("Rail", { points: [[0, 500, 300]], priority: -1 });
  run(1.5);
  return { ...made, handles };
}

const closeTo = (values) => values.map((value) => expect.closeTo(value, 1));

test("on another pawn, the view and all that follows are those of the game that was saved", async () => {
  const [first, second] = [await played(), await game()];
  second.camera.PushCameraMode("FirstPerson");
  second.camera.SetParameter("Alarm", 1);
  second.run(0.3);
  const cuts = [];
  second.camera.OnCut.Add((reason) => cuts.push(reason));
  expect(second.camera.LoadCameraState(first.camera.SaveCameraState())).toBe(true);
  for (const seconds of [1 / 60, 0.25, 0.5, 1]) {
    for (const { run } of [first, second]) run(seconds);
    expect(second.seen()).toEqual(closeTo(first.seen()));
  }
  expect([second.stack(), cuts, second.engine.warnings]).toEqual([
    ["Shoulder", "Far", "Rail", "Follow"],
    ["Asked"],
    [],
  ]);
});

test("the saved handles work again, and a new push gets another", async () => {
  const [{ camera: saved, handles }, { camera, stack }] = [await played(), await game()];
  camera.LoadCameraState(saved.SaveCameraState());
  expect(camera.PushLayer("Wide")).toBeGreaterThan(Math.max(...handles) + 1);
  camera.ReleaseHandle(handles[0]);
  expect([stack()[0], camera.IsHandleActive(handles[1])]).toEqual(["Far", true]);
});

test("the state of version 1 loads whole", async () => {
  const [now, { camera, run, seen, engine }] = [await played(), await game()];
  camera.LoadCameraState(`\uFEFF${FIXTURE}`);
  run(1 / 60);
  now.run(1 / 60);
  expect([seen(), engine.warnings]).toEqual([closeTo(now.seen()), []]);
});

test("one that is loaded before the pawn is possessed outlasts the game mode's turning of the controller", async () => {
  const { spawn, player, run, view } = await createWorld();
  const { actor, camera } = spawn(undefined, (_, made) => made.LoadSettings(JSON.stringify(SETTINGS)));
  camera.LoadCameraState(FIXTURE);
  player.possess(actor);
  player.SetControlRotation(Rotator.of(0, -30, 0));
  run(0.1);
  expect([view.rotation.x, view.rotation.y]).toEqual(closeTo([-15, 70]));
});

test("a mode that would give the view back does not swing it after a load", async () => {
  const { camera, run, view } = await game();
  camera.PushCameraMode("Far", 0, 0, true);
  run(0.2);
  camera.LoadCameraState(FIXTURE);
  run(1);
  expect(view.rotation.y).toBeCloseTo(70);
});

describe("a state that is not all usable", () => {
  const state = JSON.parse(FIXTURE);
  const edited = (change) => JSON.stringify({ ...state, ...change });

  test.each([
    [edited({ version: 2, lens: {} }), /is version 2, and this Jib reads version 1\. What it knows is loaded/],
    [FIXTURE.replace('"Grow"', '"Gone"'), /has the layer "Gone", which this camera lacks\. The rest is loaded/],
    [edited({ zoom: "far" }), /zoom: must be a number, not "far"\. The rest is loaded/],
    [
      edited({
        pushes: [{ as: "mode", name: "Rail", handle: 9, time: 0, options: { points: [[0]] } }, ...state.pushes],
      }),
      /pushes\[0\]\.options\.points\[0\]/,
    ],
  ])("gets one warning, and the rest loads: %#", async (text, warning) => {
    const { camera, run, view, engine, stack } = await game();
    expect(camera.LoadCameraState(text)).toBe(true);
    run(0.1);
    expect([view.rotation.y, stack()[0], engine.warnings]).toEqual([
      expect.closeTo(70),
      "Shoulder",
      [expect.stringMatching(warning)],
    ]);
  });

  test.each([
    ["", "cut short"],
    [FIXTURE.slice(0, 100), "cut short"],
    ["null", "not what SaveCameraState gave"],
    ['{"version":1,"FieldOfView":100}', "not what SaveCameraState gave"],
    ['{"version":2,"Rules":[]}', "knows none of its parts"],
    [" ".repeat(5e6), "over the limit"],
  ])("is refused, and changes nothing: %#", async (text, cause) => {
    const { camera, engine } = await played();
    const before = camera.SaveCameraState();
    expect([camera.LoadCameraState(text), camera.SaveCameraState()]).toEqual([false, before]);
    expect(engine.warnings).toEqual([expect.stringContaining(cause)]);
  });
});

describe("in a scenario", () => {
  const lines = async (scenario) => (await play({ version: 2, fps: 20, ...scenario })).map(({ trace }) => trace);
  const apart = (a, b) => new Vec(...a.camera).distanceTo(new Vec(...b.camera));

  test("a timed rail goes on from where it was, also after the origin has shifted", async () => {
    const rail = {
      at: 0,
      mode: "Rail",
      blend: 0,
      duration: 4,
      points: [
        [-500, 0, 300],
        [0, 900, 300],
      ],
    };
    const timeline = [
      { at: 0, shiftOrigin: [300, 0, 0] },
      rail,
      { at: 1, saveState: "A" },
      { at: 2, shiftOrigin: [9000, 0, 0], mode: null },
      { at: 3, loadState: "a" },
      { at: 3.5, mode: null },
    ];
    const trace = await lines({ duration: 4, timeline });
    expect([trace[60].cut, apart(trace[60], trace[20]), apart(trace[69], trace[29])]).toEqual([
      true,
      ...closeTo([0, 0]),
    ]);
    expect(trace.at(-1).mode).toBe("Follow");
  });

  test("a rail that an actor carried stands where it then was", async () => {
    const actors = [{ name: "Cart", location: [0, 600, 100], velocity: [100, 0, 0], yaw: 90 }];
    const timeline = [
      { at: 0, mode: "Rail", blend: 0, carrier: "Cart", points: [[200, 0, 300]] },
      { at: 1, saveState: "A" },
      { at: 2, loadState: "A" },
    ];
    const trace = await lines({ actors, duration: 3, timeline });
    expect(apart(trace[50], trace[19])).toBeLessThan(0.1);
  });

  test("what a zone or a notify pushed is not kept", async () => {
    const zones = [{ center: [0, 0, 100], size: [500, 500, 400], mode: "Shoulder" }];
    const timeline = [
      { at: 0, for: 1, notifyLayer: "Far" },
      { at: 0.5, saveState: "A" },
      { at: 1, teleport: [2000, 0, 0] },
      { at: 2, loadState: "A" },
    ];
    const trace = await lines({ level: { boxes: [FLOOR], zones }, settings: SETTINGS, duration: 3, timeline });
    expect([trace[10], trace[41]].map(({ mode, arm }) => [mode, Math.round(arm)])).toEqual([
      ["Shoulder", 600],
      ["Follow", 300],
    ]);
  });

  test.each([
    ["after", 0.2, "Shoulder"],
    ["before", 0.7, "Far"],
  ])("a zone that was entered %s a push of its priority keeps its rank", async (_, at, mode) => {
    const zones = [{ center: [2000, 0, 100], size: [500, 500, 400], mode: "Shoulder" }];
    const timeline = [
      { at, mode: "Far" },
      { at: 0.5, teleport: [2000, 0, 0] },
      { at: 1, saveState: "A", loadState: "A" },
    ];
    const trace = await lines({ level: { boxes: [FLOOR], zones }, settings: SETTINGS, duration: 1.2, timeline });
    expect([trace[19].mode, trace.at(-1).mode]).toEqual([mode, mode]);
  });

  test("the look comes back under turned gravity", async () => {
    const timeline = [
      { at: 0, for: 0.5, stick: [1, 0.2] },
      { at: 1.5, saveState: "A" },
      { at: 1.5, for: 0.4, stick: [1, 1] },
      { at: 2, loadState: "A" },
    ];
    const wall = { center: [-50, 0, 0], size: [100, 9000, 9000] };
    const trace = await lines({ level: { boxes: [wall] }, character: { up: [1, 0, 0] }, duration: 2.5, timeline });
    expect([apart(trace[39], trace[29]) > 100, apart(trace[41], trace[29])]).toEqual([true, expect.closeTo(0, 1)]);
  });
});
