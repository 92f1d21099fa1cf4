import { halfHeightAt } from "../../Content/Camera/Math/Lens";
import { Vec } from "../../Content/Camera/Math/Vec";
import { ENGINE_FIELDS } from "../../Content/Camera/Settings/FieldTable";
import { Character } from "../../tools/host/ue/Character";
import { CameraComponent } from "../../tools/host/ue/Components";
import { EngineShake } from "../../tools/host/ue/Modifiers";
import { start } from "../support/play";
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

describe("a style's lens fields", () => {
  const styled = (changes, constraints = {}, aspect = 16 / 9, axis = 0) =>
    withLens(constraints, aspect, axis, { Styles: { Shot: changes } });
  const frames = (world, count, read) => Array.from({ length: count }, () => (world.run(1 / 60), read()));

  test("focus comes on at an aperture too small to blur, opens from there, and leaves the same way", async () => {
    const { world, manager, camera } = await styled([{ Set: "Aperture", Value: 1.4 }]);
    const read = () => [manager.postProcess.DepthOfFieldFstop, manager.postProcess.DepthOfFieldFocalDistance];
    const handle = camera.PushLayer("Shot", 0, 0.5);
    const coming = frames(world, 40, read);
    expect([coming[0][0], coming.at(-1)]).toEqual([32, [1.4, expect.closeTo(300)]]);
    camera.ReleaseHandle(handle);
    const leaving = frames(world, 40, read);
    expect([leaving.findLast(([, focus]) => focus > 0)[0], leaving.at(-1)]).toEqual([32, [4, 0]]);
  });

  test("a vignette grows from the game's own, and never lightens it", async () => {
    const { world, manager, camera } = await styled([{ Set: "Vignette", Value: 0.5 }]);
    camera.PushLayer("Shot", 0, 0.5);
    const seen = frames(world, 40, () => manager.postProcess.VignetteIntensity);
    expect([Math.min(...seen), seen[0], seen.at(-1)]).toEqual([seen[0], expect.closeTo(0.4), expect.closeTo(0.7)]);
  });

  test.each(LENSES)("an orthographic picture has its width with %s, until it ends", async (_, ...constraints) => {
    const { world, manager, camera, lens } = await styled([{ Set: "OrthoWidth", Value: 2000 }], ...constraints);
    for (const end of [(handle) => camera.ReleaseHandle(handle), () => camera.Deactivate()]) {
      const handle = camera.PushLayer("Shot", 0, 0.2);
      world.run(0.5);
      expect(manager.picture.orthoWidth).toBeCloseTo(2000);
      world.player.aspect *= 0.9;
      world.run(1 / 60);
      expect(manager.picture.orthoWidth).toBeCloseTo(2000);
      end(handle);
      world.run(0.5);
      expect([lens.ProjectionMode, lens.OrthoWidth]).toEqual([0, 1536]);
    }
  });

  test("they cost no crossing while they hold still, or once they have gone", async () => {
    const { world, camera } = await styled(ENGINE_FIELDS.map(({ style }) => ({ Set: style, Value: 1 })));
    const cost = () => (world.run(1), camera.crossings);
    const before = cost();
    const handle = camera.PushLayer("Shot", 0, 0.2);
    const during = cost();
    camera.ReleaseHandle(handle);
    expect([during, cost()]).toEqual([before, before]);
  });

  test("a trace has them as the engine does", async () => {
    const Shot = [
      { Set: "Aperture", Value: 2 },
      { Set: "FocusDistance", Value: 700 },
      { Set: "OrthoWidth", Value: 900 },
    ];
    const run = await start({ settings: { version: 2, Styles: { Shot }, Layers: ["Shot"] } });
    const { trace, wanted } = run.step(1 / 60);
    const { postProcess, picture } = run.player.controller.PlayerCameraManager;
    const sent = [postProcess.DepthOfFieldFstop, postProcess.DepthOfFieldFocalDistance, picture.orthoWidth];
    expect(sent).toEqual([2, 700, expect.closeTo(900)]);
    expect([trace.aperture, trace.focusDistance, trace.orthoWidth, wanted.orthoWidth]).toEqual([2, 700, 900, 900]);
  });
});
