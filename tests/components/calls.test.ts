import { Vec } from "../../Content/Camera/Math/Vec";
import { SplineComponent } from "../../tools/host/ue/Components";
import { Actor } from "../../tools/host/ue/Objects";
import { Character } from "../../tools/host/ue/Character";
import { Vector } from "../../tools/host/ue/Structs";
import { play, scripts } from "../support/play";
import { createWorld, near } from "../support/world";

const WALL = { center: [-150, 0, 200], size: [20, 600, 400] };
const page = (camera) => camera.fire("GetDebugText");
const stack = (camera) => page(camera).match(/Mode Stack: (.*)/)[1];

let world;
beforeEach(async () => (world = await createWorld()));

describe("settings", () => {
  test("an edit during play applies on the next frame", () => {
    const { camera } = world.possessed();
    camera.CameraSettings.TargetArmLength = 500;
    camera.CameraSettings.SocketOffset.Y = 40;
    world.run(1 / 60);
    expect([world.view.location.x, world.view.location.y]).toEqual([-500, 40]);
  });

  test("an edit made by the pawn's tick is on screen in that frame, and the page names one inside a group", () => {
    const { camera } = world.possessed();
    camera.CameraSettings.Zoom.Step = 0.5;
    world.engine.spawn(Actor).tick = () => (camera.CameraSettings.TargetArmLength = 500);
    world.run(1 / 60);
    expect([world.view.location.x, page(camera)]).toEqual([-500, expect.stringContaining("Zoom.Step: 0.5")]);
  });

  test("a preset fills the fields at their default, an edit wins, preferences come last, and the page shows it", () => {
    const { camera } = world.possessed();
    expect(
      camera.LoadSettings('\uFEFF{ "version": 1, "Preset": "Action", "TargetArmLength": 350, "FieldOfView": 70 }'),
    ).toBe(true);
    expect(camera.SetPreferenceNumber("FieldOfView", 100)).toBe(true);
    for (const line of ["GamepadSensitivity: 200", "TargetArmLength: 350", "FieldOfView: 100"])
      expect(page(camera)).toContain(line);
  });

  test("saved preferences load into another camera, and bad ones change nothing", () => {
    const first = world.spawn().camera;
    first.SetPreferenceFlag("InvertXAxis", true);
    const { camera } = world.possessed();
    expect(camera.LoadPreferences(first.GetPreferences())).toBe(true);
    expect([camera.LoadPreferences("junk"), camera.SetPreferenceNumber("Nope", 1)]).toEqual([false, false]);
    world.run(1 / 60, { Mouse2D: [1, 0] });
    expect(camera.CameraState.TargetYaw).toBeCloseTo(-1.6);
  });
});

describe("what blocks", () => {
  const armWith = async (change) => {
    world = await createWorld([WALL]);
    const { camera } = world.possessed(Character, (actor, camera) => change(world.engine.actorOf(1), actor, camera));
    world.run(0.5);
    return { back: -world.view.location.x, camera };
  };

  test("a wall does, and the debug page names it", async () => {
    const { back, camera } = await armWith(() => {});
    // The near plane needs 17 cm.
    expect(140 - back).toBeGreaterThan(17);
    expect(140 - back).toBeLessThan(22);
    expect(page(camera)).toMatch(/Last Moved By: (?!Nothing).*\(Box1\)/);
  });

  test.each([
    ["tagged CameraIgnore", (wall) => (wall.tags = ["CameraIgnore"])],
    ["attached to the owner", (wall, owner) => (wall.attachParent = owner)],
    [
      "attached to what the owner carries",
      (wall, owner) => (wall.attachParent = world.engine.spawn(Actor, (bag) => (bag.attachParent = owner))),
    ],
    [
      "passed by the chosen trace channel",
      (wall, _, camera) => ((wall.passes = [3]), (camera.CameraSettings.TraceChannel = 3)),
    ],
  ])("a wall %s does not", async (_, change) => {
    expect((await armWith(change)).back).toBe(300);
  });

  test("a wall that loses its tag blocks again", async () => {
    await armWith((wall) => (wall.tags = ["CameraIgnore"]));
    world.engine.actorOf(1).tags = [];
    world.run(1);
    expect(world.view.location.x).toBeGreaterThan(-140);
  });

  test("other pawns block only with IgnorePawns off, and may be destroyed at any time", () => {
    const { camera } = world.possessed();
    const other = world.engine.spawn(Character, (made) => made.teleport(new Vec(-280, 0, 0)));
    world.run(0.5);
    expect(world.view.location.x).toBe(-300);
    camera.CameraSettings.IgnorePawns = false;
    world.run(0.5);
    expect(world.view.location.x).toBeGreaterThan(-238);
    camera.CameraSettings.IgnorePawns = true;
    world.run(2);
    world.engine.destroy(other);
    world.run(0.5);
    expect(world.engine.warnings).toEqual([]);
  });

  test.each([
    [0, false, undefined],
    [1, true, undefined],
    [2, false, 0],
  ])(
    "with the camera inside the owner, OwnerFade %i hides (%s) or fades (%s) it until there is room",
    (style, hidden, fade) => {
      const { actor, camera } = world.possessed();
      Object.assign(camera.CameraSettings, { OwnerFade: style, TargetArmLength: 0 });
      world.run(0.1);
      expect(camera.GetSubjectDistance()).toBeCloseTo(-32);
      expect([actor.mesh.bOwnerNoSee, actor.mesh.parameters.CameraFade]).toEqual([hidden, fade]);
      camera.CameraSettings.TargetArmLength = 300;
      world.run(0.5);
      expect([actor.mesh.bOwnerNoSee, actor.mesh.parameters.CameraFade ?? 1]).toEqual([false, 1]);
    },
  );
});

describe("modes", () => {
  const volume = (x, fields) =>
    world.engine.spawn(world.blueprint("BP_CameraVolume"), (made) => {
      made.location.set(x, 0, 100);
      made.halfSize.set(300, 300, 300);
      Object.assign(made, fields);
    });

  test("volumes overlap by priority, count for a spawn inside, and let go when left or destroyed", () => {
    volume(0, { Mode: "Shoulder", Priority: 5 });
    const { camera } = world.possessed(world.blueprint("BP_MainCharacter"));
    const second = volume(250, { Mode: "Platformer", Priority: 1 });
    expect(stack(camera)).toBe("Shoulder > Platformer > Follow");
    world.run(0.7, { Gamepad_Left2D: [0, 1] });
    expect(stack(camera)).toBe("Platformer > Follow");
    world.engine.destroy(second);
    expect(stack(camera)).toBe("Follow");
  });

  test("a volume pushes again for an actor that comes back, and passes over one without a camera", () => {
    const { actor, camera } = world.possessed();
    const box = volume(0, { Mode: "Shoulder" });
    world.engine.destroy(world.engine.spawn(Character, (made) => made.teleport(new Vec(0, 200, 0))));
    box.fire("ReceiveActorBeginOverlap", actor);
    const stackAt = (x) => (actor.teleport(new Vec(x, 0, 0)), world.run(0.1), stack(camera));
    expect([stackAt(900), stackAt(0)]).toEqual(["Follow", "Shoulder > Follow"]);
  });

  test("a volume takes its BlendTime to come in", () => {
    world.possessed();
    volume(0, { Mode: "Shoulder", BlendTime: 2 });
    world.run(1);
    expect(world.view.location.y).toBeCloseTo(30, 0);
  });

  test("a volume's Rail is a fixed camera at a plain actor, or a ride along its spline", () => {
    const { camera } = world.possessed();
    const post = world.engine.spawn(Actor, (made) => made.location.set(500, 500, 400));
    volume(0, { Rail: post });
    world.run(0.1);
    expect(world.view.location).toEqual(new Vec(500, 500, 400));
    post.addComponent(SplineComponent).points = [
      [-1000, 600, 300],
      [1000, 600, 300],
    ];
    camera.PushCameraRail(post, 0, 1, 0);
    world.run(0.1);
    expect(world.view.location.distanceTo(new Vec(0, 600, 300))).toBeLessThan(1);
  });

  test("ModeModules brings in a team's modes; a missing module and an unknown name are each reported once", async () => {
    world = await createWorld([], {
      "Team/Far": "exports.Far = () => ({ update(intent) { intent.armLength = 900; } });",
    });
    const { camera } = world.possessed(Character, (_, made) => (made.ModeModules.items = ["Team/Far", "Team/Gone"]));
    camera.PushCameraMode("Far", 0, 0);
    expect([camera.PushCameraMode("Near", 0, 0), camera.PushCameraMode("Near", 0, 0)]).toEqual([0, 0]);
    world.run(0.1);
    expect(world.view.location.x).toBe(-900);
    expect(world.engine.warnings).toEqual([
      expect.stringContaining('"Team/Gone" did not load'),
      expect.stringMatching(/"Near".*Follow.*Far/),
    ]);
  });

  test.each(["new Error('a slip')", "'a slip'"])(
    "a module is found beside the Camera folder, or reports its own %s",
    async (error) => {
      const moved = (files) => Object.fromEntries(Object.entries(files).map(([path, file]) => [`Jib/${path}`, file]));
      const own = { "Team/Far": "exports.Far = () => ({ update() {} });", "Team/Broken": "require('./Missing');" };
      const installed = { modules: moved({ ...scripts.modules, ...own }), blueprints: moved(scripts.blueprints) };
      world = await createWorld([], { "Team/Broken": `throw ${error};` }, installed);
      const { camera } = world.possessed(Character, (_, made) => (made.ModeModules.items = Object.keys(own)));
      expect(camera.PushCameraMode("Far", 0, 0)).not.toBe(0);
      expect(world.engine.warnings).toEqual([expect.stringContaining('"Team/Broken" did not load: a slip')]);
    },
  );

  test("lock-on finds the target in front, switches to the next, and lets go when it is destroyed", () => {
    const { camera } = world.possessed();
    const [left, front, right] = [-500, 50, 600].map((y) =>
      world.engine.spawn(Actor, (made) => {
        made.location.set(900, y, 160);
        made.tags = ["CameraTarget"];
      }),
    );
    expect(camera.LockOn(undefined)).toBe(true);
    expect(camera.LockOnTarget).toBe(front);
    expect([camera.SwitchTarget(1), camera.LockOnTarget === right, camera.SwitchTarget(1)]).toEqual([
      true,
      true,
      false,
    ]);
    camera.SwitchTarget(-1);
    camera.SwitchTarget(-1);
    world.run(1);
    expect(camera.GetLookAtLocation().vec).toEqual(left.location);
    world.engine.destroy(left);
    world.run(0.1);
    expect([camera.HasLockOn(), stack(camera), world.engine.warnings]).toEqual([false, "Follow", []]);
  });

  test("free-fly takes the movement keys from the first frame, and gives them back", () => {
    const { actor, camera } = world.possessed(world.blueprint("BP_MainCharacter"));
    const handle = camera.PushCameraMode("FreeFly", 0, 0);
    world.run(0.5, { W: [1] });
    expect([actor.location.x, world.view.location.x]).toEqual([0, expect.closeTo(100, 1)]);
    camera.ReleaseHandle(handle);
    world.run(0.5, { W: [1] });
    expect(actor.location.x).toBeCloseTo(300);
  });
});

test("aim angles are relative to the owner's facing, and shake does not move them", () => {
  const { camera } = world.possessed();
  world.run(1 / 60, { Mouse2D: [25, 12.5] });
  world.run(1);
  camera.AddShake(1);
  world.run(0.1);
  expect(camera.GetAimOffset().vec).toEqual({ x: expect.closeTo(20, 3), y: expect.closeTo(40, 3), z: 0 });
});

test("a shake fades with its source's distance", () => {
  const { camera } = world.possessed();
  camera.AddShakeAt(1, new Vector(2000, 0, 0), 100, 1000);
  world.run(0.1);
  expect(world.view.rotation.z).toBe(0);
  camera.AddShakeAt(1, new Vector(200, 0, 0), 100, 1000);
  world.run(0.1);
  expect(world.view.rotation.z).not.toBe(0);
});

test("the debug page has its lines in order", () => {
  const labels = page(world.possessed().camera)
    .split("\n")
    .map((line) => line.split(":")[0]);
  expect(labels.slice(1, 11)).toEqual([
    "Current Device",
    "Sensitivity",
    "Pitch",
    "Yaw",
    "Is Rotating",
    "Smoothing",
    "Invert Y",
    "Mode Stack",
    "Arm Length",
    "Last Moved By",
  ]);
});

test.each(["Follow", "Platformer", "Shoulder", "LockOn", "Rail", "FreeFly"])(
  "%s, with every input at once, crosses the bridge at most 60 times a frame on average, sweeps included",
  async (mode) => {
    const everything = {
      for: 2,
      move: [0, -1],
      stick: [1, 0],
      mouse: [9, 9],
      touch: [9, 9],
      zoom: 1,
      shake: 1,
      fovKick: 10,
      target: [900, 0, 100],
    };
    const boxes = [
      { center: [0, 0, -50], size: [4000, 4000, 100] },
      WALL,
      { center: [0, 0, 200], size: [900, 900, 20], tags: ["CameraIgnore"] },
    ];
    const samples = await play({
      duration: 2,
      level: { boxes },
      timeline: [{ at: 0, mode, points: [[0, 500, 300]], ...everything }],
    });
    expect(samples.reduce((sum, { crossings }) => sum + crossings, 0) / samples.length).toBeLessThanOrEqual(60);
    for (const { crossings, trace } of samples) expect(crossings).toBeGreaterThan(trace.sweeps + 15);
  },
);

test("the debug page says what is so, at rest and in a turn", () => {
  const { camera } = world.possessed();
  const lines = () => page(camera).split("\n");
  const atRest = ["Is Rotating: No", "Invert Y: No", "Last Moved By: Nothing", "Layers: None", "Subject: Character"];
  expect(lines()).toEqual(expect.arrayContaining(atRest));
  expect(lines().at(-1)).toBe("Settings In Effect: the defaults");
  camera.CameraSettings.InvertYAxis = true;
  world.run(1 / 60, { Mouse2D: [1, 0] });
  expect(lines()).toEqual(expect.arrayContaining(["Is Rotating: Yes", "Invert Y: Yes"]));
  expect(lines().slice(-2)).toEqual(["Settings In Effect: the defaults, except", "  InvertYAxis: true"]);
});

test("a rail without an actor leaves the view where it is", () => {
  world.possessed().camera.PushCameraRail(undefined, 0, 0, 0);
  world.run(0.1);
  expect(world.view.location).toEqual(near(-300, 0, 160));
});

test("a mode that restores the view by its nature does so when it is pushed from a graph", async () => {
  world = await createWorld([], { Peek: "exports.Peek = () => ({ restoresView: true, update() {} });" });
  const { camera } = world.possessed(Character, (_, made) => made.ModeModules.Add("Peek"));
  const handle = camera.PushCameraMode("Peek", 0, 0);
  camera.AddLookDegrees(50, 0);
  world.run(1 / 60);
  camera.ReleaseHandle(handle);
  world.run(1 / 60);
  expect(world.view.rotation.y).toBeCloseTo(0);
});

test("a style can be pushed in the frame in which its settings were loaded", async () => {
  const { engine, possessed, run } = await createWorld();
  const { camera } = possessed();
  run(0.1);
  camera.LoadSettings(JSON.stringify({ version: 2, Styles: { Near: [{ Set: "ArmLength", Value: 100 }] } }));
  expect(camera.IsHandleActive(camera.PushLayer("Near"))).toBe(true);
  expect(engine.warnings).toEqual([]);
});
