import { Vec } from "../../Content/Camera/Math/Vec";
import { fill } from "../../tools/host/ue/bridge";
import { PlayerController } from "../../tools/host/ue/Controllers";
import { Actor } from "../../tools/host/ue/Objects";
import { Character } from "../../tools/host/ue/Character";
import { Vector } from "../../tools/host/ue/Structs";
import { RATES } from "../Camera/stage";
import { play } from "../support/play";
import { createWorld, near, STICK } from "../support/world";

const last = async (scenario) => (await play(scenario)).at(-1).trace;

describe.each(RATES)("at %i fps", (fps) => {
  test("a full stick for 0.4 s gives yaw 54.900331", async () => {
    expect((await last({ fps, duration: 0.4, timeline: [{ at: 0, for: 0.4, stick: [1, 0] }] })).yaw).toBeCloseTo(
      54.900331,
      6,
    );
  });

  test("mouse, touch and stick in the same frames add up", async () => {
    const end = await last({
      fps,
      duration: 2,
      timeline: [{ at: 0.01, for: 0.33, mouse: [25, 5], touch: [100, 0], stick: [1, 0] }],
    });
    expect(end.yaw).toBeCloseTo(40 + 19.2 + 49.5, 3);
    expect(end.pitch).toBeCloseTo(-8, 6);
  });
});

test("slow motion leaves turning at full speed", async () => {
  const end = await last({
    duration: 0.4,
    timeline: [{ at: 0, for: 0.4, stick: [1, 0], move: [0, 1], timeScale: 0.1 }],
  });
  expect(end.yaw).toBeCloseTo(54.900331, 6);
  expect(Math.hypot(end.character[0], end.character[1])).toBeCloseTo(23, 0);
});

test("a pause freezes the view and stores up no input", async () => {
  const timeline = [
    { at: 0.5, timeScale: 0 },
    { at: 0.5, for: 1, stick: [1, 1], mouse: [50, 0], touch: [99, 0], zoom: 3 },
    { at: 1.5, timeScale: 1 },
  ];
  const views = (await play({ duration: 2.5, timeline })).map(
    ({ trace }) => `${trace.camera} ${trace.yaw} ${trace.pitch}`,
  );
  expect(new Set(views).size).toBe(1);
});

test("a one-second hitch overshoots nothing", async () => {
  const frameTimes = [1 / 60, 1 / 60, 1, ...Array(120).fill(1 / 60)];
  const samples = await play({
    frameTimes,
    duration: 2.5,
    timeline: [{ at: 0, for: 0.5, stick: [1, 0], crouch: true, zoom: 2 }],
  });
  for (const { trace } of samples) {
    expect(trace.yaw).toBeLessThanOrEqual(75 + 1e-9);
    expect(trace.camera[2]).toBeGreaterThanOrEqual(128 - 0.01);
    expect(trace.arm).toBeGreaterThanOrEqual(300 / 1.12 ** 2 - 0.01);
  }
  expect(samples.at(-1).trace.yaw).toBeCloseTo(75, 6);
});

describe("where look comes from", () => {
  let world;
  beforeEach(async () => (world = await createWorld()));

  /** A character's own Tick, making the three calls by hand. */
  function lookByHand(camera, x) {
    const hand = world.engine.spawn(Actor);
    hand.tick = () => {
      camera.ProcessLookInput(Vector.of(new Vec(x)), 1 / 60);
      camera.UpdateCameraRotation(1 / 60);
      world.player.SetControlRotation(camera.GetCameraRotation());
    };
    camera.InputDeviceComponent.ForcedDevice = "Gamepad";
  }

  test("mouse forward and stick up look up", () => {
    const { camera } = world.possessed();
    world.run(1 / 60, { Mouse2D: [0, 1] });
    expect(camera.CameraState.TargetPitch).toBeCloseTo(1.6);
    world.run(1 / 60, { Gamepad_Right2D: [0, -1] });
    expect(camera.CameraState.TargetPitch).toBeCloseTo(4.1);
    expect(camera.IsCameraRotating()).toBe(true);
    world.run(1 / 60);
    expect(camera.IsCameraRotating()).toBe(false);
  });

  test("LookAction reads the project's action, adds no context, and the project's handler does not turn again", () => {
    world.possessed(Character, (actor, camera) => (camera.LookAction = world.addTemplateParts(actor).action));
    world.player.lastDevice = 2;
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
    expect(world.player.input.contexts.size).toBe(1);
  });

  test("with BindLookInput off, only hand calls turn", () => {
    const { camera } = world.possessed();
    camera.BindLookInput = false;
    world.run(0.4, STICK);
    expect([world.view.rotation.y, world.player.input.contexts.size]).toEqual([0, 0]);
    lookByHand(camera, 1);
    world.run(0.4);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
  });

  test("hand calls replace the component's own, so nothing turns twice", () => {
    lookByHand(world.possessed().camera, 1);
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
  });

  test("the wheel zooms", () => {
    world.possessed();
    world.run(1 / 60, { MouseWheelAxis: [1] });
    world.run(1);
    expect(world.view.location.x).toBeCloseTo(-300 / 1.12, 1);
  });

  test("with BindLookInput off, a LookAction is left to the project's own handler", () => {
    world.possessed(Character, (actor, camera) => {
      Object.assign(camera, { LookAction: world.addTemplateParts(actor).action, BindLookInput: false });
    });
    world.run(1 / 60, { Mouse2D: [4, 0] });
    expect(world.view.rotation.y).toBeCloseTo(10);
  });

  test("a pause ends the looking, and a camera that comes on in one smooths its first look as any other", () => {
    const { camera } = world.possessed();
    world.run(1 / 60, { Mouse2D: [0, 1] });
    world.engine.timeScale = 0;
    world.run(1 / 60);
    expect(camera.IsCameraRotating()).toBe(false);
    camera.Deactivate();
    camera.Activate();
    world.run(1 / 60);
    world.engine.timeScale = 1;
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
  });

  test("a controller that turns twice in a frame, or in a pause, adds no look", () => {
    const { camera } = world.possessed();
    const [filter] = world.player.lookFilters;
    world.player.handlers.push(() => filter.processViewRotation(world.player));
    world.run(0.4, STICK);
    world.engine.timeScale = 0;
    world.run(1 / 60, STICK);
    filter.processViewRotation(world.player);
    expect(camera.CameraState.TargetYaw).toBeCloseTo(60);
    expect(camera.GetCameraRotation().Yaw).toBeCloseTo(54.900331, 6);
  });

  test("a camera manager that refuses the modifier leaves the look to the camera's own tick", () => {
    world.player.PlayerCameraManager.AddNewCameraModifier = () => undefined;
    const { camera } = world.possessed();
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(54.900331, 6);
    camera.Deactivate();
    expect([world.player.input.contexts.size, world.engine.warnings]).toEqual([0, []]);
  });

  test("a modifier that the game has destroyed is made anew at the next edit, in the old one's place", () => {
    const { camera } = world.possessed();
    const { PlayerCameraManager: manager, lookFilters } = world.player;
    const held = camera.KeptObjects.items.length;
    for (const filter of lookFilters) filter.destroyed = manager.RemoveCameraModifier(filter);
    camera.CameraSettings.FieldOfView = 80;
    world.run(1 / 60);
    expect([world.player.lookFilters.length, camera.KeptObjects.items.length]).toEqual([1, held]);
  });

  test("either finger drags, on either axis, and neither a lift nor a new touch turns the view", () => {
    const { camera } = world.possessed();
    let fingers = [];
    // The engine goes on reporting where a finger was lifted.
    const places = [
      [0, 0],
      [0, 0],
    ];
    world.player.GetInputTouchState = (index, ...outs) => {
      places[index] = fingers[index] ?? places[index];
      fill(outs, [...places[index], !!fingers[index]]);
    };
    const after = (...frames) => {
      for (fingers of frames) world.run(1 / 60);
      return new Vec(camera.CameraState.TargetYaw, camera.CameraState.TargetPitch);
    };
    expect(after([undefined, [500, 300]], [undefined, [500, 350]])).toEqual(near(0, -9.6, 0));
    expect(camera.InputDeviceComponent.IsTouch()).toBe(true);
    expect(after([], [], [[100, 100]], [[200, 100]], [], [])).toEqual(near(19.2, -9.6, 0));
  });

  test("each player's device is their own, and that of an actor that is no pawn is the first player's", () => {
    const second = world.engine.spawn(PlayerController);
    const [pawn, prop] = [Character, Actor].map((type) => world.spawn(type));
    second.possess(pawn.actor);
    const gamepads = () => [pawn, prop].map(({ camera }) => camera.InputDeviceComponent.IsGamepad());
    second.input.keys.set("Gamepad_Right2D", new Vec(1));
    expect(gamepads()).toEqual([true, false]);
    world.player.input.keys.set("Gamepad_Right2D", new Vec(1));
    second.input.keys.set("Mouse2D", new Vec(0, 1));
    expect(gamepads()).toEqual([false, true]);
  });

  test("the game's IgnoreLookInput is obeyed", () => {
    world.possessed();
    world.player.lookInputIgnored = true;
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBe(0);
  });

  test("a destroyed device component means mouse", () => {
    const { camera } = world.possessed();
    world.player.lastDevice = 2;
    camera.InputDeviceComponent.destroyed = true;
    camera.ProcessLookInput(new Vector(15, 0, 0), 0.016);
    expect(camera.CameraState.TargetYaw).toBeCloseTo(24);
  });

  test("bad input, bad times and crossed limits leave a finite view and one warning each", () => {
    const { camera } = world.possessed();
    camera.CameraSettings.PitchMin = 95;
    camera.CameraSettings.PitchMax = -10;
    for (const dt of [0, -1, 1e30, NaN, Infinity]) {
      camera.ProcessLookInput(new Vector(NaN, Infinity, 0), dt);
      camera.ProcessLookInput(new Vector(1, 1, 0), dt);
      camera.UpdateCameraRotation(dt);
      world.run(0.1, { Mouse2D: [NaN, 0] });
      expect(world.view.location.isFinite() && world.view.rotation.isFinite()).toBe(true);
    }
    expect(world.engine.warnings).toEqual([
      expect.stringMatching(/PitchMin cannot be 95/),
      expect.stringMatching(/PitchMin is above PitchMax/),
      expect.stringMatching(/Look input/),
    ]);
  });
});
