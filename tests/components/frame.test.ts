import { play, start } from "../support/play";

test("a vector of a settings file reaches the view", async () => {
  const [{ trace }] = await play({ settings: { SocketOffset: [10, 20, 30] } });
  expect(trace.camera).toEqual([-290, 20, 190].map((value) => expect.closeTo(value)));
});

test("modes see the subject's scale, facing, crouch and movement mode", async () => {
  const run = await start({
    character: { scale: 0.5, yaw: 70 },
    timeline: [
      { at: 0, crouch: true },
      { at: 0.5, flying: true },
    ],
  });
  const { subject } = run["rig"];
  run.step(0.25);
  run.step(0.25);
  expect(subject).toMatchObject({ scale: 0.5, facing: expect.closeTo(70), crouched: true, movementMode: "Walking" });
  expect(subject.pivot.z).toBeCloseTo(64);
  run.step(0.25);
  expect(subject.movementMode).toBe("Flying");
});

test("a finger turns the view on both axes, by as far as it is dragged", async () => {
  const { trace } = (await play({ timeline: [{ at: 0.1, for: 0.2, touch: [100, 50] }] })).at(-1);
  expect([trace.yaw, trace.pitch]).toEqual([expect.closeTo(19.2), expect.closeTo(-9.6)]);
});
