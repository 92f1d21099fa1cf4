import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { ECollisionChannel, MeshComponent, PrimitiveComponent } from "../../tools/host/ue/Components";
import { InputAction, InputMappingContext, InputModifierDeadZone } from "../../tools/host/ue/Input";
import { Actor } from "../../tools/host/ue/Objects";
import { Pawn } from "../../tools/host/ue/Pawns";
import { createWorld, near, STICK } from "../support/world";

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => expect(world.engine.warnings).toEqual([]));

describe("input among a game's own", () => {
  const withLookAction = () => {
    let action;
    const made = world.possessed(Character, (actor, camera) => {
      camera.LookAction = action = world.addTemplateParts(actor).action;
    });
    world.player.handlers.length = 0;
    return { ...made, action };
  };

  test("look, walking and flying come back after ClearAllMappings", () => {
    const { actor, camera } = world.possessed(world.blueprint("BP_MainCharacter"));
    world.player.input.ClearAllMappings();
    world.run(1 / 60);
    world.run(0.4, { ...STICK, W: [1] });
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
    expect(actor.location.length2D()).toBeGreaterThan(200);
    camera.PushMode("FreeFly", 0, 0);
    world.player.input.ClearAllMappings();
    world.run(1 / 60);
    world.run(0.25, { E: [1] });
    expect(world.view.location.z).toBeCloseTo(360);
  });

  test("the game's own actions lose the look axes and keep the wheel, and Jib's stick has a dead zone", () => {
    const { input } = world.player;
    const context = new InputMappingContext();
    const keys = ["MouseX", "Gamepad_RightY", "MouseWheelAxis"];
    for (const key of keys) context.mappings.push({ action: new InputAction(), key, axis: 0, scale: new Vec(1) });
    world.possessed();
    const [own] = input.contexts.keys();
    input.AddMappingContext(context, 0);
    world.run(1 / 60, Object.fromEntries(keys.map((key) => [key, [1]])));
    expect(context.mappings.map(({ action }) => input.valueOfAction(action).x)).toEqual([0, 0, 1]);
    const stick = own.mappings.find(({ key }) => key === "Gamepad_Right2D").action;
    expect(stick.Modifiers.items).toEqual([expect.any(InputModifierDeadZone)]);
  });

  test("a drag goes on through an edit of the settings, and one made while the camera was off is not taken", () => {
    const finger = (world.player.finger = new Vec());
    const { camera } = world.possessed();
    camera.CameraSettings.FieldOfView = 80;
    finger.x += 100;
    world.run(1 / 60);
    expect(camera.CameraState.TargetYaw).toBeCloseTo(19.2);
    world.run(1);
    camera.Deactivate();
    expect(camera.KeptObjects.items.filter(Boolean)).toHaveLength(0);
    finger.x += 500;
    camera.Activate();
    world.run(0.1);
    expect([camera.CameraState.TargetYaw, world.player.PlayerCameraManager.filters.size]).toEqual([
      expect.closeTo(19.2),
      1,
    ]);
  });

  test("a LookAction looks only while its triggers fire", () => {
    const { action, camera } = withLookAction();
    action.trigger = () => world.player.input.keys.has("RightMouseButton");
    world.run(1 / 60, { Mouse2D: [10, 0] });
    expect(camera.CameraState.TargetYaw).toBe(0);
    world.run(1 / 60, { Mouse2D: [10, 0], RightMouseButton: [1] });
    expect(camera.CameraState.TargetYaw).toBeCloseTo(16);
  });

  test("a stick is a stick where the engine never learns of it, and a mouse a mouse beside a noisy stick", () => {
    const { camera } = withLookAction();
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
    world.player.lastDevice = 2;
    world.run(1 / 60, { Mouse2D: [10, 0], Gamepad_Left2D: [0.05, 0] });
    expect(camera.CameraState.TargetYaw).toBeCloseTo(76);
  });

  test("the device is the one that moves, or else the one that the engine has newly heard of", () => {
    const device = world.possessed().camera.InputDeviceComponent;
    const { player } = world;
    const seen = (keys, finger?) => {
      player.finger = finger;
      for (const [key, value] of Object.entries<number>(keys)) player.input.keys.set(key, new Vec(value));
      const answer = [device.IsGamepad(), device.IsTouch()];
      player.input.keys.clear();
      return answer[0] ? "Gamepad" : answer[1] ? "Touch" : "Mouse";
    };
    expect(seen({ Gamepad_Right2D: 0.05 })).toBe("Mouse");
    expect([seen({ Gamepad_Left2D: 1 }), seen({})]).toEqual(["Gamepad", "Gamepad"]);
    expect(seen({ Gamepad_Left2D: 1 }, new Vec())).toBe("Touch");
    expect(seen({ Gamepad_Right2D: 1 }, new Vec())).toBe("Gamepad");
    expect(seen({ Mouse2D: 1, Gamepad_Right2D: 1 })).toBe("Mouse");
    player.lastDevice = 3;
    expect([seen({}), seen({ Mouse2D: 1 }), seen({})]).toEqual(["Touch", "Mouse", "Mouse"]);
    player.lastDevice = 2;
    expect(seen({})).toBe("Gamepad");
  });

  test.each([
    ["DisableInput", (actor, on) => (actor.inputEnabled = !on)],
    ["SetIgnoreLookInput", (_, on) => (world.player.lookInputIgnored = on)],
  ])("%s stops stick, wheel and finger, and stores up no drag", (_, stop) => {
    const finger = (world.player.finger = new Vec());
    const { actor } = world.possessed();
    stop(actor, true);
    finger.x += 100;
    world.run(0.2, { ...STICK, MouseWheelAxis: [1] });
    stop(actor, false);
    world.run(0.2);
    expect(world.view.location).toEqual(near(-300, 0, 160));
    finger.x += 100;
    world.run(1);
    expect(world.view.rotation.y).toBeCloseTo(19.2);
  });

  test("the body faces this frame's view, at 360 degrees a second", () => {
    const { actor, camera } = world.possessed(Character, (made) => (made.bUseControllerRotationYaw = true));
    camera.CameraSettings.GamepadSensitivity = 360;
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeGreaterThan(130);
    expect(actor.yaw).toBeCloseTo(world.view.rotation.y, 6);
  });

  test("and walks by it", () => {
    const { actor } = world.possessed(world.blueprint("BP_MainCharacter"));
    world.run(0.4, { ...STICK, W: [1] });
    const { x, y } = actor.GetLastMovementInputVector().vec;
    expect((Math.atan2(y, x) * 180) / Math.PI).toBeCloseTo(world.view.rotation.y, 6);
  });

  test.each([
    ["input alone", (camera) => camera.ProcessLookInput({ X: -1, Y: 0 }, 1 / 60), -1],
    ["smoothing alone", (camera) => camera.UpdateCameraRotation(1 / 60), 1],
  ])("a hand call for %s, made after the look was read, replaces that part", (_, call, sign) => {
    const { camera } = world.possessed();
    camera.InputDeviceComponent.ForcedDevice = "Gamepad";
    world.engine.spawn(Actor).tick = () => call(camera);
    world.run(1 / 60, STICK);
    expect(camera.CameraState.TargetYaw).toBeCloseTo(2.5 * sign, 6);
    expect(Math.abs(world.view.rotation.y)).toBeGreaterThan(0.5);
    expect(Math.abs(world.view.rotation.y)).toBeLessThan(1);
  });
});

describe("other pawns", () => {
  const { ECC_Pawn, ECC_Vehicle, ECC_WorldDynamic } = ECollisionChannel;
  const behind = (type, prepare) =>
    world.engine.spawn(type, (made) => {
      made.location.set(-200, 0, 150);
      made.extent.set(10, 300, 150);
      prepare(made);
    });
  const ofType = (objectType) => (made) => (made.addComponent(PrimitiveComponent).objectType = objectType);
  const blocks = () => (world.run(1), world.view.location.x > -190);

  test("what one carries does not block, until it is dropped", () => {
    const carrier = world.engine.spawn(Character, (made) => made.teleport(new Vec(-200, 500, 0)));
    const shield = behind(Actor, (made) => (made.attachParent = carrier));
    world.possessed();
    expect(blocks()).toBe(false);
    shield.attachParent = undefined;
    expect(blocks()).toBe(true);
    shield.attachParent = carrier;
    world.run(1);
    expect(blocks()).toBe(false);
  });

  test.each([
    ["a ship or a lift blocks", ECC_WorldDynamic, true],
    ["a creature does not", ECC_Pawn, false],
    ["a vehicle does not", ECC_Vehicle, false],
  ])("%s", (_, objectType, expected) => {
    behind(Pawn, ofType(objectType));
    world.possessed();
    expect(blocks()).toBe(expected);
  });

  test("whatever the owner rides does not block", () => {
    const mount = behind(Pawn, ofType(ECC_WorldDynamic));
    world.possessed(Character, (made) => (made.attachParent = mount));
    expect(blocks()).toBe(false);
  });

  test("a vehicle blocks once the owner has stood on it, through a jump too", () => {
    const ship = behind(Pawn, ofType(ECC_Vehicle));
    const { actor } = world.possessed();
    actor.tick = () => {};
    actor.movement.base = ship.components[0];
    world.run(1 / 60);
    actor.movement.base = undefined;
    expect(blocks()).toBe(true);
  });
});

describe("the subject out of the picture", () => {
  const carried = (carrier, prepare = (mesh) => mesh) =>
    prepare(world.engine.spawn(Actor, (made) => (made.attachParent = carrier)).addComponent(MeshComponent));
  const HIDDEN = { mesh: false, shadow: true };
  const SEEN = { mesh: true, shadow: true };

  test.each([
    ["for want of room", (camera) => (camera.CameraSettings.TargetArmLength = 0)],
    [
      "in first person",
      (camera) => ((camera.CameraSettings.OwnerFade = 0), camera.PushCameraMode("FirstPerson", 0, 0)),
    ],
  ])("%s, it and its weapons keep their shadows, and come back", (_, hide) => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    const handle = hide(camera);
    world.run(0.1);
    expect([actor.mesh, sword].map((mesh) => world.player.sees(mesh))).toEqual([HIDDEN, HIDDEN]);
    const drawnLater = carried(sword.GetOwner());
    world.run(0.3);
    expect([sword, drawnLater].map((mesh) => world.player.sees(mesh))).toEqual([HIDDEN, HIDDEN]);
    camera.ReleaseHandle(handle);
    camera.CameraSettings.TargetArmLength = 300;
    world.run(1);
    for (const mesh of [actor.mesh, sword, drawnLater])
      expect([world.player.sees(mesh), mesh.bCastHiddenShadow]).toEqual([SEEN, false]);
  });

  test("meshes for first person stay, and what the game has hidden gains no shadow and stays hidden", () => {
    const { actor, camera } = world.possessed();
    const arms = Object.assign(actor.addComponent(MeshComponent), { bOnlyOwnerSee: true });
    const gun = carried(actor, (mesh) => Object.assign(mesh, { tags: ["CameraKeep"] }));
    const proxy = Object.assign(actor.addComponent(MeshComponent), { visible: false });
    const head = Object.assign(actor.addComponent(MeshComponent), { bOwnerNoSee: true });
    const holstered = carried(actor);
    holstered.GetOwner().bHidden = true;
    const handle = camera.PushCameraMode("FirstPerson", 0, 0);
    world.run(0.1);
    expect([arms, gun].map((mesh) => world.player.sees(mesh))).toEqual([SEEN, SEEN]);
    expect([proxy, head, holstered].map((mesh) => world.player.sees(mesh).shadow)).toEqual([false, false, false]);
    camera.ReleaseHandle(handle);
    world.run(0.1);
    expect(world.player.sees(head).mesh).toBe(false);
  });

  test("a cinematic sees it whole", () => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    camera.PushCameraMode("FirstPerson", 0, 0);
    world.run(0.1);
    world.player.viewTarget = world.engine.spawn(Actor);
    world.run(1 / 60);
    expect(world.player.sees(sword)).toEqual(SEEN);
  });

  test("its weapons fade with it, and are whole again when the camera stops", () => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    Object.assign(camera.CameraSettings, { OwnerFade: 2, TargetArmLength: 35 });
    world.run(0.1);
    expect(sword.parameters.CameraFade).toBeCloseTo(1 + camera.GetSubjectDistance() / 15);
    expect(sword.parameters.CameraFade).toBeLessThan(0.8);
    camera.Deactivate();
    expect([sword.parameters.CameraFade, actor.mesh.parameters.CameraFade]).toEqual([1, 1]);
  });
});

describe("occluders", () => {
  const BUSH = { name: "Bush", center: [-150, 0, 100], size: [50, 200, 200], tags: ["CameraIgnore"] };
  const names = (camera) => camera.GetOccluders().items.map((actor) => actor.GetName());
  let bush;
  beforeEach(async () => {
    world = await createWorld([BUSH]);
    [bush] = world.engine.actorOf(1).components;
  });

  test("are not looked for unless asked, and then cost two traces a frame", () => {
    const { camera } = world.possessed();
    const sweeps = () => {
      world.run(2);
      const before = world.engine.sweepCount;
      world.run(1);
      return world.engine.sweepCount - before;
    };
    const without = sweeps();
    expect(names(camera)).toEqual([]);
    camera.Occluders = 1;
    expect(Math.abs(sweeps() - without - 120)).toBeLessThan(6);
    expect([names(camera), bush.parameters]).toEqual([["Bush"], {}]);
  });

  test("fade in their time, and come back when they no longer hide the subject", () => {
    const { actor, camera } = world.possessed();
    Object.assign(camera, { Occluders: 2, OccluderOpacity: 0.2, OccluderFadeTime: 0.5 });
    world.run(0.25);
    expect(bush.parameters.CameraFade).toBeCloseTo(0.6);
    world.run(0.5);
    expect(bush.parameters.CameraFade).toBeCloseTo(0.2);
    actor.teleport(new Vec(0, 1000, 0));
    world.run(0.25);
    expect([names(camera), bush.parameters.CameraFade]).toEqual([[], expect.closeTo(0.6)]);
    world.run(0.5);
    expect([bush.parameters.CameraFade, actor.mesh.parameters]).toEqual([1, {}]);
    expect(camera.KeptObjects.items.includes(bush)).toBe(false);
    actor.teleport(new Vec());
    world.run(1);
    expect(bush.parameters.CameraFade).toBeCloseTo(0.2);
  });

  test("one that hides only the head counts", async () => {
    world = await createWorld([{ ...BUSH, center: [-60, 0, 160], size: [10, 200, 40] }]);
    expect(names(world.possessed(Character, (_, camera) => (camera.Occluders = 1)).camera)).toEqual(["Bush"]);
  });

  test.each([
    ["the property goes off", (camera) => ((camera.Occluders = 0), world.run(1 / 60))],
    ["the camera stops", (camera) => camera.Deactivate()],
  ])("are whole at once when %s, even if one has been destroyed", (_, stop) => {
    const { camera } = world.possessed(Character, (_, made) => (made.Occluders = 2));
    const other = world.engine.spawn(Character, (made) => made.teleport(new Vec(-230, 0, 0)));
    world.run(0.5);
    expect(names(camera).sort()).toEqual(["Bush", "Character"]);
    world.engine.destroy(other);
    expect(names(camera)).toEqual(["Bush"]);
    stop(camera);
    expect(bush.parameters.CameraFade).toBe(1);
  });
});
