import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { $ref } from "../../tools/host/ue/bridge";
import { Character } from "../../tools/host/ue/Character";
import { SplineComponent } from "../../tools/host/ue/Components";
import { JibBridge } from "../../tools/host/ue/JibBridge";
import { Actor } from "../../tools/host/ue/Objects";
import { Pawn } from "../../tools/host/ue/Pawns";
import { Rotator, TArray, Vector } from "../../tools/host/ue/Structs";
import { createWorld, near, STICK } from "../support/world";

/** A layer that shows a test what modes are told. */
const SPY = {
  Spy: "exports.seen = {}; exports.Spy = () => ({ update(_, context) { exports.seen.context = context; } });",
};

let world;
const create = async (boxes = []) => (world = await createWorld(boxes, SPY));
beforeEach(() => create());
afterEach(() => expect(world.engine.warnings).toEqual([]));

function spied(type?, prepare = (actor) => actor) {
  const made = world.possessed(type, (actor, camera) => (prepare(actor), (camera.ModeModules.items = ["Spy"])));
  const handle = made.camera.PushLayer("Spy");
  world.run(1 / 60);
  return { ...made, handle, context: () => world.engine.vm.require("Spy", "").seen.context };
}

const thing = (x, y, z, prepare = (actor) => actor) =>
  world.engine.spawn(Actor, (made) => (made.location.set(x, y, z), prepare(made)));

const cuts = () => world.player.PlayerCameraManager.cuts;

describe("another subject", () => {
  test("is blended to, is not in the arm's way, and hands back when it is destroyed", () => {
    const { actor, camera } = world.possessed();
    const cart = thing(0, 600, 200, (made) => made.extent.set(200, 100, 100));
    const before = cuts();
    camera.SetSubject(cart);
    world.run(0.2);
    expect(world.view.location.y).toBeGreaterThan(10);
    expect(world.view.location.y).toBeLessThan(590);
    world.run(2);
    expect([camera.GetSubject() === cart, world.view.location]).toEqual([true, near(-300, 600, 200)]);
    world.engine.destroy(cart);
    world.run(2);
    expect([camera.GetSubject() === actor, world.view.location, cuts()]).toEqual([true, near(-300, 0, 160), before]);
  });

  test("blocks again once it is no longer the subject", () => {
    const { camera } = world.possessed();
    camera.SetSubject(
      thing(-200, 0, 200, (made) => made.extent.set(10, 300, 200)),
      "",
      0,
    );
    world.run(0.5);
    camera.SetSubject(undefined, "", 0);
    world.run(1 / 60);
    expect(world.view.location.x).toBeGreaterThan(-190);
  });

  test("at a socket, with a blend time of 0, is one cut however often it is asked for", () => {
    const { camera } = world.possessed();
    const crane = thing(0, 600, 200, (made) => (made.sockets.hook = new Vec(50, 0, 100)));
    const before = cuts();
    for (let frame = 0; frame < 3; frame++) {
      camera.SetSubject(crane, "Hook", 0);
      world.run(1 / 60);
    }
    expect([world.view.location, cuts()]).toEqual([near(-250, 600, 300), before + 1]);
    expect(camera.fire("GetDebugText")).toContain("Subject: Actor (Hook)");
  });

  test("a socket that is not there is named once, and the eyes are followed", () => {
    const { actor, camera } = world.possessed();
    camera.SetSubject(actor, "Tail", 0);
    world.run(0.2);
    expect(world.view.location).toEqual(near(-300, 0, 160));
    expect(world.engine.warnings.splice(0)).toEqual([expect.stringContaining('no socket or bone "Tail"')]);
  });
});

test("named targets have a place, velocity, facing and size, until they are removed or destroyed", () => {
  const { camera, context } = spied();
  const boss = thing(
    900,
    0,
    200,
    (made) => (made.extent.set(80, 120, 200), made.drift.set(0, 60, 0), (made.yaw = 135)),
  );
  const minion = thing(500, 0, 50);
  camera.SetNamedTarget("Boss", minion);
  camera.SetNamedTarget("BOSS", boss);
  camera.SetNamedTarget("Minion", minion);
  world.run(0.5);
  expect(context().target("boss")).toMatchObject({
    name: "Boss",
    position: near(900, 30, 200),
    velocity: near(0, 60, 0),
    facing: expect.closeTo(135),
    radius: 120,
    halfHeight: 200,
  });
  camera.SetNamedTarget("boss", undefined);
  world.run(1 / 60);
  expect(context().targets.map(({ name }) => name)).toEqual(["Minion"]);
  world.engine.destroy(minion);
  world.run(1 / 60);
  expect(context().targets).toEqual([]);
});

test.each(["PushCameraModeWithTargets", "PushLayerWithTargets"])("%s shows a mode only those named", (push) => {
  const { camera, context, handle } = spied();
  camera.ReleaseHandle(handle, 0);
  for (const name of ["A", "B"]) camera.SetNamedTarget(name, thing(500, 0, 50));
  camera[push]("Spy", new TArray(["B"]));
  world.run(0.1);
  expect(context().targets.map(({ name }) => name)).toEqual(["B"]);
});

test("modes are told of the lock-on target's size, and of the game's parameters", () => {
  const { camera, context } = spied();
  camera.SetTarget(thing(900, 0, 200, (made) => made.extent.set(80, 80, 200)));
  camera.SetParameter("Danger", 0.5);
  world.run(1 / 60);
  expect(context().controls).toMatchObject({ targetRadius: 80, targetHalfHeight: 200 });
  expect(context().parameter("Danger")).toBe(0.5);
});

describe("any body", () => {
  test("heights scale with a character, standing and crouched", () => {
    const { actor, context } = spied(Character, (made) => made.setScale(0.25));
    expect(context().subject).toMatchObject({ scale: 0.25, radius: 10.5, halfHeight: 24, standingHalfHeight: 24 });
    expect([context().subject.pivot.z, context().subject.movementMode]).toEqual([expect.closeTo(40, 1), "Walking"]);
    actor.Crouch();
    world.run(1);
    expect([context().subject.pivot.z, context().subject.crouched]).toEqual([expect.closeTo(32, 1), true]);
  });

  test("a pawn that is no Character has its bounds, and knows when it is on the ground", () => {
    const { actor, context } = spied(Pawn, (made) => (made.location.set(0, 0, 60), made.extent.set(200, 90, 60)));
    expect(context().subject).toMatchObject({ radius: 60, halfHeight: 60, grounded: true, movementMode: "Walking" });
    actor.location.z = 150;
    world.run(1 / 60);
    expect(context().subject).toMatchObject({ grounded: false, movementMode: "Falling" });
  });

  test("such a pawn that is sunk in a solid stands level", () => {
    thing(0, 0, 200, (made) => made.extent.set(20, 500, 200));
    const { context } = spied(Pawn, (made) => (made.location.set(15, 0, 200), made.extent.set(60, 60, 60)));
    expect(context().subject.groundNormal).toEqual(near(0, 0, 1));
  });

  test("an actor that is no pawn neither walks nor falls", () => {
    const { camera, context } = spied();
    camera.SetSubject(thing(0, 0, 500), "", 0);
    world.run(1 / 60);
    expect(context().subject.movementMode).toBe("Other");
  });

  test("such a pawn knows the slope under it", async () => {
    await create([{ center: [0, 0, 300], size: [900, 900, 20], rotation: [20, 0, 0] }]);
    const { actor, context } = spied(Pawn, (made) => (made.location.set(0, 0, 375), made.extent.set(60, 60, 60)));
    expect(context().subject.groundNormal).toEqual(near(-0.34, 0, 0.94));
    actor.location.z += 200;
    world.run(1 / 60);
    expect(context().subject.groundNormal).toEqual(near(0, 0, 1));
  });

  test("a body whose middle is above its location keeps its eyes, and eyes off its axis are the pivot", async () => {
    await create([]);
    const { actor, context } = spied(Pawn, (made) => {
      made.location.set(0, 0, 500);
      made.extent.set(200, 80, 60);
      made.bodyOffset.set(30, 0, 50);
    });
    const body = { location: near(0, 0, 550), radius: 60, halfHeight: 60 };
    expect(context().subject).toMatchObject({ ...body, pivot: near(0, 0, 564) });
    actor.eyeOffset = new Vec(20, -40, 90);
    world.run(1);
    expect(context().subject).toMatchObject({ ...body, pivot: near(20, -40, 590) });
  });

  test.each([
    ["walks is on the slope below it", 1, 375, { grounded: true, groundNormal: near(-0.34, 0, 0.94) }],
    ["walks is on the ground, though over a gap", 1, 900, { grounded: true, groundNormal: near(0, 0, 1) }],
    ["flies is in the air, however low", 5, 375, { grounded: false, groundNormal: near(0, 0, 1) }],
  ])("such a pawn whose movement says that it %s", async (_, mode, z, told) => {
    await create([{ center: [0, 0, 300], size: [900, 900, 20], rotation: [20, 0, 0] }]);
    // The host's pawns have no movement component, so its answer is put into the Movement parameter here.
    const read = JibBridge.ReadSubject;
    jest.spyOn(JibBridge, "ReadSubject").mockImplementation((camera, subject, socket, ...outs) => {
      const floor = read.call(JibBridge, camera, subject, socket, ...outs);
      outs.at(-10)[0] = mode;
      return floor;
    });
    const { context } = spied(Pawn, (made) => (made.location.set(0, 0, z), made.extent.set(60, 60, 60)));
    jest.restoreAllMocks();
    expect(context().subject).toMatchObject(told);
  });

  test("on a platform that has long been turning, the game may still turn such a pawn's view", async () => {
    await create([{ center: [0, 0, 50], size: [900, 900, 100], spin: 30 }]);
    world.run(2);
    world.possessed(Pawn, (made) => (made.location.set(0, 0, 160), made.extent.set(60, 60, 60)));
    world.player.handlers.push(() => (world.player.rotationInput.y = 1));
    world.run(1);
    expect(world.view.rotation.y).toBeCloseTo(30.5 + 60, 3);
  });

  test("on a turning lift, such a pawn's view turns and rises without trailing", async () => {
    await create([{ center: [0, 0, 50], size: [900, 900, 100], spin: 30, velocity: [0, 0, 100] }]);
    world.possessed(Pawn, (made) => (made.location.set(0, 0, 160), made.extent.set(60, 60, 60), (made.drift.z = 100)));
    const yaw = world.view.rotation.y;
    world.run(1);
    expect(world.view.rotation.y - yaw).toBeCloseTo(30, 3);
    expect(world.view.location.z).toBeCloseTo(160 + 64 + (100 * 61) / 60, 1);
  });
});

describe("any up", () => {
  const WALL = { center: [550, 0, 2000], size: [100, 9000, 4000] };
  const CEILING = { center: [0, 0, 1050], size: [9000, 9000, 100] };
  const standOn = (feet, up) => (made) => (made.setUp(up), made.teleport(feet));
  const axesOf = ({ x, y, z }) => new Axes().set(y, x, z);

  test.each([
    ["a wall", WALL, new Vec(500, 0, 2000), new Vec(-1, 0, 0)],
    ["a ceiling", CEILING, new Vec(0, 0, 1000), new Vec(0, 0, -1)],
  ])(
    "on %s the view stands upright, the controller looks its way, and the keys move by it",
    async (_, box, feet, up) => {
      await create([box]);
      const { actor, camera } = world.possessed(world.blueprint("BP_MainCharacter"), standOn(feet, up));
      const start = axesOf(world.view.rotation);
      expect([start.up, start.front]).toEqual([near(up.x, up.y, up.z), near(...Object.values(actor.axes.front))]);
      world.run(0.6, STICK);
      world.run(1);
      const { front, right } = axesOf(world.view.rotation);
      expect(front.dot(start.right)).toBeCloseTo(1, 3);
      expect(axesOf(world.player.rotation).front.dot(front)).toBeCloseTo(1, 4);
      expect(axesOf(world.player.rotation).right.dot(right)).toBeCloseTo(1, 4);
      expect(axesOf(camera.GetCameraRotation().vec).right.dot(right)).toBeCloseTo(1, 4);
      expect(camera.GetLookAtLocation().vec.subtract(world.view.location).normalize().dot(front)).toBeCloseTo(1, 3);
      const from = new Vec().copy(actor.location);
      world.run(0.5, { W: [1] });
      expect(camera.GetAimOffset().vec).toEqual(near(0, 0, 0));
      world.run(0.25, { D: [1] });
      const moved = new Vec().copy(actor.location).subtract(from);
      expect([moved.dot(front), moved.dot(right)]).toEqual([expect.closeTo(300, 0), expect.closeTo(150, 0)]);
      expect(camera.GetSubjectDistance()).toBeCloseTo(258, 0);
    },
  );

  test("a control rotation set by the game is the world's", async () => {
    await create([CEILING]);
    world.possessed(Character, standOn(new Vec(0, 0, 1000), new Vec(0, 0, -1)));
    world.player.SetControlRotation(Rotator.of(-20, 70, 0));
    world.run(0.1);
    expect(axesOf(world.view.rotation).front.dot(new Axes().set(70, -20).front)).toBeCloseTo(1, 5);
  });

  test.each([
    ["under", new Vec(0, 0, 1000), new Vec(0, 0, -1)],
    ["on", new Vec(0, 0, 1100), new Vec(0, 0, 1)],
  ])("%s a turning platform the view turns with it, once", async (_, feet, up) => {
    await create([{ ...CEILING, spin: 30 }]);
    world.possessed(Character, standOn(feet, up));
    world.run(0.1);
    const yaw = world.view.rotation.y;
    world.run(1);
    expect(world.view.rotation.y - yaw).toBeCloseTo(30, 2);
  });
});

describe("rails and the world's origin", () => {
  test("a rail moves and turns with its actor, and stays where that was destroyed", () => {
    const { camera } = world.possessed();
    const ship = thing(0, 1000, 300, (made) => (made.yaw = 90));
    ship.addComponent(SplineComponent).points = [
      [-500, 1000, 300],
      [500, 1000, 300],
    ];
    camera.PushCameraRail(ship, 0.1, 0, 0);
    world.run(0.5);
    expect(world.view.location).toEqual(near(500, 1000, 300));
    ship.location.z = 400;
    ship.yaw = 180;
    world.run(0.5);
    expect(world.view.location).toEqual(near(0, 1500, 400));
    world.engine.destroy(ship);
    world.engine.origin.set(5000, 0, 0);
    world.run(0.5);
    expect(world.view.location).toEqual(near(0, 1500, 400));
  });

  test.each([
    ["the arm", () => {}],
    ["a rail on an actor", (camera) => camera.PushCameraRail(thing(500, 500, 400), 0, 0, 0)],
    ["a rail of points", (camera) => camera.PushModeWith("Rail", { points: [[500, 500, 400]], blendTime: 0 })],
    ["water", (camera) => camera.SetWaterSurface(new Vector(0, 0, 162))],
  ])("a shift of the origin does not move or cut %s", (_, prepare) => {
    prepare(world.possessed().camera);
    world.run(1);
    const before = [{ ...world.view.location }, cuts()];
    world.engine.origin.set(90000, -70000, 3000);
    world.run(1 / 60);
    expect([world.view.location, cuts()]).toEqual([near(...Object.values(before[0])), before[1]]);
  });

  test.each([
    ["water", (camera) => camera.SetWaterSurface(new Vector(0, 0, -2500)), (camera) => camera.IsUnderwater()],
    [
      "points",
      (camera) => camera.PushModeWith("Rail", { points: [[500, 500, -2600]], blendTime: 0 }),
      () => Math.abs(world.view.location.z - 400) < 0.1,
    ],
  ])("%s given just after a shift are not shifted again", (_, give, holds) => {
    const { camera } = world.possessed();
    world.engine.origin.set(0, 0, 3000);
    give(camera);
    world.run(0.5);
    expect(holds(camera)).toBe(true);
  });
});

test("the movement axes of a camera that is idle follow the controller", () => {
  const { camera } = world.possessed();
  camera.Deactivate();
  world.player.SetControlRotation(Rotator.of(0, 90));
  const axes = [$ref(new Vector()), $ref(new Vector())];
  camera.GetMovementAxes(...axes);
  expect(axes.map(([{ vec }]) => vec)).toEqual([near(0, 1, 0), near(-1, 0, 0)]);
});

describe("what the subject stands on", () => {
  test("modes are told of a character's slope, which takes no sweep to find", async () => {
    await create([{ center: [0, 0, 300], size: [900, 900, 20], rotation: [20, 0, 0] }]);
    const { context } = spied(Character, (made) => made.teleport(new Vec(0, 0, 320)));
    const sweeps = (world.engine.sweepLog = []);
    world.run(0.3);
    expect(context().subject.groundNormal).toEqual(near(-0.34, 0, 0.94));
    expect(sweeps.filter(({ radius }) => radius === 1)).toEqual([]);
  });

  test("a lift carries the view without trailing", async () => {
    await create([{ center: [0, 0, 50], size: [200, 200, 100], velocity: [0, 0, 100] }]);
    const { actor } = world.possessed(Character, (made) => made.teleport(new Vec(0, 0, 100)));
    world.run(1);
    expect(world.view.location.z).toBeCloseTo(actor.location.z + 64, 1);
  });

  test.each([
    ["a subject that is not the owner", (rider) => world.possessed().camera.SetSubject(rider.actor, "", 0)],
    ["a pawn that is only viewed", (rider) => world.player.SetViewTargetWithBlend(rider.actor)],
  ])("a turning platform turns the view of %s", async (_, watch) => {
    await create([{ center: [2000, 0, 50], size: [900, 900, 100], spin: 30 }]);
    watch(world.spawn(Character, (made) => made.teleport(new Vec(2000, 0, 100))));
    world.run(0.1);
    const yaw = world.view.rotation.y;
    world.run(0.5);
    expect(world.view.rotation.y - yaw).toBeCloseTo(15, 2);
  });

  test("on a turning platform the game may still turn the view", async () => {
    await create([{ center: [0, 0, 50], size: [900, 900, 100], spin: 30 }]);
    world.possessed(Character, (made) => made.teleport(new Vec(0, 0, 100)));
    const yaw = world.view.rotation.y;
    world.player.SetControlRotation(Rotator.of(0, yaw + 90));
    world.engine.spawn(Actor).tick = () => (world.player.rotation.y += 1);
    world.run(0.5);
    expect(world.view.rotation.y - yaw).toBeCloseTo(90 + 15 + 30, 2);
  });

  test.each([
    ["pitch", -4.1],
    ["roll", 4.1],
  ])("a floor that tips in %s turns a pawn's view as it turns the pawn", (axis, turn) => {
    const slab = thing(0, 0, 50, (made) => (made.extent.set(100, 100, 50), (made.yaw = 45)));
    world.possessed(Pawn, (made) => (made.location.set(0, 0, 160), made.extent.set(60, 60, 60)));
    slab[axis] = 30;
    world.run(1 / 60);
    expect(world.view.rotation.y).toBeCloseTo(turn, 1);
  });

  test("going from one floor to another that lies otherwise neither lifts nor turns a pawn's view", () => {
    const slab = (x, z, yaw) => thing(x, 0, z, (made) => (made.extent.set(100, 100, 100 - z), (made.yaw = yaw)));
    slab(0, 50, 0);
    slab(200, -400, 70);
    world.possessed(Pawn, (made) => (made.location.set(0, 0, 160), made.extent.set(60, 60, 60), (made.drift.x = 600)));
    world.run(0.3);
    expect([world.view.location.z, world.view.rotation.y]).toEqual([expect.closeTo(224), 0]);
  });
});

test("a direction that is held across a cut to a fixed camera keeps its meaning", () => {
  const { actor, camera } = world.possessed(world.blueprint("BP_MainCharacter"));
  world.run(0.1, { W: [1] });
  camera.PushCameraRail(thing(0, 900, 400), 0, 0, 0);
  world.run(0.1, { W: [1] });
  world.run(0.2, { W: [1], ...STICK });
  expect(actor.location).toEqual(near(240, 0, 96));
});

test("the owner may be named as the subject, and another socket of the same subject is followed", () => {
  const { actor, camera } = world.possessed(Character, (made) => (made.sockets.hat = new Vec(0, 0, 100)));
  const before = cuts();
  camera.SetSubject(actor, "", 0);
  world.run(1 / 60);
  expect(cuts()).toBe(before);
  camera.SetSubject(actor, "Hat", 0);
  world.run(1 / 60);
  expect(world.view.location).toEqual(near(-300, 0, 196));
});

test("points given to a camera that has served nobody yet are in the world as it then lies", () => {
  world.engine.origin.set(0, 0, 3000);
  const { actor, camera } = world.spawn();
  world.run(1 / 60);
  camera.PushModeWith("Rail", { points: [[500, 500, -2600]], blendTime: 0 });
  world.player.possess(actor);
  world.run(1 / 60);
  expect(world.view.location).toEqual(near(500, 500, 400));
});
