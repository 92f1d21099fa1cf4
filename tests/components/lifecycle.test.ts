import { Vec } from "../../Content/Camera/Math/Vec";
import { CameraComponent } from "../../tools/host/ue/Components";
import { Controller, PlayerController } from "../../tools/host/ue/Controllers";
import { Actor } from "../../tools/host/ue/Objects";
import { Character } from "../../tools/host/ue/Character";
import { Pawn } from "../../tools/host/ue/Pawns";
import { Rotator } from "../../tools/host/ue/Structs";
import { createWorld, near, STICK } from "../support/world";

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => expect(world.engine.warnings).toEqual([]));

describe("adding the component is enough", () => {
  test("a bare character gets a camera, look input and a device detector", () => {
    const { actor, camera } = world.possessed();
    expect(world.view.location).toEqual(near(-300, 0, 160));
    expect(actor.components.filter((part) => part instanceof CameraComponent)).toHaveLength(1);
    expect(camera.InputDeviceComponent).toBeInstanceOf(world.blueprint("AC_InputDevice"));
    expect(camera.ScriptAnswered).toBe(true);
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
  });

  test("on the Third Person template nothing turns or collides twice, and the log says so once", () => {
    let parts;
    const { actor } = world.possessed(Character, (made) => (parts = world.addTemplateParts(made)));
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
    expect([parts.arm.bDoCollisionTest, parts.arm.tickEnabled]).toEqual([false, false]);
    world.player.possess(actor);
    world.run(0.1);
    expect(world.engine.log).toEqual([expect.stringContaining("spring arm's own settings no longer apply")]);
    expect(actor.components.filter((part) => part instanceof CameraComponent)).toEqual([parts.lens]);
  });

  test("a pawn's pivot is its view location", () => {
    world.possessed(Pawn, (pawn) => pawn.location.set(0, 0, 500));
    expect(world.view.location).toEqual(near(-300, 0, 564));
  });

  test("any other actor serves the player who views it, from its location and the way that they look", () => {
    const { actor } = world.spawn(Actor, (made) => (made.location.set(0, 0, 500), (made.yaw = 90)));
    world.run(0.1);
    expect(world.engine.sweepCount).toBe(0);
    world.player.SetViewTargetWithBlend(actor);
    world.run(0.1);
    expect(world.view.location).toEqual(near(-300, 0, 500));
  });
});

describe("whom it serves", () => {
  test.each([
    ["nobody", () => undefined],
    ["an AI", () => world.engine.spawn(Controller)],
    ["a remote player", () => world.engine.spawn(PlayerController, (remote) => (remote.isLocal = false))],
  ])("it idles for %s", (_, controller) => {
    const { actor } = world.spawn();
    controller()?.possess(actor);
    world.run(0.5, STICK);
    expect(world.engine.sweepCount).toBe(0);
    expect(actor.components.some((part) => part instanceof CameraComponent)).toBe(false);
    expect(world.player.input.contexts.size).toBe(0);
  });

  test("possessed late, and after the frame's tick, it is in place for that frame's view", () => {
    const { actor } = world.spawn(Character, (made) => (made.yaw = 90));
    world.run(1);
    world.engine.timers.push(() => world.player.possess(actor));
    world.run(1 / 60);
    expect(world.view.location).toEqual(near(0, -300, 160));
  });

  test.each([
    ["an AI", () => world.engine.spawn(Controller)],
    ["a remote player", () => world.engine.spawn(PlayerController, (remote) => (remote.isLocal = false))],
  ])("the sample character takes no keys for %s, before or after a local player has had it", (_, make) => {
    const { actor, camera } = world.spawn(world.blueprint("BP_MainCharacter"));
    const ordered = jest.spyOn(actor, "AddTickPrerequisiteActor");
    const other = make();
    for (const controller of [other, world.player, other]) {
      controller.possess(actor);
      world.run(1 / 60);
    }
    world.run(0.1, { W: [1] });
    expect([actor.location.x, camera.InputDeviceComponent.IsGamepad()]).toEqual([0, false]);
    expect(ordered.mock.calls.map(([first]) => first === world.player)).toEqual([true]);
  });

  test("a controller that learns late that it is local is served then", () => {
    world.player.isLocal = false;
    world.possessed();
    world.player.isLocal = true;
    world.run(0.1);
    expect(world.view.location).toEqual(near(-300, 0, 160));
  });

  test("unpossessed, it gives the keys back and leaves the controller alone", () => {
    world.possessed();
    world.player.unpossess();
    world.run(0.1);
    world.player.SetControlRotation(Rotator.of(0, 33));
    world.run(0.2, STICK);
    expect(world.player.input.contexts.size).toBe(0);
    expect(world.player.rotation.y).toBe(33);
  });

  test("a respawned character starts afresh, and turns once", () => {
    const first = world.possessed(world.blueprint("BP_MainCharacter"));
    world.run(0.3, STICK);
    world.engine.destroy(first.actor);
    expect(world.player.input.contexts.size).toBe(0);
    world.possessed(world.blueprint("BP_MainCharacter"));
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
  });

  test("it outlives its controller and its camera component", () => {
    const { actor, camera } = world.possessed();
    camera.ViewCamera.destroyed = true;
    world.engine.destroy(world.player);
    world.run(0.1);
    const next = world.engine.spawn(PlayerController);
    next.possess(actor);
    world.run(0.1);
    expect(next.PlayerCameraManager.view.location).toEqual(near(-300, 0, 160));
  });

  test("split-screen players share nothing", () => {
    const one = world.possessed();
    const second = world.engine.spawn(PlayerController);
    const two = world.spawn(Character, (made) => made.teleport(new Vec(0, 1000, 0)));
    second.possess(two.actor);
    one.camera.PushCameraMode("Shoulder", 0, 0);
    two.camera.PushCameraMode("Shoulder", 0, 0);
    one.camera.SwapShoulder();
    world.run(1);
    expect(world.view.location.y).toBeCloseTo(-60, 1);
    expect(second.PlayerCameraManager.view.location.y).toBeCloseTo(1060, 1);
    world.run(0.4, STICK, second);
    expect([world.view.rotation.y, second.PlayerCameraManager.view.rotation.y]).toEqual([
      0,
      expect.closeTo(54.900331, 5),
    ]);
  });

  test("the view is handed to a cinematic and taken back with no jump", () => {
    const { actor, camera } = world.possessed(world.blueprint("BP_MainCharacter"));
    world.player.SetViewTargetWithBlend(world.engine.spawn(Actor));
    const cuts = world.player.PlayerCameraManager.cuts;
    world.run(1, { Gamepad_Left2D: [0, 1] });
    camera.CutCamera();
    world.run(0.1);
    expect(world.player.PlayerCameraManager.cuts).toBe(cuts);
    // The engine blends toward the camera component, which has kept up.
    expect(camera.ViewCamera.location).toEqual(near(actor.location.x - 300, 0, 160));
    world.player.SetViewTargetWithBlend(actor);
    world.run(1 / 60);
    expect(world.view.location).toEqual(near(300, 0, 160));
  });

  test("a teleport from a timer is on screen in the same frame, as a cut", () => {
    const { actor, camera } = world.possessed();
    const cuts = world.player.PlayerCameraManager.cuts;
    world.engine.timers.push(() => {
      actor.teleport(new Vec(100, 100, 0));
      camera.CutCamera();
    });
    world.run(1 / 60);
    expect(world.view.location).toEqual(near(-200, 100, 160));
    expect(world.player.PlayerCameraManager.cuts).toBe(cuts + 1);
  });
});

describe("control rotation", () => {
  test("follows the look, with no roll, while yaw winds on", () => {
    const { camera } = world.possessed();
    world.run(5, { Gamepad_Right2D: [1, 0.02] });
    world.run(1);
    expect(camera.GetCameraRotation().vec).toEqual(near(-15, 750, 0));
    expect(world.player.rotation).toEqual(near(345, 30, 0));
  });

  test("set by game code, it is adopted the short way", () => {
    const { camera } = world.possessed();
    world.player.SetControlRotation(Rotator.of(340, 350));
    world.run(1 / 60);
    expect(world.view.rotation).toEqual(near(-20, -10, 0));
    expect(camera.CameraState.TargetYaw).toBeCloseTo(-10);
  });

  test("a pitch alone is adopted too", () => {
    world.possessed();
    world.player.SetControlRotation(Rotator.of(-25, 0));
    world.run(1 / 60);
    expect(world.view.rotation).toEqual(near(-25, 0, 0));
  });

  test("past the camera manager's clamp, a pitch that the game sets is the pitch that is shown", () => {
    world.player.PlayerCameraManager.ViewPitchMin = -30;
    world.possessed();
    world.run(0.4, { Gamepad_Right2D: [0, 1] });
    world.run(1);
    world.player.SetControlRotation(Rotator.of(-10, 0));
    world.run(1 / 60);
    expect(world.view.rotation.x).toBeCloseTo(-10, 2);
  });

  test("the camera manager's own pitch clamp is not taken for the game's wish", () => {
    world.player.PlayerCameraManager.ViewPitchMin = -30;
    world.possessed();
    world.run(0.4, { Gamepad_Right2D: [0, 1] });
    world.run(1);
    expect(world.view.rotation.x).toBeCloseTo(-60, 3);
  });
});

test.each(["Initialization", "Rotation", "Limits", "Sensitivity", "Smoothing"])("FT_Camera%s passes", (name) => {
  const actor = world.engine.spawn(world.blueprint(`FT_Camera${name}`));
  world.run(0.1);
  actor.fire("ReceiveStartTest");
  expect(actor.failures).toEqual([]);
  expect(actor.assertions).toBeGreaterThan(2);
  expect(actor.result).toBe(5);
});

describe.each([
  ["Zone", (camera) => (camera.PushModeWith = () => 0)],
  ["Shake", (camera) => (camera.CameraSettings.DoCollisionTest = false)],
  ["HandBack", (camera) => (camera.driver().input.acceptsHandCalls = () => true)],
])("FT_Camera%s, on the player's own camera,", (name, spoil) => {
  function runTest() {
    const actor = world.engine.spawn(world.blueprint(`FT_Camera${name}`));
    actor.fire("ReceiveStartTest");
    world.run(4);
    return actor;
  }

  test("passes", () => {
    world.possessed(world.blueprint("BP_MainCharacter"));
    const { failures, assertions, result } = runTest();
    expect([failures, assertions > 2, result]).toEqual([[], true, 5]);
  });

  test("fails where there is none, and where it is wrong", () => {
    expect(runTest().result).toBe(4);
    spoil(world.possessed(world.blueprint("BP_MainCharacter")).camera);
    expect(runTest().result).toBe(4);
  });
});

test("an FT_* test fails on a camera that is wrong", () => {
  const actor = world.engine.spawn(world.blueprint("FT_CameraLimits"));
  actor.Camera.CameraSettings.PitchMax = 60;
  actor.fire("ReceiveStartTest");
  expect(actor.result).toBe(4);
});
