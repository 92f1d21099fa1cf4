import { Hit } from "../../Content/Camera/Core/World";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { Actor } from "../../tools/host/ue/Objects";
import { createWorld, near } from "../support/world";

let world, camera;
beforeEach(async () => {
  world = await createWorld([{ name: "Wall", center: [-150, 0, 200], size: [20, 600, 400] }]);
  ({ camera } = world.possessed());
});

function sweep(from, to) {
  const hit = new Hit();
  return camera.driver().world.sweep(new Vec(...from), new Vec(...to), 10, hit) && hit;
}

test("a hit comes back whole, from outside a solid and from inside", () => {
  const wall = { blocker: "Wall", normal: near(1, 0, 0) };
  expect(sweep([0, 0, 200], [-260, 0, 200])).toEqual({
    ...wall,
    time: expect.closeTo(0.5),
    startedInside: false,
    depth: 0,
  });
  expect(sweep([-134, 0, 200], [0, 0, 200])).toEqual({
    ...wall,
    time: 0,
    startedInside: true,
    depth: expect.closeTo(4),
  });
});

test("a solid that becomes the subject is passed from that frame on", () => {
  const cart = world.engine.spawn(Actor, (made) => (made.location.set(500, 0, 200), made.extent.set(50, 50, 50)));
  const blocks = () => !!sweep([300, 0, 200], [700, 0, 200]);
  expect(blocks()).toBe(true);
  camera.SetSubject(cart);
  world.run(1 / 60);
  expect(blocks()).toBe(false);
});

test("a wider screen keeps the camera further from a wall", () => {
  const gap = () => (camera.CutCamera(), world.run(0.5), 140 + world.view.location.x);
  // The distance of the near plane's corners from the eye, at 32:9.
  const corner = 23.1;
  expect(gap()).toBeLessThan(corner);
  world.player.aspect = 32 / 9;
  expect(gap()).toBeGreaterThan(corner);
});

test("a mode's turn reaches the controller in the frame that it is made", () => {
  camera.LockOn(world.engine.spawn(Actor, (made) => made.location.set(300, 900, 160)));
  world.run(0.3);
  expect(camera.CameraState.CurrentYaw).toBeGreaterThan(5);
  expect(world.player.rotation.y).toBeCloseTo(camera.CameraState.CurrentYaw, 2);
});

test("an idle camera costs three crossings a frame", () => {
  world.player.unpossess();
  world.run(0.1);
  expect(world.engine.crossings).toBe(3);
});

test("a solid that gains the tag is passed within a third of a second", () => {
  expect(sweep([0, 0, 200], [-260, 0, 200])).toBeTruthy();
  world.engine.actorOf(1).tags = ["CameraIgnore"];
  world.run(1 / 3);
  expect(sweep([0, 0, 200], [-260, 0, 200])).toBe(false);
});

test("a rail, a target, a subject and flying cost nothing once they are over", () => {
  const cost = () => {
    let total = 0;
    for (let frame = 0; frame < 60; frame++) {
      const sweeps = world.engine.sweepCount;
      world.run(1 / 60);
      total += world.engine.crossings - (world.engine.sweepCount - sweeps);
    }
    return total / 60;
  };
  const before = cost();
  const other = world.engine.spawn(Actor, (made) => made.location.set(100, 0, 100));
  const handles = [camera.PushCameraRail(other), camera.PushCameraMode("FreeFly")];
  camera.SetNamedTarget("Other", other);
  camera.SetSubject(other);
  world.run(0.1, { W: [1], C: [1] });
  for (const handle of handles) camera.ReleaseHandle(handle);
  world.engine.destroy(other);
  world.run(1);
  expect([before < 30, cost()]).toEqual([true, expect.closeTo(before, 0)]);
  expect(camera.driver().rig.controls).toMatchObject({ fly: new Vec(), flyRoll: 0 });
});

test("what was passed blocks in the very frame that the subject or IgnorePawns changes", () => {
  const bodies = [400, 500, 600, 700].map((x) =>
    world.engine.spawn(Character, (made) => made.teleport(new Vec(x, 0, 0))),
  );
  const firstMet = () => (world.run(1 / 60), sweep([200, 0, 100], [900, 0, 100])?.time);
  const bodyAt = (x) => expect.closeTo((x - 42 - 10 - 200) / 700);
  for (let round = 0; round < 3; round++) {
    camera.CameraSettings.IgnorePawns = true;
    expect(firstMet()).toBeUndefined();
    camera.CameraSettings.IgnorePawns = false;
    expect(firstMet()).toEqual(bodyAt(400));
    camera.SetSubject(bodies[0]);
    expect(firstMet()).toEqual(bodyAt(500));
    camera.SetSubject(undefined);
    expect(firstMet()).toEqual(bodyAt(400));
  }
});

test("what the owner carries does not block, while the subject is another and pawns block", () => {
  const shield = world.engine.spawn(Actor, (made) => (made.location.set(500, 0, 200), made.extent.set(50, 50, 50)));
  shield.attachParent = camera.GetOwner();
  camera.CameraSettings.IgnorePawns = false;
  camera.SetSubject(world.engine.spawn(Actor, (made) => made.location.set(0, 900, 200)));
  world.run(1 / 60);
  expect(sweep([300, 0, 200], [700, 0, 200])).toBe(false);
});

test("a crowd is found out over several sweeps, sixteen at a time", () => {
  for (let i = 0; i < 20; i++) world.engine.spawn(Character, (made) => made.teleport(new Vec(1000 + 100 * i, 0, 0)));
  const through = () => sweep([800, 0, 100], [4000, 0, 100]);
  expect([through(), through()]).toEqual([expect.objectContaining({ blocker: "" }), false]);
});

test("an actor that is passed is asked about twenty times a second at most, and a solid four times", () => {
  const bush = world.engine.spawn(Actor, (made) => (made.location.set(-80, 0, 160), made.extent.set(10, 50, 50)));
  bush.tags = ["CameraIgnore"];
  world.run(0.5);
  const asked = [bush, world.engine.actorOf(1)].map((actor) => jest.spyOn(actor, "ActorHasTag"));
  world.run(1);
  expect(asked[0].mock.calls.length).toBeLessThanOrEqual(20);
  expect(asked[1].mock.calls.length).toBeLessThanOrEqual(4);
});

test("a steady frame neither adds nor removes a mapping context, which would make the engine rebuild its keys", () => {
  const calls = ["AddMappingContext", "RemoveMappingContext"].map((name) => jest.spyOn(world.player.input, name));
  world.run(0.1);
  expect(calls.map(({ mock }) => mock.calls.length)).toEqual([0, 0]);
});

test("the occluders' fade settings are not read while there are none", () => {
  camera.Occluders = 2;
  const reads = jest.fn(() => 0.2);
  Object.defineProperty(camera, "OccluderFadeTime", { get: reads });
  world.run(0.1);
  expect(reads).not.toHaveBeenCalled();
});
