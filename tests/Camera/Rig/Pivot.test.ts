import { changes, largest, RATES, ready, run, snapshot, watch } from "../stage";

const heights = (views) => views.map((view) => view.z);
const onGround = (stage, x, z) => {
  stage.place(x, 0, z);
  stage.frame.grounded = true;
};

test("the camera hangs 300 cm behind the eyes, with a field of view of 90", () => {
  expect(snapshot(ready())).toMatchObject({ x: -300, y: 0, z: 160, fov: 90, roll: 0, arm: 300 });
});

test("TargetOffset is in world space and SocketOffset in camera space", () => {
  const stage = ready({ TargetOffset: [10, 0, 5], SocketOffset: [0, 40, 0] });
  stage.rig.reset(90, 0);
  expect(run(stage, 0.1)[0]).toMatchObject({ x: expect.closeTo(-30), y: expect.closeTo(-300), z: 165 });
});

test("an owner without a capsule is its own pivot", () => {
  const stage = ready();
  Object.assign(stage.frame, { radius: 0, halfHeight: 0, standingHalfHeight: 0, eyeHeight: 0 });
  stage.rig.cut();
  expect(run(stage, 0.1)[0].z).toBe(96);
});

describe.each(RATES)("at %d fps", (fps) => {
  test("a crouch lowers the camera 32 cm in 0.2 s, evenly", () => {
    const stage = ready();
    run(stage, 0.4, () => stage.place(0, 0, 0, true), fps).forEach(({ z }, frame) => {
      expect(z).toBeCloseTo(160 - 32 * Math.min(1, (frame + 1) / fps / 0.2), 6);
    });
  });

  test("a crouch reversed half way returns from where it was", () => {
    const stage = ready();
    run(stage, 0.1, () => stage.place(0, 0, 0, true), fps);
    run(stage, 0.4, () => stage.place(0, 0, 0), fps).forEach(({ z }, frame) => {
      expect(z).toBeCloseTo(144 + 16 * Math.min(1, (frame + 1) / fps / 0.2), 6);
    });
  });

  test.each([45, -45])("a step of %d cm arrives over 0.2 s, by under 10 cm in any 1/60 s", (rise) => {
    const stage = ready();
    const path = [160, ...heights(run(stage, 0.2, (time) => onGround(stage, 600 * time, rise), fps))];
    expect((largest(changes(path)) * fps) / 60).toBeLessThan(10);
    expect((path.at(-1) - 160) / rise).toBeCloseTo(0.95, 2);
  });
});

test("a ramp is followed without trailing", () => {
  const stage = ready();
  stage.frame.groundNormal.set(-0.6, 0, 0.8);
  expect(run(stage, 1, (time) => onGround(stage, 400 * time, 300 * time)).at(-1).z).toBeCloseTo(460, 6);
});

test("a lift is followed without trailing", () => {
  const stage = ready();
  stage.frame.groundRise = 5;
  expect(run(stage, 1, (time) => onGround(stage, 0, 300 * time)).at(-1).z).toBeCloseTo(460, 6);
});

test("a crouch in the air, which pulls up the feet, does not jolt the camera", () => {
  const stage = ready();
  run(stage, 0.1, () => stage.place(0, 0, 100));
  const path = [260, ...heights(run(stage, 0.5, () => stage.place(0, 0, 154, true)))];
  expect(largest(changes(path))).toBeLessThan(6);
});

test("a teleport cuts, and a fast vehicle does not", () => {
  const stage = ready();
  const ride = run(stage, 4, (time) => stage.place(5000 * time * time, 0, 0), 20);
  expect(ride.some((view) => view.cut)).toBe(false);
  expect(run(stage, 0.05, () => stage.place(0, 0, 0)).map((view) => view.cut)).toEqual([true, false, false]);
});

test.each([
  ["location", (frame) => (frame.location.x = NaN)],
  ["half height", (frame) => (frame.halfHeight = NaN)],
])("a %s of NaN holds the view, and leaves no trace", (_, spoil) => {
  const stage = ready();
  const before = snapshot(stage);
  expect(run(stage, 0.1, () => spoil(stage.frame)).at(-1)).toEqual(before);
  expect(run(stage, 0.1, () => stage.place(10, 0, 0)).at(-1)).toEqual({ ...before, x: -290 });
  expect(stage.warnings).toHaveLength(1);
});

test("20 km from the origin, a slow walk is still even", () => {
  const stage = ready();
  const views = run(stage, 1, (time) => stage.place(2e6 + time, 0, 0));
  for (const step of changes(views.map((view) => view.x))) expect(step).toBeCloseTo(1 / 60, 6);
});

test("a cut drops what is left of a step", () => {
  const stage = ready();
  onGround(stage, 0, 45);
  stage.step(1 / 60);
  stage.rig.cut();
  expect(run(stage, 1 / 60)[0].z).toBe(205);
});

test("after a teleport a run goes on, and a fall is over", () => {
  const stage = ready();
  run(stage, 0.1, (time) => stage.place(600 * time, 0, 900 - 500 * time));
  stage.place(9000, 0, 0);
  const seen = watch(stage, (_, { subject }) => [subject.velocity.x, subject.velocity.z]);
  stage.step(1 / 60);
  expect(seen.at(-1)).toEqual([expect.closeTo(600), 0]);
});

test("a new subject that is a fast vehicle is no teleport", () => {
  const stage = ready();
  stage.rig.changeSubject(1);
  expect(run(stage, 0.1, (time) => stage.place(60000 * time, 5000, 0)).filter(({ cut }) => cut)).toEqual([]);
});

test("a cut ends the way to a new subject", () => {
  const stage = ready();
  stage.rig.changeSubject(1);
  stage.place(0, 900, 0);
  run(stage, 0.1);
  stage.rig.cut();
  expect(run(stage, 0.05).map(({ y }) => y)).toEqual([900, 900, 900]);
});
