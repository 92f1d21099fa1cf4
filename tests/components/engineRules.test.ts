import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { PlayerController } from "../../tools/host/ue/Controllers";
import { MaterialInterface } from "../../tools/host/ue/Materials";
import { Actor } from "../../tools/host/ue/Objects";
import { Run } from "../../tools/sim/Run";
import { Level } from "../../tools/host/Level";
import { FLOOR, play, scripts, start } from "../support/play";
import { createWorld, STICK } from "../support/world";

describe("the rest of TG_PostPhysics", () => {
  const BOAT = { center: [0, 0, 50], size: [3000, 3000, 100], velocity: [1000, 0, 0], tags: ["SimulatesPhysics"] };

  test("on a boat that simulates physics the camera is not a frame behind, however uneven the frames", async () => {
    const scenario = { level: { boxes: [BOAT] }, character: { location: [0, 0, 100] }, frameTimes: [0.01, 0.03] };
    for (const { trace } of await play(scenario)) expect(trace.character[0] - trace.camera[0]).toBeCloseTo(300);
  });

  test("nor is it behind a subject on that boat, or a bone whose pose comes late", async () => {
    const { engine, view, run, possessed } = await createWorld([BOAT]);
    const { camera } = possessed(Character, (made) => made.teleport(new Vec(0, 5000, 0)));
    const sailor = engine.spawn(Character, (made) => made.teleport(new Vec(0, 0, 100)));
    camera.SetSubject(sailor, "", 0);
    run(0.2);
    expect(sailor.location.x - view.location.x).toBeCloseTo(300);
    const hand = (sailor.sockets.hand = new Vec(0, 0, 60));
    camera.SetSubject(sailor, "hand", 0);
    for (let frame = 0; frame < 5; frame++) {
      sailor.mesh.lateWork = () => (hand.y += 5);
      run(1 / 60);
    }
    expect(view.location.y).toBeCloseTo(25);
  });
});

test.each([
  ["Mouse2D", 24 * 1.6],
  ["Gamepad_Right2D", 60],
])("a legacy axis binding on %s does not turn the view a second time, and other keys still do", async (key, yaw) => {
  const { player, view, run, possessed } = await createWorld();
  possessed();
  // Consuming a key hides it from other contexts only.
  player.handlers.push(() => {
    for (const bound of [key, "Right"]) player.rotationInput.y += 2.5 * (player.input.keys.get(bound)?.x ?? 0);
  });
  run(0.4, { [key]: [1, 0] });
  run(1);
  expect(view.rotation.y).toBeCloseTo(yaw);
  run(0.1, { Right: [1] });
  expect(view.rotation.y).toBeCloseTo(yaw + 15);
});

describe("a mesh that has been faded", () => {
  const BUSH = { center: [-150, 0, 100], size: [50, 200, 200], tags: ["CameraIgnore"] };
  const fading = (_, camera) => Object.assign(camera, { Occluders: 2, OccluderFadeTime: 0 });

  test("has its own materials again, as an occluder and as the subject", async () => {
    const { engine, run, possessed } = await createWorld([BUSH]);
    const bush: any = engine.actorOf(1).components[0]; // eslint-disable-line @typescript-eslint/no-explicit-any
    const painted = new MaterialInterface(bush);
    bush.SetMaterial(1, painted);
    const { actor, camera } = possessed(Character, fading);
    expect(bush.GetMaterial(1)).not.toBe(painted);
    Object.assign(camera.CameraSettings, { OwnerFade: 2, TargetArmLength: 0 });
    run(0.5);
    expect(actor.mesh.parameters.CameraFade).toBe(0);
    expect(bush.OverrideMaterials.items.map((material) => material === painted || material)).toEqual([undefined, true]);
    camera.Deactivate();
    expect(actor.mesh.OverrideMaterials.items.filter(Boolean).length).toBe(0);
  });

  test("keeps the game's dynamic materials, also one that the game took up meanwhile", async () => {
    const { run, possessed } = await createWorld();
    const { actor, camera } = possessed();
    const own = actor.mesh.CreateDynamicMaterialInstance(0);
    Object.assign(camera.CameraSettings, { OwnerFade: 2, TargetArmLength: 0 });
    run(0.5);
    const taken = actor.mesh.CreateDynamicMaterialInstance(1);
    taken.SetScalarParameterValue("HitFlash");
    camera.Deactivate();
    expect([actor.mesh.GetMaterial(0) === own, actor.mesh.GetMaterial(1) === taken]).toEqual([true, true]);
  });

  test("by both players of a split screen stays so until neither is behind it", async () => {
    const { engine, run, possessed, spawn } = await createWorld([BUSH]);
    const bush: any = engine.actorOf(1).components[0]; // eslint-disable-line @typescript-eslint/no-explicit-any
    const one = possessed(Character, fading);
    const two = spawn(Character, (made, camera) => (made.teleport(new Vec(0, 90, 0)), fading(made, camera)));
    engine.spawn(PlayerController).possess(two.actor);
    run(0.1);
    one.camera.Deactivate();
    expect(bush.parameters.CameraFade).toBe(0.25);
    two.camera.Deactivate();
    expect([bush.parameters.CameraFade, bush.OverrideMaterials.items.filter(Boolean).length]).toEqual([1, 0]);
  });
});

test("in a split screen, a cinematic for one player leaves the other's look alone", async () => {
  const { engine, player, run, possessed, spawn } = await createWorld();
  possessed();
  const second = engine.spawn(PlayerController);
  second.possess(spawn().actor);
  player.SetViewTargetWithBlend(engine.spawn(Actor));
  run(0.4, STICK, second);
  expect(second.PlayerCameraManager.view.rotation.y).toBeCloseTo(54.9, 1);
});

test("a gyro that turns behind the pause menu does not turn the view", async () => {
  const timeline = [
    { at: 0.1, timeScale: 0 },
    { at: 0.2, for: 0.3, gyro: [60, 20] },
    { at: 0.6, timeScale: 1 },
  ];
  expect((await play({ timeline })).at(-1).trace).toMatchObject({ yaw: 0, pitch: 0 });
});

test.each([
  [{ layer: "Shoulder" }, { release: "Shoulder" }],
  [{ mode: "Shoulder" }, { mode: null }],
])("after %j, a scenario's release takes its own blend", async (push, release) => {
  const timeline = [
    { at: 0, ...push, blend: 0.4 },
    { at: 0.5, ...release, blend: 0 },
  ];
  expect((await play({ timeline }))[30].trace.arm).toBe(300);
});

test("the rig is told how far the floor has carried the subject, by its travel and by its turning", async () => {
  const disc = { center: [0, 0, -50], size: [3000, 3000, 100], velocity: [120, 0, 60], spin: 30 };
  const run = await start({ level: { boxes: [disc] }, character: { location: [1000, 0, 0] } });
  for (let frame = 0; frame < 5; frame++) run.step(1 / 60);
  const before = new Vec().copy(run.character.location);
  const update = jest.spyOn(run.rig, "update");
  run.step(1 / 60);
  const { x, y } = run.character.location;
  const moved = [x - before.x, y - before.y, 0].map((cm) => expect.closeTo(cm, 3));
  expect(Object.values(update.mock.calls[0][0].groundMove)).toEqual(moved);
});

test("what a team's mode writes to the console goes to the error stream, and is no failure", async () => {
  const Talk = `exports.Talk = () => ({ update() { console.log("arm", 1); console.error({ a: 2 }); console.info("b"); } });`;
  const own = { ...scripts, modules: { ...scripts.modules, Talk }, modeModules: ["Talk"] };
  const scenario = { version: 2 as const, level: {}, duration: 1, timeline: [{ at: 0, mode: "Talk" }] };
  const written = jest.spyOn(console, "error").mockImplementation(() => {});
  const run = new Run(scenario, new Level([FLOOR]), own);
  run.step(1 / 60);
  expect([written.mock.calls.slice(0, 3), run.warnings]).toEqual([[["arm", 1], [{ a: 2 }], ["b"]], []]);
  written.mockRestore();
});
