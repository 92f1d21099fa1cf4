import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { MeshComponent } from "../../tools/host/ue/Components";
import { Actor } from "../../tools/host/ue/Objects";
import { createWorld } from "../support/world";

let world;
beforeEach(async () => (world = await createWorld()));
afterEach(() => expect(world.engine.warnings).toEqual([]));

describe("the subject out of the picture", () => {
  const carried = (carrier, prepare = (mesh) => mesh) =>
    prepare(world.engine.spawn(Actor, (made) => (made.attachParent = carrier)).addComponent(MeshComponent));
  const HIDDEN = { mesh: false, shadow: true };
  const SEEN = { mesh: true, shadow: true };

  test.each([
    ["for want of room", (camera) => (camera.CameraSettings.TargetArmLength = 0)],
    [
      "in first person",
      (camera) => ((camera.CameraSettings.OwnerFade = 0), camera.PushCameraMode("FirstPerson", 0, 0)),
    ],
  ])("%s, it and its weapons keep their shadows, and come back", (_, hide) => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    const handle = hide(camera);
    world.run(0.1);
    expect([actor.mesh, sword].map((mesh) => world.player.sees(mesh))).toEqual([HIDDEN, HIDDEN]);
    const drawnLater = carried(sword.GetOwner());
    world.run(0.3);
    expect([sword, drawnLater].map((mesh) => world.player.sees(mesh))).toEqual([HIDDEN, HIDDEN]);
    camera.ReleaseHandle(handle);
    camera.CameraSettings.TargetArmLength = 300;
    world.run(1);
    for (const mesh of [actor.mesh, sword, drawnLater])
      expect([world.player.sees(mesh), mesh.bCastHiddenShadow]).toEqual([SEEN, false]);
  });

  test("meshes for first person stay, and what the game has hidden gains no shadow and stays hidden", () => {
    const { actor, camera } = world.possessed();
    const arms = Object.assign(actor.addComponent(MeshComponent), { bOnlyOwnerSee: true });
    const gun = carried(actor, (mesh) => Object.assign(mesh, { tags: ["CameraKeep"] }));
    const proxy = Object.assign(actor.addComponent(MeshComponent), { visible: false });
    const head = Object.assign(actor.addComponent(MeshComponent), { bOwnerNoSee: true });
    const holstered = carried(actor);
    holstered.GetOwner().bHidden = true;
    const handle = camera.PushCameraMode("FirstPerson", 0, 0);
    world.run(0.1);
    expect([arms, gun].map((mesh) => world.player.sees(mesh))).toEqual([SEEN, SEEN]);
    expect([proxy, head, holstered].map((mesh) => world.player.sees(mesh).shadow)).toEqual([false, false, false]);
    camera.ReleaseHandle(handle);
    world.run(0.1);
    expect(world.player.sees(head).mesh).toBe(false);
  });

  test.each([
    ["for want of room", (camera) => (camera.CameraSettings.TargetArmLength = 0)],
    ["in first person", (camera) => camera.PushCameraMode("FirstPerson", 0, 0)],
  ])("hidden %s, a cinematic sees it whole", (_, hide) => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    hide(camera);
    world.run(0.1);
    world.player.SetViewTargetWithBlend(world.engine.spawn(Actor));
    world.run(1 / 60);
    expect(world.player.sees(sword)).toEqual(SEEN);
  });

  test("its weapons fade with it, and are whole again when the camera stops", () => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    Object.assign(camera.CameraSettings, { OwnerFade: 2, TargetArmLength: 35 });
    world.run(0.1);
    expect(sword.parameters.CameraFade).toBeCloseTo(1 + camera.GetSubjectDistance() / 15);
    expect(sword.parameters.CameraFade).toBeLessThan(0.8);
    camera.Deactivate();
    expect([sword.parameters.CameraFade, actor.mesh.parameters.CameraFade]).toEqual([1, 1]);
  });

  test("it goes at one distance and comes back at a greater, so that it does not flicker, every time", () => {
    const { actor, camera } = world.possessed();
    const seenAt = (arm) => {
      camera.CameraSettings.TargetArmLength = arm;
      world.run(1 / 60);
      return world.player.sees(actor.mesh).mesh;
    };
    expect([36, 30, 36, 40, 36, 30].map(seenAt)).toEqual([true, false, false, true, true, false]);
  });

  test("it fades again, and is whole again, on each approach", () => {
    const { actor, camera } = world.possessed();
    camera.CameraSettings.OwnerFade = 2;
    const isWholeAt = (arm) => {
      camera.CameraSettings.TargetArmLength = arm;
      world.run(1 / 60);
      return actor.mesh.parameters.CameraFade === 1;
    };
    expect([0, 300, 0, 300].map(isWholeAt)).toEqual([false, true, false, true]);
  });

  test("faded, it is hidden for first person at once, and faded again after it", () => {
    const { actor, camera } = world.possessed();
    Object.assign(camera.CameraSettings, { OwnerFade: 2, TargetArmLength: 0 });
    const state = () => (world.run(1 / 60), [world.player.sees(actor.mesh).mesh, actor.mesh.parameters.CameraFade]);
    expect(state()).toEqual([true, 0]);
    const handle = camera.PushCameraMode("FirstPerson", 0, 0);
    expect(state()).toEqual([false, 1]);
    camera.ReleaseHandle(handle);
    expect(state()).toEqual([true, 0]);
  });

  test("a weapon that is put down comes into view, also when another is taken up in its place", () => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    camera.PushCameraMode("FirstPerson", 0, 0);
    const seen = (...meshes) => (world.run(0.3), meshes.map((mesh) => world.player.sees(mesh)));
    expect(seen(sword)).toEqual([HIDDEN]);
    sword.GetOwner().attachParent = undefined;
    const axe = carried(actor);
    expect(seen(sword, axe)).toEqual([SEEN, HIDDEN]);
    axe.GetOwner().attachParent = undefined;
    expect(seen(axe)).toEqual([SEEN]);
  });

  test("a weapon that is destroyed while hidden is passed over when the rest comes back", () => {
    const { actor, camera } = world.possessed();
    const sword = carried(actor);
    camera.PushCameraMode("FirstPerson", 0, 0);
    world.run(1 / 60);
    sword.destroyed = true;
    camera.Deactivate();
    expect(world.player.sees(actor.mesh)).toEqual(SEEN);
  });

  test("through another's eyes, that one is hidden and the owner seen, from the first frame", () => {
    const { actor, camera } = world.possessed();
    const other = world.engine.spawn(Character, (made) => made.teleport(new Vec(500, 0, 0)));
    camera.PushCameraMode("FirstPerson", 0, 0);
    world.run(1 / 60);
    camera.SetSubject(other, "", 0);
    world.run(1 / 60);
    expect([actor.mesh, other.mesh].map((mesh) => world.player.sees(mesh))).toEqual([SEEN, HIDDEN]);
  });

  test.each([
    ["hidden", 1],
    ["faded", 2],
  ])("while it stays %s, what it carries is listed four times a second, and nothing is hidden anew", (_, OwnerFade) => {
    const { actor, camera } = world.possessed();
    Object.assign(camera.CameraSettings, { OwnerFade, TargetArmLength: 0 });
    world.run(0.1);
    const calls = [jest.spyOn(actor, "GetAttachedActors"), jest.spyOn(actor.mesh, "SetOwnerNoSee")];
    world.run(1.05);
    expect(calls.map(({ mock }) => mock.calls.length)).toEqual([4, 0]);
  });
});

describe("occluders", () => {
  const BUSH = { name: "Bush", center: [-150, 0, 100], size: [50, 200, 200], tags: ["CameraIgnore"] };
  const names = (camera) => camera.GetOccluders().items.map((actor) => actor.GetName());
  let bush;
  beforeEach(async () => {
    world = await createWorld([BUSH]);
    [bush] = world.engine.actorOf(1).components;
  });

  test("are not looked for unless asked, and then cost two traces a frame", () => {
    const { camera } = world.possessed();
    const sweeps = () => {
      world.run(2);
      const before = world.engine.sweepCount;
      world.run(1);
      return world.engine.sweepCount - before;
    };
    const without = sweeps();
    expect(names(camera)).toEqual([]);
    camera.Occluders = 1;
    expect(Math.abs(sweeps() - without - 120)).toBeLessThan(6);
    expect([names(camera), bush.parameters]).toEqual([["Bush"], {}]);
  });

  test("fade in their time, and come back when they no longer hide the subject", () => {
    const { actor, camera } = world.possessed();
    Object.assign(camera, { Occluders: 2, OccluderOpacity: 0.2, OccluderFadeTime: 0.5 });
    world.run(0.25);
    expect(bush.parameters.CameraFade).toBeCloseTo(0.6);
    world.run(0.5);
    expect(bush.parameters.CameraFade).toBeCloseTo(0.2);
    actor.teleport(new Vec(0, 1000, 0));
    world.run(0.25);
    expect([names(camera), bush.parameters.CameraFade]).toEqual([[], expect.closeTo(0.6)]);
    world.run(0.5);
    expect([bush.parameters.CameraFade, actor.mesh.parameters]).toEqual([1, {}]);
    expect(camera.KeptObjects.items.includes(bush)).toBe(false);
    actor.teleport(new Vec());
    world.run(1);
    expect(bush.parameters.CameraFade).toBeCloseTo(0.2);
  });

  test("with no fade time, one fades in a frame, though the frame is a cut that takes no time", () => {
    world.possessed(Character, (_, made) => Object.assign(made, { Occluders: 2, OccluderFadeTime: 0 }));
    expect(bush.parameters.CameraFade).toBe(0.25);
  });

  test.each([
    ["becomes the subject", (other, camera) => camera.SetSubject(other, "", 0)],
    ["is taken up by the owner", (other, camera) => (other.attachParent = camera.GetOwner())],
  ])("one that %s is whole again", (_, adopt) => {
    const { camera } = world.possessed(Character, (_, made) => (made.Occluders = 2));
    const other = world.engine.spawn(Character, (made) => made.teleport(new Vec(-230, 0, 0)));
    world.run(0.25);
    expect(other.mesh.parameters.CameraFade).toBe(0.25);
    adopt(other, camera);
    world.run(0.25);
    expect([names(camera).includes("Character"), other.mesh.parameters.CameraFade]).toEqual([false, 1]);
  });

  test("the owner is none, when it stands before another subject", () => {
    const { camera } = world.possessed(Character, (_, made) => (made.Occluders = 1));
    const other = world.engine.spawn(Character, (made) => made.teleport(new Vec(150, 0, 0)));
    camera.SetSubject(other, "", 0);
    world.run(0.1);
    expect(names(camera)).not.toContain("Character");
  });

  test("one that hides only the head counts", async () => {
    world = await createWorld([{ ...BUSH, center: [-60, 0, 160], size: [10, 200, 40] }]);
    expect(names(world.possessed(Character, (_, camera) => (camera.Occluders = 1)).camera)).toEqual(["Bush"]);
  });

  test.each([
    ["the property goes off", (camera) => ((camera.Occluders = 0), world.run(1 / 60))],
    ["the camera stops", (camera) => camera.Deactivate()],
  ])("are whole at once when %s, even if one has been destroyed", (_, stop) => {
    const { camera } = world.possessed(Character, (_, made) => (made.Occluders = 2));
    const other = world.engine.spawn(Character, (made) => made.teleport(new Vec(-230, 0, 0)));
    world.run(0.5);
    expect(names(camera).sort()).toEqual(["Bush", "Character"]);
    world.engine.destroy(other);
    expect(names(camera)).toEqual(["Bush"]);
    stop(camera);
    expect(bush.parameters.CameraFade).toBe(1);
  });
});
