import { nearCornerDistance } from "../../Content/Camera/Math/Lens";
import { Vec } from "../../Content/Camera/Math/Vec";
import { $ref } from "../../tools/host/ue/bridge";
import { EngineShake } from "../../tools/host/ue/Modifiers";
import { Actor } from "../../tools/host/ue/Objects";
import { Vector } from "../../tools/host/ue/Structs";
import { FLOOR, play } from "../support/play";
import { createWorld, near } from "../support/world";

/** Their faces are 30 cm behind the camera, to its left and above it. */
const CORNER = [
  { center: [-335, 0, 200], size: [10, 2000, 400] },
  { center: [0, -35, 300], size: [2000, 10, 300] },
  { center: [-300, 0, 195], size: [200, 2000, 10] },
];
const roomAt = ({ x, y, z }) => Math.min(x + 330, y + 30, 190 - z);

async function shaken(boxes, prepare?) {
  const world = await createWorld(boxes);
  const manager = world.player.PlayerCameraManager;
  const { camera } = world.possessed(undefined, prepare);
  world.run(1);
  return { ...world, camera, shake: manager.addModifier(new EngineShake(manager)) };
}

test.each([16 / 9, 32 / 9])("no shake takes the near plane into a corner, at aspect %f", async (aspect) => {
  const { view, run, shake, player } = await shaken(CORNER);
  player.aspect = aspect;
  run(1);
  for (let i = 0; i < 300; i++) {
    shake.offset.set(Math.sin(i * 1.1), Math.sin(i * 2.3), Math.sin(i * 3.7)).scale([5, 30, 120, 900][i % 4] / 2);
    shake.offset.x = Math.min(shake.offset.x, 50);
    shake.offset.z = Math.max(shake.offset.z, -5);
    shake.fov = [0, 10, 60][i % 3];
    run(1 / 60);
    expect(roomAt(view.location)).toBeGreaterThanOrEqual(nearCornerDistance(view.fov, aspect, 10));
  }
});

test("in the open a shake is left whole, and at a wall it keeps its part along the wall", async () => {
  const { view, run, shake } = await shaken([CORNER[0]]);
  shake.offset.set(20, 30, 40);
  shake.fov = 10;
  run(1 / 60);
  expect([view.location, view.fov]).toEqual([near(-280, 30, 200), 100]);
  shake.offset.set(-200, 30, 40);
  run(1 / 60);
  expect([view.location.y, view.location.z]).toEqual([expect.closeTo(30), expect.closeTo(200)]);
  expect(view.location.x).toBeCloseTo(-312, -0.5);
});

test("a frame without one costs no sweep and no crossing, and none moves the aim ray", async () => {
  const { engine, run, shake, camera } = await shaken(CORNER);
  const frame = () => {
    const [before, origin, direction] = [engine.sweepCount, $ref(new Vector()), $ref(new Vector())];
    run(0.5);
    camera.GetAimRay(origin, direction);
    return { sweeps: engine.sweepCount - before, ray: [origin[0].vec, direction[0].vec] };
  };
  const events = jest.spyOn(camera.GetOwner().controller.PlayerCameraManager.modifiers.at(-1).OnModified, "Broadcast");
  const still = frame();
  expect(events).not.toHaveBeenCalled();
  shake.offset.set(0, 10, 0);
  const moved = frame();
  expect(moved.ray).toEqual(still.ray);
  expect(moved.sweeps - still.sweeps).toBeCloseTo(30, -1);
});

test("with DoCollisionTest off, and on a cinematic's camera, it is left alone", async () => {
  const { view, run, shake, camera, player, engine } = await shaken(CORNER);
  shake.offset.set(-100, 0, 0);
  player.SetViewTargetWithBlend(engine.spawn(Actor, (shot) => shot.location.set(-300, 0, 160)));
  run(1 / 60);
  expect(view.location.x).toBeCloseTo(-400);
  camera.CameraSettings.DoCollisionTest = false;
  player.SetViewTargetWithBlend(camera.GetOwner());
  run(1 / 60);
  expect(view.location.x).toBeCloseTo(-400);
});

test("it is kept out of solids after a shift of the origin too", async () => {
  const { view, run, shake, engine } = await shaken(CORNER);
  engine.origin.add(new Vec(5000, 0, 0));
  shake.offset.set(-100, 0, 0);
  run(1 / 60);
  expect(view.location.x).toBeCloseTo(-314, 0);
});

test("a scenario's engineShake is in the trace's camera for as long as it is held", async () => {
  const timeline = [{ at: 0.1, for: 0.1, engineShake: [0, 25, -500] }];
  const samples = await play({ level: { boxes: [FLOOR] }, fps: 10, duration: 0.3, timeline });
  expect(samples.map(({ trace }) => trace.camera.map(Math.round))).toEqual([
    [-300, 0, 160],
    [-300, 25, 16],
    [-300, 0, 160],
  ]);
});
