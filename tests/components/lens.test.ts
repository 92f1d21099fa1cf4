import { halfHeightAt } from "../../Content/Camera/Math/Lens";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { CameraComponent } from "../../tools/host/ue/Components";
import { EngineShake } from "../../tools/host/ue/Modifiers";
import { createWorld } from "../support/world";

const KEEP_X = { bOverrideAspectRatioAxisConstraint: true, AspectRatioAxisConstraint: 1 };
const MAJOR = { bOverrideAspectRatioAxisConstraint: true, AspectRatioAxisConstraint: 2 };

/** A game's constraints: on its camera, the screen's aspect, and the local player's axis. */
const LENSES = [
  ["no constraint", {}, 32 / 9, 0],
  ["black bars at 2.39", { bConstrainAspectRatio: true, AspectRatio: 2.39 }, 16 / 9, 0],
  ["black bars at 1", { bConstrainAspectRatio: true, AspectRatio: 1 }, 32 / 9, 0],
  ["the width kept on a wide screen", KEEP_X, 32 / 9, 0],
  ["the width kept on a square one", KEEP_X, 1, 0],
  ["the width kept by the local player", {}, 1, 1],
  ["the longer axis kept on an upright screen", MAJOR, 9 / 16, 0],
  ["the height kept, of a square camera, on a wide screen", { AspectRatio: 1 }, 32 / 9, 0],
] as const;

async function withLens(constraints, aspect, axis, settings, boxes = []) {
  const world = await createWorld(boxes);
  const manager = Object.assign(world.player.PlayerCameraManager, { axisConstraint: axis });
  world.player.aspect = aspect;
  let lens;
  const { camera } = world.possessed(Character, (actor, made) => {
    lens = Object.assign(actor.addComponent(CameraComponent), constraints);
    made.LoadSettings(JSON.stringify({ version: 2, ...settings }));
  });
  return { world, manager, camera, lens };
}

describe.each(LENSES)("with %s", (_, constraints, aspect, axis) => {
  test("the constraints stay, the engine gets the field of view as it was set, and the rig knows the picture", async () => {
    const { world, manager, camera, lens } = await withLens(constraints, aspect, axis, { FieldOfView: 80 });
    for (const [name, value] of Object.entries(constraints)) expect(lens[name]).toBe(value);
    expect(world.view.fov).toBeCloseTo(80, 4);
    const { view, context } = camera.driver().rig;
    expect([context.aspect, halfHeightAt(view.fov)]).toEqual([
      manager.picture.aspect,
      expect.closeTo(manager.picture.halfHeight, 5),
    ]);
  });

  test.each([0, 40])("the near plane stays out of a wall, with a shake that widens it by %d degrees", async (fov) => {
    const wall = { center: [-150, 0, 300], size: [20, 2000, 600] };
    const { world, manager } = await withLens(constraints, aspect, axis, { ProbeSize: 1 }, [wall]);
    const shake = manager.addModifier(Object.assign(new EngineShake(manager), { fov }));
    shake.offset.copy(new Vec(-fov, 0, 0));
    world.run(0.5);
    const { halfHeight, aspect: shown } = manager.picture;
    const corner = world.engine.nearPlane * Math.hypot(1, halfHeight, halfHeight * shown);
    expect(world.view.location.x + 140).toBeGreaterThanOrEqual(corner);
    expect(world.engine.warnings).toEqual([]);
  });
});
