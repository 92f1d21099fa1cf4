import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { ECollisionChannel, PrimitiveComponent } from "../../tools/host/ue/Components";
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
    camera.PushCameraMode("FreeFly", 0, 0);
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
    expect([camera.CameraState.TargetYaw, world.player.lookFilters.length]).toEqual([expect.closeTo(19.2), 1]);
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
    const { x, y } = actor.lastMove;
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

  test("a lift that is no pawn blocks, though the owner is attached to it", () => {
    const lift = behind(Actor, ofType(ECC_WorldDynamic));
    world.possessed(Character, (made) => (made.attachParent = lift));
    expect(blocks()).toBe(true);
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
