import { Vec } from "../../Content/Camera/Math/Vec";
import { runAs } from "../../tools/host/ue/bridge";
import { Character } from "../../tools/host/ue/Character";
import { CameraComponent } from "../../tools/host/ue/Components";
import { PlayerController } from "../../tools/host/ue/Controllers";
import { Actor, TriggerBox, UObject } from "../../tools/host/ue/Objects";
import { createWorld, near, STICK } from "../support/world";

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => expect(world.engine.warnings).toEqual([]));

const LENS = ["bAbsoluteLocation", "bAbsoluteRotation", "bAbsoluteScale", "bUsePawnControlRotation", "FieldOfView"];
const ASPECT = ["AspectRatio", "bConstrainAspectRatio", "bOverrideAspectRatioAxisConstraint"];

describe.each([
  ["unpossessed", () => world.player.unpossess()],
  ["deactivated", (camera) => camera.Deactivate()],
  ["destroyed", (camera) => camera.K2_DestroyComponent()],
])("%s", (_, stop) => {
  test("it puts back all that it took from the template's character and its player", () => {
    let arm, lens, other;
    const { input, PlayerCameraManager: manager } = world.player;
    const { actor, camera } = world.spawn(Character, (made, camera) => {
      ({ arm, lens } = world.addTemplateParts(made));
      other = made.addComponent(CameraComponent);
      Object.assign(lens, { FieldOfView: 70, AspectRatio: 2, bConstrainAspectRatio: true });
      Object.assign(lens, { bUsePawnControlRotation: true });
      lens.location.set(-400, 0, 50);
      camera.CameraSettings.TargetArmLength = 0;
    });
    const state = () => ({
      lens: [...LENS, ...ASPECT, "AspectRatioAxisConstraint", "isActive"].map((name) => lens[name]),
      place: [{ ...lens.location }, { ...lens.rotation }],
      rest: [arm.bDoCollisionTest, arm.tickEnabled, other.isActive, input.contexts.size, manager.modifiers.length],
      mesh: [actor.mesh.bOwnerNoSee, actor.mesh.bCastHiddenShadow],
    });
    const before = state();
    world.player.possess(actor);
    camera.PushCameraMode("FreeFly", 0, 0);
    world.run(0.2, STICK);
    expect(state().lens).toEqual([true, true, false, false, 90, 2, true, false, 1, true]);
    expect([state().rest, state().mesh]).toEqual([
      [false, false, false, 3, 2],
      [true, true],
    ]);
    stop(camera);
    world.run(1 / 60);
    expect(state()).toEqual(before);
  });

  test("a camera that it added no longer holds the view in the world", () => {
    const { actor, camera } = world.possessed();
    stop(camera);
    world.run(1 / 60);
    expect(actor.components.filter((part) => part instanceof CameraComponent && part.isActive)).toEqual([]);
  });
});

test("deactivated it stays out of a cut and a restart, and activated it serves again", () => {
  const { actor, camera } = world.possessed();
  camera.Deactivate();
  camera.CutCamera();
  world.player.possess(actor);
  expect([world.player.input.contexts.size, camera.ViewCamera]).toEqual([0, undefined]);
  camera.Activate();
  world.run(0.4, STICK);
  expect(world.view.location.distanceTo(new Vec(0, 0, 160))).toBeCloseTo(300);
  expect(world.view.rotation.y).toBeGreaterThan(50);
});

test("possessed again by the same player, it starts afresh and can give back again", () => {
  const { actor, camera } = world.possessed();
  world.player.unpossess();
  world.run(1 / 60);
  actor.yaw = 90;
  world.player.possess(actor);
  world.run(1 / 60);
  expect(world.view.location).toEqual(near(0, -300, 160));
  expect(camera.KeptObjects.items.includes(world.player)).toBe(true);
  camera.Deactivate();
  expect([world.player.input.contexts.size, camera.KeptObjects.items.filter(Boolean).length]).toEqual([0, 0]);
});

describe("a pawn that is viewed and not possessed", () => {
  test("as a death camera, keeps its view without a cut, follows the body and takes look input", () => {
    const { actor } = world.possessed();
    world.run(0.4, STICK);
    world.run(1);
    const { cuts } = world.player.PlayerCameraManager;
    world.player.unpossess();
    world.player.SetViewTargetWithBlend(actor);
    actor.teleport(new Vec(0, 50, 0));
    world.run(0.2, STICK);
    world.run(1);
    expect(world.view.location).toEqual(near(0, -250, 160));
    expect(world.player.PlayerCameraManager.cuts).toBe(cuts);
  });

  test("in a blend before Possess, is ready from behind, and leaves the keys to the pawn that is possessed", () => {
    world.possessed();
    const next = world.spawn(Character, (made) => (made.teleport(new Vec(0, 2000, 0)), (made.yaw = 90)));
    world.player.SetViewTargetWithBlend(next.actor, 0.09);
    world.run(0.1);
    expect(next.camera.ViewCamera.location).toEqual(near(0, 1700, 160));
    expect([world.player.input.contexts.size, world.player.rotation.y]).toEqual([1, 0]);
    world.player.possess(next.actor);
    world.run(0.4, STICK);
    expect(world.view.rotation.y).toBeCloseTo(90 + 54.900331, 5);
    expect(world.player.input.contexts.size).toBe(1);
  });

  test("watched from another pawn, turns once with that pawn's look, and steers when that pawn has gone", () => {
    const own = world.possessed();
    const other = world.spawn(Character, (made) => made.teleport(new Vec(0, 2000, 0)));
    world.player.SetViewTargetWithBlend(other.actor);
    world.run(0.1);
    world.run(0.4, STICK);
    world.run(1);
    expect(world.view.rotation.y).toBeCloseTo(60, 2);
    world.engine.destroy(own.actor);
    world.run(1 / 60);
    world.run(0.2, STICK);
    world.run(1);
    expect(world.view.rotation.y).toBeCloseTo(90, 2);
  });

  test("gives up the keys when its player possesses another, and takes the new rotation when possessed itself", () => {
    const { actor } = world.spawn(Character, (made) => made.teleport(new Vec(0, 2000, 0)));
    world.player.SetViewTargetWithBlend(actor);
    world.run(0.4, STICK);
    world.possessed();
    world.run(1 / 60);
    expect([world.player.input.contexts.size, world.player.lookFilters.length]).toEqual([1, 1]);
    actor.yaw = 180;
    world.player.possess(actor);
    world.run(1 / 60);
    expect(world.view.location).toEqual(near(300, 2000, 160));
  });
});

test("a pawn that passes to another player takes its keys along", () => {
  const { actor } = world.possessed(world.blueprint("BP_MainCharacter"));
  const second = world.engine.spawn(PlayerController);
  second.possess(actor);
  world.run(1 / 60);
  expect([world.player.input.contexts.size, second.input.contexts.size]).toEqual([0, 2]);
});

/** The engine objects that script's own fields lead to. Puerts never collects them, nor their outers. */
function keptBy(holder, seen = new Set()) {
  if (typeof holder !== "object" || holder === null || seen.has(holder)) return [];
  seen.add(holder);
  const values = holder instanceof Map || holder instanceof Set ? [...holder].flat() : Object.values(holder);
  return values.flatMap((value) => (value instanceof UObject ? [value] : keptBy(value, seen)));
}

test("script keeps nothing that would keep a destroyed pawn, even after a call that comes too late", () => {
  const { actor, camera } = world.possessed(world.blueprint("BP_MainCharacter"));
  const [filter] = world.player.lookFilters;
  const delegates = [actor.ReceiveRestartedDelegate, camera.OnComponentDeactivated, filter.OnLook];
  const parts = [actor, ...actor.components];
  camera.ProcessLookInput({ X: 1, Y: 0 }, 0.016);
  const trigger = world.engine.spawn(TriggerBox, (made) => made.halfSize.set(500, 500, 500));
  trigger.fire = (event) => event === "ReceiveActorEndOverlap" && runAs(true, () => camera.CutCamera());
  world.player.SetViewTargetWithBlend(actor);
  world.engine.destroy(actor);
  expect(world.player.input.contexts.size).toBe(0);

  const native = new Set([...Object.keys(world.engine.spawn(Character)), ...Object.keys(new CameraComponent())]);
  // This field stands for the plugin's C++, whose pointers are weak.
  native.add("moveWatch");
  const scripted = parts.filter((part) => part.reflectedMethods);
  const kept = keptBy(scripted.map((part) => Object.entries(part).filter(([name]) => !native.has(name))));
  const outers = (object) => (object ? [object, ...outers(object.outer)] : []);
  expect(kept.length).toBeGreaterThan(0);
  expect(kept.flatMap(outers).filter((object) => parts.includes(object)).length).toBe(0);
  expect(delegates.map(({ handlers }) => handlers.size)).toEqual([0, 0, 0]);
});

test("the player's preferences can be saved after EndPlay, and hold when play begins again", () => {
  const { camera } = world.possessed();
  camera.SetPreferenceNumber("FieldOfView", 100);
  camera.fire("ReceiveEndPlay", 0);
  expect(JSON.parse(camera.GetPreferences()).FieldOfView).toBe(100);
  camera.fire("ReceiveBeginPlay");
  world.run(0.1);
  expect(world.view.fov).toBe(100);
});

test("what it borrows is let go again, however often", () => {
  const { actor, camera } = world.possessed();
  const others = [1, 2].map(() => world.engine.spawn(Actor, (made) => made.location.set(100, 0, 100)));
  const round = () => {
    for (const other of others) {
      camera.SetSubject(other);
      camera.SetNamedTarget("Other", other);
      camera.ReleaseHandle(camera.PushCameraRail(other));
      world.run(1 / 60);
    }
    world.player.unpossess();
    world.run(1 / 60);
    world.player.possess(actor);
    return camera.KeptObjects.items.length;
  };
  round();
  expect(round()).toBe(round());
});

test("the sample character walks on after a Details edit in play has reset its variables", () => {
  const { actor } = world.possessed(world.blueprint("BP_MainCharacter"));
  world.engine.rerunConstruction(actor);
  world.run(0.5, { W: [1] });
  expect(actor.location.x).toBeCloseTo(300);
  expect(world.view.location).toEqual(near(0, 0, 160));
});

test("the log tells of the spring arm once, however often the camera is taken", () => {
  const { camera } = world.possessed(Character, world.addTemplateParts);
  camera.Deactivate();
  camera.Activate();
  world.run(1 / 60);
  expect(world.engine.log).toHaveLength(1);
});

test("when the game destroys the camera on the spring arm, the arm is its own again and the view goes on", () => {
  let parts;
  world.possessed(Character, (made) => (parts = world.addTemplateParts(made)));
  parts.lens.K2_DestroyComponent();
  world.run(1 / 60);
  expect([parts.arm.tickEnabled, parts.arm.bDoCollisionTest]).toEqual([true, true]);
  expect(world.view.location).toEqual(near(-300, 0, 160));
});

test("what the game names while the camera is off is kept when it comes on again", () => {
  const { camera } = world.possessed();
  const cart = world.engine.spawn(Actor, (made) => made.location.set(0, 600, 200));
  camera.Deactivate();
  for (const name of ["A", "B", "C"]) camera.SetNamedTarget(name, cart);
  camera.SetSubject(cart, "", 0);
  camera.Activate();
  world.run(1 / 60);
  expect([world.view.location, world.player.lookFilters.length]).toEqual([near(-300, 600, 200), 1]);
});

test("when play begins again, nothing that it held before is taken for what it holds now", () => {
  const { actor, camera } = world.possessed();
  camera.SetNamedTarget("Old", world.engine.spawn(Actor));
  camera.fire("ReceiveEndPlay", 0);
  camera.fire("ReceiveBeginPlay");
  actor.teleport(new Vec(0, 50, 0));
  world.run(0.1);
  expect(world.view.location).toEqual(near(-300, 50, 160));
  camera.Deactivate();
  expect([world.player.input.contexts.size, camera.KeptObjects.items.filter(Boolean).length]).toEqual([0, 0]);
});

test("a spectator who goes from pawn to pawn leaves the look with the pawn that is possessed", () => {
  world.possessed();
  const managed = () => [world.player.input.contexts.size, world.player.lookFilters.length];
  for (const y of [1000, 2000]) {
    const { actor, camera } = world.spawn(Character, (made) => made.teleport(new Vec(0, y, 0)));
    world.player.SetViewTargetWithBlend(actor);
    world.run(0.05);
    camera.CameraSettings.FieldOfView = 80;
    world.run(0.05);
    expect(managed()).toEqual([1, 1]);
  }
});

test("a flying camera outlives its controller", () => {
  const { actor, camera } = world.possessed();
  camera.PushCameraMode("FreeFly", 0, 0);
  world.run(1 / 60);
  world.engine.destroy(world.player);
  world.run(1 / 60);
  const next = world.engine.spawn(PlayerController);
  next.possess(actor);
  world.run(0.25, { E: [1] }, next);
  expect(next.PlayerCameraManager.view.location.z).toBeGreaterThan(300);
});
