import { Vec } from "../../Content/Camera/Math/Vec";
import { Character } from "../../tools/host/ue/Character";
import { Actor } from "../../tools/host/ue/Objects";
import { PostProcessSettings } from "../../tools/host/ue/PostProcess";
import { JibStyle, JibStyleAsset } from "../../tools/host/ue/Styles";
import { createWorld } from "../support/world";

const BLOOM = 0.675;

function styleOf(Name, BloomIntensity) {
  const style = Object.assign(new JibStyle(), { Name }) as JibStyle & { PostProcess };
  style.PostProcess.Add(Object.assign(new PostProcessSettings(), { BloomIntensity, bOverride_BloomIntensity: true }));
  return style;
}

async function play(...styles) {
  const world = await createWorld();
  const { actor, camera } = world.possessed(Character, (_, made) => {
    for (const style of styles) made.CameraSettings.Styles.Add(style);
  });
  const manager = world.player.PlayerCameraManager;
  const after = (seconds) => (world.run(seconds), manager.postProcess.BloomIntensity);
  return { world, manager, actor, camera, after };
}

test.each(["PushLayer", "PushCameraMode"])("a style's settings come and go with its weight, by %s", async (push) => {
  const { camera, after, world } = await play(styleOf("Glow", 2.675));
  expect(after(0.1)).toBe(BLOOM);
  const handle = camera[push]("glow", 0, 1);
  expect([after(0.5), after(0.6)]).toEqual([expect.closeTo(1.675, 1), 2.675]);
  camera.ReleaseHandle(handle);
  expect([after(0.5), after(0.6)]).toEqual([expect.closeTo(1.675, 1), BLOOM]);
  expect(world.engine.warnings).toEqual([]);
});

test("the layer that runs last has the last word, over the mode too", async () => {
  const { camera, after } = await play(styleOf("One", 1), styleOf("Two", 2), styleOf("Three", 3));
  const two = camera.PushLayer("Two", 2, 0);
  const one = camera.PushLayer("One", 1, 0);
  camera.PushCameraMode("Three", 0, 0);
  const seen = [two, one, 0].map((handle) => [after(0.1), camera.ReleaseHandle(handle)][0]);
  expect(seen).toEqual([2, 1, 3]);
});

test("they cross the bridge only while a weight changes", async () => {
  const plain = await play();
  const { camera, after } = await play(styleOf("Glow", 2));
  camera.PushLayer("Glow", 0, 0.2);
  plain.after(0.5);
  after(0.5);
  expect(camera.crossings).toBe(plain.camera.crossings);
});

test("an edit in play shows, and so does taking the entry away", async () => {
  const { camera, after } = await play(styleOf("Glow", 2));
  camera.PushLayer("Glow", 0, 0);
  const { PostProcess } = camera.CameraSettings.Styles.items[0];
  expect(after(0.1)).toBe(2);
  PostProcess.items[0].BloomIntensity = 3;
  expect(after(0.1)).toBe(3);
  PostProcess.Empty();
  expect(after(0.1)).toBe(BLOOM);
});

test("a settings file, which cannot hold them, leaves them to its styles of the same names", async () => {
  const { camera, after } = await play(styleOf("Own", 2));
  camera.CameraSettings.StyleAssets.Add(Object.assign(new JibStyleAsset(), { Style: styleOf("Shared", 3) }));
  const changes = [{ Add: "ArmLength", Value: 10 }];
  expect(camera.LoadSettings(JSON.stringify({ version: 2, Styles: { own: changes, Shared: changes } }))).toBe(true);
  after(0.1);
  const seen = ["Own", "Shared"].map((name) => (camera.PushLayer(name, 0, 0), after(0.1)));
  expect(seen).toEqual([2, 3]);
});

test("a zone's style has them too", async () => {
  const { world, actor, after } = await play();
  world.engine.spawn(world.blueprint("BP_CameraZone"), (zone) => {
    Object.assign(zone, { Style: styleOf("", 2) }).location.set(1000, 0, 100);
  });
  actor.teleport(new Vec(1000, 0, 0));
  expect(after(1)).toBe(2);
  actor.teleport(new Vec());
  expect(after(1)).toBe(BLOOM);
});

test("they leave the picture with the camera: in a blend to a cinematic, and on Deactivate", async () => {
  const { world, manager, actor, camera, after } = await play(styleOf("Glow", 2.675));
  camera.PushLayer("Glow", 0, 0);
  after(0.1);
  manager.setViewTarget(world.engine.spawn(Actor), 1);
  expect([after(0.25), after(1)]).toEqual([expect.closeTo(2.175), BLOOM]);
  manager.setViewTarget(actor, 1);
  expect([after(0.25), after(1)]).toEqual([expect.closeTo(1.175), 2.675]);
  camera.Deactivate();
  expect(after(0.1)).toBe(BLOOM);
  camera.Activate();
  expect(after(0.1)).toBe(2.675);
});
