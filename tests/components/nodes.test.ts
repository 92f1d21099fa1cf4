import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { $ref } from "../../tools/host/ue/bridge";
import { Character } from "../../tools/host/ue/Character";
import { Actor } from "../../tools/host/ue/Objects";
import { TArray, Vector } from "../../tools/host/ue/Structs";
import { createWorld, near, STICK } from "../support/world";

let world, actor, camera;
async function create(boxes = []) {
  world = await createWorld(boxes);
  ({ actor, camera } = world.possessed());
}
beforeEach(() => create());
afterEach(() => expect(world.engine.warnings).toEqual([]));

const cuts = () => world.player.PlayerCameraManager.cuts;
const target = (x, y) =>
  world.engine.spawn(Actor, (made) => {
    made.location.set(x, y, 160);
    made.extent.set(40, 40, 90);
    made.tags = ["CameraTarget"];
  });

/** What the dispatchers send from now on. */
function listen(...names) {
  const heard = [];
  for (const name of names) camera[`On${name}`].Add((...pins) => heard.push([name, ...pins].join(" ")));
  return heard;
}

describe("modes and layers", () => {
  test.each([
    ["PushCameraMode", () => ["Shoulder"]],
    ["PushCameraModeWithTargets", () => ["Shoulder", new TArray()]],
    ["PushCameraRail", () => [target(-200, 100)]],
    ["PushLayer", () => ["Shoulder"]],
    ["PushLayerWithTargets", () => ["Shoulder", new TArray()]],
  ])("%s blends in and out unless told otherwise", (push, pins) => {
    const before = cuts();
    const handle = camera[push](...pins());
    const sideways = (seconds) => (world.run(seconds), world.view.location.y);
    const [early, full] = [sideways(0.1), sideways(2)];
    expect([early > 0, early < full / 2, camera.IsHandleActive(handle)]).toEqual([true, true, true]);
    camera.ReleaseHandle(handle);
    expect([sideways(0.1) > full / 2, camera.IsHandleActive(handle), cuts()]).toEqual([true, false, before]);
  });

  test("a release may have a blend time of its own", () => {
    const handle = camera.PushCameraMode("Shoulder");
    world.run(2);
    camera.ReleaseHandle(handle, 0);
    world.run(1 / 60);
    expect(world.view.location).toEqual(near(-300, 0, 160));
  });

  test("RestoreView gives the player back the way that they looked", () => {
    const handle = camera.PushCameraMode("Shoulder", 0, 0, true);
    world.run(0.5, STICK);
    world.run(0.5);
    camera.ReleaseHandle(handle);
    world.run(0.5);
    expect(Math.abs(world.view.rotation.y)).toBeLessThan(3);
  });

  test("the debug page lists the layers in order, with their weights", () => {
    camera.PushLayer("Shoulder", 2, 0);
    camera.PushLayerWithTargets("Platformer", new TArray(), 1, 1);
    camera.PushLayer("Follow", 0, 0);
    world.run(0.5);
    expect(camera.fire("GetDebugText")).toContain("Layers: Follow 1.00, Platformer 0.50, Shoulder 1.00");
  });

  test("dispatchers tell of each start and end, after the frame", () => {
    const heard = listen("ModeStarted", "ModeEnded", "ModeChanged", "LayerStarted", "LayerEnded");
    const [mode, layer] = [camera.PushCameraMode("Shoulder"), camera.PushLayer("Platformer")];
    expect([heard, camera.GetCurrentMode()]).toEqual([[], "Shoulder"]);
    world.run(1 / 60);
    camera.ReleaseHandle(layer);
    camera.ReleaseHandle(mode);
    world.run(1 / 60);
    expect(heard).toEqual([
      `ModeStarted Shoulder ${mode}`,
      `LayerStarted Platformer ${layer}`,
      `ModeChanged Shoulder ${mode}`,
      `LayerEnded Platformer ${layer} Released`,
      `ModeEnded Shoulder ${mode} Released`,
      expect.stringMatching(/^ModeChanged Follow/),
    ]);
  });

  test("one call of CutCamera is one event, and a handler may cut again or destroy the owner", () => {
    const heard = listen("Cut", "ModeStarted");
    world.engine.timers.push(() => camera.CutCamera());
    world.run(0.1);
    expect(heard.splice(0)).toEqual(["Cut Asked"]);
    camera.OnCut.Add(() => camera.CutCamera());
    camera.CutCamera();
    world.run(3 / 60);
    expect(heard.splice(0)).toHaveLength(3);
    camera.OnModeStarted.Add(() => world.engine.destroy(actor));
    camera.DrawArm = true;
    camera.fire("GetDebugText");
    camera.PushCameraMode("Shoulder");
    camera.PushCameraMode("Platformer");
    world.run(0.1);
    expect(heard).toHaveLength(1);
  });
});

describe("lock-on", () => {
  test("is released by ReleaseLockOn without being lost, and lost with its reason", () => {
    const heard = listen("LockOnLost");
    const enemy = target(900, 300);
    camera.LockOn(enemy);
    world.run(0.1);
    expect([camera.HasLockOn(), camera.GetCurrentMode()]).toEqual([true, "LockOn"]);
    camera.ReleaseLockOn();
    world.run(0.1);
    expect([camera.HasLockOn(), camera.GetCurrentMode(), heard]).toEqual([false, "Follow", []]);
    camera.LockOn(enemy);
    world.run(0.1);
    world.engine.destroy(enemy);
    world.run(0.1);
    expect(heard).toEqual(["LockOnLost Destroyed"]);
  });

  test("the head looks at the target only while it is locked on", () => {
    const enemy = target(900, 300);
    const looksAtIt = () => camera.GetLookAtLocation().vec.distanceTo(enemy.location) < 1;
    camera.LockOn(enemy);
    // Until a frame has read the target's place, the head keeps to the aim.
    expect(camera.GetLookAtLocation().Z).toBeCloseTo(160);
    camera.ReleaseLockOn();
    world.run(1 / 60);
    expect(looksAtIt()).toBe(false);
    camera.LockOn(enemy);
    expect(looksAtIt()).toBe(true);
  });

  test("outranked, it returns false and sets no target", () => {
    camera.PushCameraMode("Shoulder", 1);
    expect([camera.LockOn(target(900, 0)), camera.LockOnTarget]).toEqual([false, undefined]);
  });

  test("takes a target in sight before one behind a wall, that one if there is no other, and none out of range", async () => {
    await create([{ center: [500, 0, 200], size: [20, 300, 400] }]);
    actor.tags = ["CameraTarget"];
    target(-30000, 0);
    expect(camera.LockOn(undefined)).toBe(false);
    const [hidden, seen] = [target(900, 0), target(900, 700)];
    expect([camera.LockOn(undefined), camera.LockOnTarget === seen]).toEqual([true, true]);
    expect([camera.SwitchTarget(-1), camera.LockOnTarget === hidden]).toEqual([true, true]);
  });
});

test("AddZoom moves the camera in", () => {
  camera.AddZoom(2);
  world.run(2);
  expect(world.view.location.x).toBeCloseTo(-300 / 1.12 ** 2, 1);
});

test("a larger near plane keeps the camera further from a wall", async () => {
  await create([{ center: [-150, 0, 200], size: [20, 600, 400] }]);
  const gap = () => (camera.CutCamera(), world.run(0.5), 140 + world.view.location.x);
  // The distance of that plane's corners from the eye.
  const corner = 30.4;
  expect(gap()).toBeLessThan(corner);
  world.engine.nearPlane = 20;
  expect(gap()).toBeGreaterThan(corner);
});

test("AddLookDegrees turns by exactly so much, at once", () => {
  camera.AddLookDegrees(12, 5);
  world.run(1 / 60);
  expect([world.view.rotation, camera.GetCameraRotation().vec]).toEqual([near(5, 12, 0), near(5, 12, 0)]);
});

test("an impulse goes along the view's axes or the world's, and leaves the aim ray alone", () => {
  camera.AddLookDegrees(90, 0);
  world.run(0.1);
  const ray = () => {
    const pins = [$ref(new Vector()), $ref(new Vector())];
    camera.GetAimRay(...pins);
    return pins.map(([{ vec }]) => vec);
  };
  camera.AddImpulse(new Vector(0, 20, 0), 4, -3);
  world.run(0.05);
  const { location, rotation } = world.view;
  expect([location.x < -5, rotation.x > 1, rotation.y < 89]).toEqual([true, true, true]);
  expect(ray()).toEqual([near(0, -300, 160), near(0, 1, 0)]);
  world.run(2);
  camera.AddImpulse(new Vector(20, 0, 0), 0, 0, true);
  world.run(0.05);
  expect(location.x).toBeGreaterThan(5);
});

test("water is entered and left, and a surface that is no place is refused", () => {
  const heard = listen("WaterEntered", "WaterLeft");
  camera.SetWaterSurface(new Vector(0, 0, 400));
  camera.SetWaterSurface(new Vector(0, 0, NaN));
  world.run(0.1);
  expect([camera.IsUnderwater(), heard]).toEqual([true, ["WaterEntered"]]);
  camera.ClearWaterSurface();
  world.run(0.1);
  expect([camera.IsUnderwater(), heard]).toEqual([false, ["WaterEntered", "WaterLeft"]]);
  expect(world.engine.warnings.splice(0)).toEqual([expect.stringContaining("water surface")]);
});

describe("a photo mode", () => {
  beforeEach(() => (world.engine.timeScale = 0));

  test("flies, looks, rolls and zooms in a pause, and the game's own actions stay silent", () => {
    const { action } = world.addTemplateParts(world.engine.spawn(Character, (made) => made.location.set(0, 9000, 0)));
    action.bConsumeInput = false;
    camera.PushCameraMode("FreeFly", 0, 0);
    world.run(0.25, { E: [1] });
    expect([world.view.location, world.engine.cameraMovesInPause]).toEqual([near(-300, 0, 360), true]);
    world.run(0.4, { ...STICK, C: [1], R: [1] });
    const { rotation, fov } = world.view;
    expect([rotation.y, rotation.z > 5, fov < 85]).toEqual([expect.closeTo(54.900331, 5), true, true]);
    world.run(0.4, { Z: [1], F: [1] });
    expect([world.view.rotation.z, world.view.fov]).toEqual([expect.closeTo(0), expect.closeTo(90)]);
    expect(world.player.triggeredValue(action).length()).toBe(0);
  });

  test("takes the game's own keys for the lens", () => {
    camera.PushCameraMode("FreeFly", 0, 0);
    camera.SetFlyLens(-5, 1);
    world.run(0.4);
    expect([world.view.rotation.z < -5, world.view.fov < 85]).toEqual([true, true]);
    camera.SetFlyLens(NaN, NaN);
    world.run(0.4, { C: [1], F: [1] });
    expect([world.view.rotation.z, world.view.fov]).toEqual([expect.closeTo(0), expect.closeTo(90)]);
  });

  test.each([
    ["within the pause", () => {}],
    ["with the pause", () => (world.engine.timeScale = 1)],
  ])("ended %s, it blends back to the view before, and the renderer is as it was", (_, resume) => {
    const handle = camera.PushCameraMode("FreeFly", 0, 0.3, true);
    world.run(0.5, { ...STICK, E: [1] });
    world.run(0.5);
    camera.ReleaseHandle(handle);
    resume();
    world.run(2);
    expect(world.view.location.distanceTo(new Vec(-300, 0, 160))).toBeLessThan(15);
    expect(world.engine.cameraMovesInPause).toBe(false);
  });

  test("tells the renderer once in each pause, and puts it back if the camera stops in one", () => {
    const { engine } = world;
    camera.PushCameraMode("FreeFly", 0, 0);
    const told = (timeScale) => ((engine.timeScale = timeScale), world.run(2 / 60), engine.cameraMovesInPause);
    expect([0, 1, 0].map(told)).toEqual([true, false, true]);
    const held = camera.KeptObjects.items.length;
    expect([told(0), told(0), camera.KeptObjects.items.length]).toEqual([true, true, held]);
    camera.Deactivate();
    expect(engine.cameraMovesInPause).toBe(false);
  });

  test("lets no game time pass for the game's own effects", () => {
    camera.PushCameraMode("FreeFly", 0, 0);
    camera.SetRoll(20);
    world.run(0.5);
    expect(world.view.rotation.z).toBe(0);
  });
});

test("showdebug camera draws the arm and its probes, only when asked and only while it is shown", async () => {
  await create([{ center: [-150, 0, 200], size: [20, 600, 400] }]);
  const shownFrame = () => (camera.fire("GetDebugText"), world.run(1 / 60), world.engine.debugLines);
  expect(shownFrame()).toEqual([]);
  camera.DrawArm = true;
  const sweeps = world.engine.sweepCount;
  const [arm, correction, ...probes] = shownFrame();
  expect([arm.from, arm.to, correction.from]).toEqual([near(0, 0, 160), near(-300, 0, 160), arm.to]);
  expect(correction.to).toEqual(world.view.location);
  expect(probes).toHaveLength(world.engine.sweepCount - sweeps);
  const blocked = probes.filter(({ color }) => color[0] === 1);
  expect([blocked.length > 0, blocked.length < probes.length]).toEqual([true, true]);
  for (const { to } of blocked) expect(to.x).toBeGreaterThan(-140);
  world.run(1 / 60);
  expect(world.engine.debugLines).toEqual([]);
});

test("Recenter swings behind the way that the owner faces", () => {
  actor.yaw = 90;
  world.run(1 / 60);
  camera.Recenter();
  world.run(2);
  expect(new Axes().set(world.view.rotation.y, 0).front).toEqual(near(0, 1, 0));
});

test("in the open, showdebug camera draws no correction", () => {
  camera.DrawArm = true;
  camera.fire("GetDebugText");
  const sweeps = world.engine.sweepCount;
  world.run(1 / 60);
  expect(world.engine.debugLines).toHaveLength(1 + world.engine.sweepCount - sweeps);
});
