import { Vec } from "../../Content/Camera/Math/Vec";
import { $ref } from "../../tools/host/ue/bridge";
import { Character } from "../../tools/host/ue/Character";
import { Actor } from "../../tools/host/ue/Objects";
import { Rotator, Vector } from "../../tools/host/ue/Structs";
import { createWorld, near, STICK } from "../support/world";

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => expect(world.engine.warnings).toEqual([]));

test("added to a pawn that is already possessed, the camera is in place at once", () => {
  const actor = world.engine.spawn(Character, (made) => made.teleport(new Vec()));
  world.player.possess(actor);
  expect(actor.addComponent(world.blueprint("AC_Camera")).ViewCamera.location).toEqual(near(-300, 0, 160));
});

test("InitializeCameraSystem stores the device and zeroes the look, until the controller's is adopted", () => {
  const { actor, camera } = world.possessed();
  const device = actor.addComponent(world.blueprint("AC_InputDevice"));
  world.run(0.2, STICK);
  world.run(1);
  camera.InitializeCameraSystem(device);
  const axes = [$ref(new Vector()), $ref(new Vector())];
  camera.GetMovementAxes(...axes);
  expect([camera.InputDeviceComponent === device, camera.CameraState.CurrentYaw]).toEqual([true, 0]);
  expect(axes[0][0].vec).toEqual(near(1, 0, 0));
  world.run(1 / 60);
  expect(world.view.rotation.y).toBeCloseTo(30);
});

test("UpdateCameraRotation goes by the latest settings and control rotation, and shows its result at once", () => {
  const { camera } = world.possessed();
  camera.ProcessLookInput(new Vector(10, 0, 0), 0.016);
  camera.CameraSettings.SmoothingSpeed = 0;
  world.player.SetControlRotation(Rotator.of(0, 100));
  camera.UpdateCameraRotation(0.001);
  expect(camera.CameraState.CurrentYaw).toBeCloseTo(116);
});

test("the movement axes are those of a new possession before its first frame", () => {
  const { actor, camera } = world.possessed();
  world.player.unpossess();
  world.player.SetViewTargetWithBlend(actor);
  world.run(1 / 60);
  actor.yaw = 90;
  world.player.possess(actor);
  const axes = [$ref(new Vector()), $ref(new Vector())];
  camera.GetMovementAxes(...axes);
  expect(axes[0][0].vec).toEqual(near(0, 1, 0));
});

test("aiming, roll, a kick and a new target reach the rig", () => {
  const { camera } = world.possessed();
  const { controls } = camera.driver().rig;
  const target = world.engine.spawn(Actor);
  camera.SetAiming(true);
  camera.SetRoll(10);
  camera.KickFieldOfView(10);
  for (let i = 0; i < 2; i++) camera.SetTarget(target);
  world.run(0.1);
  expect([controls.aiming, controls.targetId, world.view.rotation.z > 1, world.view.fov > 92]).toEqual([
    true,
    1,
    true,
    true,
  ]);
});

test("a lock-on over a flying camera gives the keys back at once, and its release takes them", () => {
  const { camera } = world.possessed();
  const { contexts } = world.player.input;
  camera.PushCameraMode("FreeFly");
  camera.LockOn(world.engine.spawn(Actor));
  expect(contexts.size).toBe(1);
  camera.ReleaseLockOn();
  expect(contexts.size).toBe(2);
});

test("the sample character jumps once for a press, crouches while the key is held, and takes its keys off at EndPlay", () => {
  const { actor } = world.possessed(world.blueprint("BP_MainCharacter"));
  let stops = 0;
  actor.StopJumping = () => stops++;
  world.run(0.3, { SpaceBar: [1] });
  expect(actor.location.z).toBeGreaterThan(200);
  world.run(2, { SpaceBar: [1] });
  world.run(0.1, { C: [1] });
  expect([actor.bIsCrouched, actor.location.z < 50, stops]).toEqual([true, true, 1]);
  world.run(0.1);
  expect(actor.bIsCrouched).toBe(false);
  actor.fire("ReceiveEndPlay", 0);
  expect(world.player.input.contexts.size).toBe(1);
});

describe("CutCamera", () => {
  test("before the frame's tick waits for it, and that frame's look is smoothed as any other", () => {
    const { camera } = world.possessed();
    const { cuts } = world.player.PlayerCameraManager;
    camera.CutCamera();
    world.run(0.4, STICK);
    expect([world.player.PlayerCameraManager.cuts, world.view.rotation.y]).toEqual([
      cuts + 1,
      expect.closeTo(54.900331, 6),
    ]);
  });

  test("comes with a second possession, which is on screen in the same frame", () => {
    const { actor } = world.possessed();
    world.player.unpossess();
    world.run(0.1);
    world.engine.timers.push(() => world.player.possess(actor));
    world.run(1 / 60);
    expect(world.view.location).toEqual(near(-300, 0, 160));
  });
});

test.each([
  ["reading the look", (camera) => [camera.driver().input.look, "poll"]],
  ["placing the camera", (camera) => [camera.driver().rig, "update"]],
])("an error while %s is reported once, and the view holds", (_, where) => {
  const [object, method] = where(world.possessed().camera);
  const works = object[method];
  object[method] = () => {
    object[method] = works;
    throw new Error("a slip");
  };
  world.run(0.1);
  expect(world.view.location).toEqual(near(-300, 0, 160));
  expect(world.engine.warnings.splice(0)).toEqual([expect.stringMatching(/holds its view.*a slip/)]);
});

test("a hand call takes back this frame's look and no more, and the page names the device that looked", () => {
  const { camera } = world.possessed();
  world.run(0.2, { Gamepad_Right2D: [1, -1] });
  world.run(1);
  expect(camera.fire("GetDebugText")).toContain("Current Device: Gamepad");
  world.engine.spawn(Actor).tick = () => camera.ProcessLookInput(new Vector(), 1 / 60);
  world.run(1 / 60, { Gamepad_Right2D: [1, -1] });
  const { TargetPitch, TargetYaw } = camera.CameraState;
  expect([world.view.rotation, new Vec(TargetPitch, TargetYaw)]).toEqual([near(30, 30, 0), near(30, 30, 0)]);
});

test.each([
  ["input", (camera) => camera.ProcessLookInput(new Vector(), 1 / 60)],
  ["smoothing", (camera) => camera.UpdateCameraRotation(0)],
])("while hand calls for %s hold the view still, the stick does not turn the body either", (_, call) => {
  const { actor, camera } = world.possessed(Character, (made) => (made.bUseControllerRotationYaw = true));
  call(camera);
  world.run(1 / 60, STICK);
  expect(actor.yaw).toBe(0);
  world.engine.spawn(Actor).tick = () => call(camera);
  world.run(0.1, STICK);
  expect([actor.yaw, world.view.rotation.y]).toEqual([0, 0]);
});

test("several hand calls in a frame add up, after the look was read, and count as looking", () => {
  const { camera } = world.possessed();
  camera.CameraSettings.SmoothingSpeed = 0;
  camera.InputDeviceComponent.ForcedDevice = "Mouse";
  world.engine.spawn(Actor).tick = () => {
    for (const x of [5, 5]) camera.ProcessLookInput(new Vector(x, 0, 0), 0.016);
  };
  for (const yaw of [16, 32]) {
    world.run(1 / 60, STICK);
    expect([world.view.rotation.y, camera.IsCameraRotating()]).toEqual([expect.closeTo(yaw), true]);
  }
});

test("two smoothing steps by hand are both taken", () => {
  const { camera } = world.possessed();
  world.run(1 / 60, { Mouse2D: [10, 0] });
  const yaws = [];
  world.engine.spawn(Actor).tick = () => {
    for (let i = 0; i < 2; i++) yaws.push((camera.UpdateCameraRotation(1 / 120), camera.CameraState.CurrentYaw));
  };
  world.run(1 / 60);
  expect(yaws[1]).toBeGreaterThan(yaws[0]);
});

test("the nodes that need a player do nothing without one", () => {
  const { camera } = world.spawn(Actor);
  camera.UpdateCameraRotation(1 / 60);
  camera.ReleaseHandle(camera.PushCameraMode("FreeFly"));
  const axes = [$ref(new Vector()), $ref(new Vector())];
  camera.GetMovementAxes(...axes);
  expect([axes[0][0].vec, world.player.input.contexts.size]).toEqual([near(1, 0, 0), 0]);
});

test("a device component that the game has set is kept", () => {
  let device;
  const { camera } = world.spawn(Character, (_, made) => {
    device = made.InputDeviceComponent = world.engine.spawn(Actor).addComponent(world.blueprint("AC_InputDevice"));
  });
  expect(camera.InputDeviceComponent === device).toBe(true);
});

test("input that is given by hand before the controller's turn is smoothed once", () => {
  const { camera } = world.possessed();
  camera.InputDeviceComponent.ForcedDevice = "Gamepad";
  for (let frame = 0; frame < 24; frame++) {
    camera.ProcessLookInput(new Vector(1, 0, 0), 1 / 60);
    world.run(1 / 60);
  }
  expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
});

test("a hand call polls the player's devices once", () => {
  const { camera } = world.possessed();
  world.run(0.1);
  const polls = jest.spyOn(world.player, "GetInputMouseDelta");
  camera.ProcessLookInput(new Vector(1, 0, 0), 0.016);
  expect(polls).toHaveBeenCalledTimes(1);
});
