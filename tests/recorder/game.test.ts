import { Vec } from "../../Content/Camera/Math/Vec";
import { Vector } from "../../tools/host/ue/Structs";
import { createWorld, STICK } from "../support/world";
import { lastSaved, replay } from "./recording";

const saved = (engine) => JSON.parse(lastSaved(engine));

test("Jib.Save writes one file under Saved/Jib, says where, and the recorder goes on", async () => {
  const { engine, possessed, spawn, run } = await createWorld();
  possessed();
  spawn();
  run(0.5, STICK);
  const answers = engine.command("Jib.Save stairs");
  const [path, ...others] = engine.savedFiles.keys();
  expect([path, others]).toEqual([expect.stringMatching(/Saved\/Jib\/stairs-[\d-]+\.json$/), []]);
  expect([answers, engine.log.at(-1)]).toEqual([[`Jib saved ${path}`], expect.stringContaining(path)]);
  run(0.5, STICK);
  engine.command("Jib.Save later");
  const { run: again, replayed } = replay(lastSaved(engine));
  expect([replayed.length, again.warnings, engine.warnings]).toEqual([61, [], []]);
});

test("a view that has turned right round is not taken for one that the engine has added to", async () => {
  const { engine, possessed, run } = await createWorld();
  const { camera } = possessed();
  run(0.1);
  camera.AddLookDegrees(500, 0);
  run(0.5);
  camera.SaveRecording("");
  const { tracks } = saved(engine).recording;
  expect(tracks["shown.yaw"].flat()).toContain(500);
  expect(tracks).not.toHaveProperty(["added.yaw"]);
});

test("a save that fails leaves no file, and the next one works", async () => {
  const { engine, possessed, run } = await createWorld();
  const { camera } = possessed();
  engine.diskIsFull = true;
  expect(camera.SaveRecording("")).toBe("");
  expect([engine.savedFiles.size, engine.warnings]).toEqual([0, [expect.stringContaining("Could not write")]]);
  engine.diskIsFull = false;
  run(0.1);
  expect(engine.savedFiles.has(camera.SaveRecording(""))).toBe(true);
});

test("in Shipping it is off until the game turns it on, and then knows what was in force", async () => {
  const { engine, possessed, run } = await createWorld();
  engine.buildConfiguration = "Shipping";
  const { camera } = possessed();
  camera.ReleaseHandle(camera.PushCameraMode("FirstPerson"));
  camera.PushCameraMode("Shoulder");
  run(1);
  expect(camera.SaveRecording("")).toBe("");
  expect(engine.warnings).toEqual([expect.stringContaining("the recorder is off")]);
  camera.SetRecording(true);
  run(0.5);
  camera.SaveRecording("");
  const { scenario, run: again } = replay(lastSaved(engine));
  expect([scenario.recording.midGame, again.rig.modes.names]).toEqual([true, ["Shoulder", "Follow"]]);
  camera.SetRecording(false);
  expect(camera.SaveRecording("")).toBe("");
});

test("a frame crosses the bridge no more often for being recorded", async () => {
  const [on, off] = await Promise.all(
    [true, false].map(async (records) => {
      const { engine, possessed, run } = await createWorld();
      possessed().camera.SetRecording(records);
      return Array.from({ length: 70 }, () => (run(1 / 60, STICK), engine.crossings));
    }),
  );
  expect(on).toEqual(off);
});

test("a long pause does not push the game out of the ring", async () => {
  const { engine, possessed, run } = await createWorld();
  const { camera } = possessed();
  run(1, STICK);
  engine.timeScale = 0;
  for (let second = 0; second < 200; second++) engine.tick(1);
  camera.SaveRecording("");
  expect(saved(engine)).toMatchObject({ duration: expect.closeTo(6, 1), recording: { midGame: false } });
});

test("calls that overflow their ring shorten the recording, and what they left in force stays", async () => {
  const { engine, possessed, run } = await createWorld();
  const { camera } = possessed();
  camera.PushCameraMode("Shoulder");
  for (let second = 0; second < 4; second++) {
    for (let call = 0; call < 6000; call++) camera.AddShake(0);
    run(1);
  }
  camera.SaveRecording("");
  const { scenario, run: again } = replay(lastSaved(engine));
  expect(scenario.duration).toBeLessThan(3);
  expect(again.rig.modes.top.name).toBe("Shoulder");
});

test("whatever the game got wrong, its recording opens and plays as the game did", async () => {
  const { engine, possessed, run, view } = await createWorld();
  const { actor, camera } = possessed();
  const circular = { actor, list: [] };
  circular.list.push(circular);
  Object.assign(camera.CameraSettings, { FieldOfView: 900, PitchMin: 89.5, DefaultMode: "Nonsense" });
  camera.PushModeWith("Shoulder", { blendTime: NaN, ...circular });
  camera.PushLayer("Gone");
  camera.AddShake(NaN);
  camera.AddImpulse(new Vector(Infinity, 0, 0));
  camera.SetParameter("__proto__", 1);
  run(0.5);
  const place = new Vec().copy(actor.location);
  actor.location.x = NaN;
  camera.fire("ReceiveTick", 1 / 60);
  actor.location.copy(place);
  run(0.5);
  camera.SaveRecording("");
  const { run: again, replayed } = replay(lastSaved(engine));
  expect(again.differences).toEqual([]);
  expect(view.location.distanceTo(new Vec(...replayed.at(-1).trace.camera))).toBeLessThan(0.5);
});

test("a setting that changes in every frame does not repeat the others", async () => {
  const { engine, possessed, run } = await createWorld();
  const { camera } = possessed();
  camera.LoadSettings(JSON.stringify({ version: 2, Styles: { Near: [{ Set: "ArmLength", Value: 100 }] } }));
  for (let frame = 0; frame < 10; frame++) {
    camera.CameraSettings.FieldOfView = 60 + frame;
    run(1 / 60);
  }
  camera.SaveRecording("");
  expect(saved(engine).timeline.at(-1)).toEqual({ at: expect.closeTo(10 / 60), settings: { FieldOfView: 69 } });
  expect(replay(lastSaved(engine)).run.warnings).toEqual([]);
});
