import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { MeshComponent } from "../../tools/host/ue/Components";
import { Actor } from "../../tools/host/ue/Objects";
import { Pawn } from "../../tools/host/ue/Pawns";
import { Rotator } from "../../tools/host/ue/Structs";
import { Sequencer } from "../../tools/sim/Sequencer";
import { play } from "../support/play";
import { createWorld, near, STICK } from "../support/world";

const SHOT = { location: [500, 0, 160], look: [170, -20] } as const;
const traceOf = async (scenario) => (await play({ version: 2, duration: 4, ...scenario })).map(({ trace }) => trace);
const cutsOf = (trace) => trace.filter(({ cut, t }) => cut && t > 0.1).map(({ t }) => Math.floor(t * 10) / 10);

describe.each([0, 1])("a cinematic that gives the view back over %d s", (blend) => {
  test.each([
    ["AsBefore", 30, -10],
    ["AsLastShot", 170, -20],
    ["FromBehind", 90, 0],
  ])("leaves the player looking %s, whatever they did with the look", async (LookAfterCinematic, yaw, pitch) => {
    const trace = await traceOf({
      character: { yaw: 90, look: [30, -10] },
      settings: { LookAfterCinematic },
      timeline: [
        { at: 0.5, cinematic: SHOT, blend: blend / 2 },
        { at: 0.6, for: 1, stick: [1, 1], mouse: [50, 0], touch: [100, 0], gyro: [20, 5], zoom: 3 },
        { at: 2, cinematic: null, blend },
      ],
    });
    expect(trace[100]).toMatchObject({ camera: SHOT.location, yaw: 170 });
    for (const line of trace.filter(({ t }) => t > 2.01 + blend))
      expect(line).toMatchObject({ yaw: expect.closeTo(yaw), pitch: expect.closeTo(pitch), arm: expect.closeTo(300) });
    expect(cutsOf(trace)).toEqual(blend ? [] : [0.5, 2]);
  });

  test("comes back to a camera with no lag left from the cinematic's own moves", async () => {
    const trace = await traceOf({
      settings: { Styles: { Slow: [{ Set: "Lag", Value: 1 }] }, Layers: ["Slow"] },
      timeline: [
        { at: 0.5, cinematic: SHOT },
        { at: 1, for: 0.9, move: [1, 0] },
        { at: 2, cinematic: null, blend },
      ],
    });
    expect(trace[120].wanted[1]).toBeCloseTo(trace[120].character[1]);
  });
});

test("skipped while it is blending in, the view jumps back, and the engine is told", async () => {
  const timeline = [
    { at: 0.5, cinematic: SHOT, blend: 2 },
    { at: 1.5, cinematic: null, blend: 1 },
  ];
  const trace = await traceOf({ timeline });
  expect([trace[89].camera[0], trace[90].camera[0]]).toEqual([expect.closeTo(100), -300]);
  expect(cutsOf(trace)).toEqual([1.5]);
});

describe("in a game", () => {
  let world, sequencer;
  beforeEach(async () => {
    world = await createWorld();
    sequencer = new Sequencer(world.player);
  });
  afterEach(() => expect(world.engine.warnings).toEqual([]));

  test("a return from a timer, after the camera's tick, is right and is a cut in that same frame", () => {
    const { camera } = world.possessed();
    camera.CameraSettings.LookAfterCinematic = 1;
    sequencer.show({ location: [0, 500, 200], look: [90, 0] });
    world.run(0.1);
    const { cuts } = world.player.PlayerCameraManager;
    world.engine.timers.push(() => sequencer.end());
    world.run(1 / 60);
    expect([world.view.location, world.view.rotation]).toEqual([near(0, -300, 160), near(0, 90, 0)]);
    expect(world.player.PlayerCameraManager.cuts).toBe(cuts + 1);
  });

  test("a rotation that the game sets meanwhile is kept, and its own look input and hand calls are not", () => {
    const { camera } = world.possessed(Character, (_, made) => (made.BindLookInput = false));
    sequencer.show(SHOT);
    world.player.SetControlRotation(Rotator.of(0, 45));
    world.player.handlers.push(() => {
      world.player.rotationInput.y += 1;
      camera.ProcessLookInput({ X: 5, Y: 0 }, 0.016);
      camera.AddZoom(1);
    });
    world.run(0.5);
    world.player.handlers.length = 0;
    sequencer.end();
    world.run(0.5);
    expect(world.view.location).toEqual(near(-212.13, -212.13, 160));
  });

  test("being possessed is no return, though the view comes to the pawn only after its restart", () => {
    const { actor } = world.spawn(Character, (made, camera) => {
      made.yaw = 90;
      camera.CameraSettings.LookAfterCinematic = 1;
    });
    sequencer.show(SHOT);
    world.run(0.1);
    world.player.possess(actor);
    world.player.SetViewTargetWithBlend(actor);
    world.run(1 / 60);
    expect(world.view.rotation).toEqual(near(0, 90, 0));
  });

  test.each([0.2, 1])("in first person, over %d s each way, the body goes and comes by the real view", (blend) => {
    const { actor, camera } = world.possessed();
    const sword = world.engine.spawn(Actor, (made) => (made.attachParent = actor)).addComponent(MeshComponent);
    camera.PushCameraMode("FirstPerson", 0, 0);
    world.run(0.1);
    for (const start of [() => sequencer.show(SHOT, blend), () => sequencer.end(blend)]) {
      start();
      for (let frame = 0; frame < 70; frame++) {
        world.run(1 / 60);
        const { x } = world.view.location;
        if (Math.abs(x - 84) < 2) continue;
        const seen = [actor.mesh, sword].map((mesh) => world.player.sees(mesh).mesh);
        expect([x, seen]).toEqual([x, [x > 84, x > 84]]);
      }
    }
  });

  test.each([
    ["without Jib", () => world.engine.spawn(Pawn)],
    ["with Jib", () => world.spawn().actor],
  ])("viewing a Jib pawn, and looking around it, leaves the player's own pawn %s as it was", (_, spawnOwn) => {
    const own = Object.assign(spawnOwn(), { bUseControllerRotationYaw: true });
    world.player.possess(own);
    world.run(0.1);
    const { actor } = world.spawn(Character, (made) => (made.teleport(new Vec(3000, 0, 0)), made.face(120)));
    world.player.SetViewTargetWithBlend(actor, 0.2);
    world.run(0.3);
    world.run(0.4, STICK);
    world.run(1);
    expect([world.view.rotation.y, own.yaw]).toEqual([expect.closeTo(180), 0]);
    world.player.SetViewTargetWithBlend(own);
    world.run(0.1);
    expect([world.view.rotation.y, own.yaw]).toEqual([0, 0]);
  });
});
