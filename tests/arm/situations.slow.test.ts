import { box, distance, expectClean, measure } from "../support/arm";

const BACK_WALL = box([-510, 0, 200], [20, 4000, 400]);
const row = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const strafe = (seconds) => ({ duration: seconds, timeline: [{ at: 0, for: seconds, move: [1, 0] }] });

describe.each([30, 60, 144])("at %i fps", (fps) => {
  test.each([16 / 9, 32 / 9, 8 / 9])(
    "backed against a wall at aspect %f, it looks over the head and is still",
    async (aspect) => {
      const run = await measure([BACK_WALL], {
        fps,
        aspect,
        duration: 3,
        timeline: [{ at: 0, for: 1.2, move: [0, -1] }],
      });
      expectClean(run);
      expect(run.end.camera[2]).toBeGreaterThan(192);
      expect(distance(run.end.camera, run.trace.at(-fps / 2).camera)).toBeLessThan(0.01);
    },
  );

  test("it eases in before it meets the wall", async () => {
    const { trace } = await measure([BACK_WALL], {
      fps,
      duration: 1,
      timeline: [{ at: 0, for: 1, move: [0, -0.99] }],
      character: { location: [100, 0, 0] },
    });
    expect(trace.find((line) => line.arm < 299).camera[0]).toBeGreaterThan(-470);
  });

  test.each([45, 60, 89])("looking up %i degrees, it stays back along the floor", async (pitch) => {
    const run = await measure([], { fps, duration: 2, timeline: [{ at: 0, for: pitch / 150, stick: [0, -1] }] });
    expectClean(run);
    expect(run.end.pitch).toBeCloseTo(pitch, 3);
    expect(run.end.camera[0]).toBeLessThan(-80);
    expect(run.end.camera[2]).toBeLessThan(40);
  });

  test.each([20, 50, 89])(
    "looking up %i degrees while backing into a wall, it stays out of the character",
    async (pitch) => {
      const timeline = [
        { at: 0, for: pitch / 150, stick: [0, -1] },
        { at: 1, for: 1.5, move: [0, -1] },
        { at: 3, for: 2.4, stick: [1, 0] },
      ];
      expectClean(await measure([BACK_WALL], { fps, duration: 6, timeline }));
    },
  );

  test.each([
    [10, 100],
    [10, 60],
    [20, 150],
    [30, 120],
  ])("poles %i cm wide every %i cm do not pull it in", async (width, spacing) => {
    const poles = row(2000 / spacing, (i) => box([-150, 200 + i * spacing, 200], [width, width, 400]));
    const run = await measure(poles, { fps, ...strafe(4) });
    expectClean(run);
    expect(run.shortest).toBeGreaterThan(295);
  });

  test("a railing across the arm does not pull it in", async () => {
    const run = await measure([box([-150, 1200, 160], [6, 2000, 6]), box([-150, 1200, 100], [6, 2000, 6])], {
      fps,
      ...strafe(3),
    });
    expect(run.shortest).toBe(300);
  });

  test("a wall does, without a pop, and the arm is back within 2 s of its end", async () => {
    const run = await measure([box([-150, 1000, 200], [20, 1000, 400])], { fps, ...strafe(5) });
    expectClean(run);
    expect(run.trace.find((line) => line.character[1] > 1000).camera[0]).toBeGreaterThan(-140);
    expect(run.trace.find((line) => line.character[1] > 1500 + 1200).arm).toBeGreaterThan(285);
  });

  test("stopping behind a pole brings the character back into view", async () => {
    const run = await measure([box([-150, 300, 200], [30, 30, 400])], {
      fps,
      duration: 2,
      timeline: [{ at: 0, for: 0.5, move: [1, 0] }],
    });
    expect(run.jib).toMatchObject({ clips: 0 });
    expect(run.jib.longestHidden).toBeLessThanOrEqual(0.25);
  });

  test.each([
    [60, 200, 200, 0.6],
    [80, 250, 200, 0.6],
    [130, 300, 200, 0.6],
    [80, 400, 200, 0.6],
    [60, 300, 200, 0.5],
    [100, 310, 150, 0.5],
    [60, 410, 300, 0.5],
  ])("pillars of %i cm every %i cm, %i cm behind, at pace %f, do not pump it", async (width, spacing, behind, pace) => {
    const pillars = row(8, (i) => box([-behind, 400 + i * spacing, 200], [width, width, 400]));
    const run = await measure(pillars, { fps, duration: 7, timeline: [{ at: 0, for: 7, move: [pace, 0] }] });
    expectClean(run);
    expect(run.jib.reversals).toBeLessThanOrEqual(2);
  });

  test("a socket offset against a side wall", async () => {
    const timeline = [
      { at: 0, for: 1, move: [1, 0] },
      { at: 1, for: 2, move: [0.3, 1] },
    ];
    expectClean(
      await measure([box([0, 210, 200], [6000, 20, 400])], {
        fps,
        duration: 4,
        settings: { SocketOffset: [0, 90, 0] },
        timeline,
      }),
    );
  });

  test("the seam between two colliders does not catch it", async () => {
    const walls = [box([-210, -1000, 200], [20, 2000, 400]), box([-210, 1000, 200], [20, 2000, 400])];
    const run = await measure(walls, { fps, character: { location: [0, -500, 0] }, ...strafe(2) });
    expectClean(run);
    expect(run.fastest).toBeLessThan(10.5);
  });

  test("a crawl space lowers the arm and leaves it long", async () => {
    const timeline = [
      { at: 0, crouch: true },
      { at: 0, for: 7, move: [0, 1] },
    ];
    const run = await measure([box([900, 0, 300], [1200, 1000, 400])], { fps, duration: 7, timeline });
    expectClean(run);
    const inside = run.trace.find((line) => line.character[0] > 1300);
    expect(inside.camera[2]).toBeLessThan(85);
    expect(inside.arm).toBeGreaterThan(250);
  });

  test.each([0, -20, -45])("a low doorway at pitch %i", async (pitch) => {
    const door = [
      box([800, -560, 300], [30, 1000, 600]),
      box([800, 560, 300], [30, 1000, 600]),
      box([800, 0, 400], [30, 120, 400]),
    ];
    const timeline = [
      { at: 0, for: 0.2, mouse: [0, -pitch / 1.6] },
      { at: 0.3, for: 3, move: [0, 1] },
    ];
    const run = await measure(door, { fps, duration: 3.5, timeline });
    expectClean(run);
    if (pitch === 0) expect(run.shortest).toBe(300);
  });

  test.each([-150, -300])("a door that closes at x = %i", async (x) => {
    const run = await measure([box([x, 500, 200], [20, 600, 400], { velocity: [0, -200, 0] })], { fps, duration: 2.5 });
    expect(run.jib).toMatchObject({ clips: 0, inCharacter: 0 });
    expect(run.jib.longestHidden).toBeLessThanOrEqual(0.25);
    expect(run.end.camera[0]).toBeGreaterThan(x);
  });

  test("a wall that drives into the camera pushes it", async () => {
    expectClean(await measure([box([-600, 0, 200], [40, 2000, 400], { velocity: [400, 0, 0] })], { fps, duration: 3 }));
  });

  test.each([
    ["the arm's end", box([-300, 0, 200], [300, 300, 400])],
    ["the character", box([-100, 0, 200], [300, 300, 400])],
  ])("a start with %s inside a solid is right from the first frame", async (_, solid) => {
    expectClean(await measure([solid], { fps, duration: 0.5 }));
  });

  test("a fast vehicle is followed exactly, and a teleport arrives at once", async () => {
    const deck = box([0, 0, 50], [1000, 600, 20], { velocity: [20000, 0, 0] });
    const run = await measure([deck], {
      fps,
      duration: 1,
      character: { location: [0, 0, 60] },
      timeline: [
        { at: 0, for: 0.4, stick: [1, 0] },
        { at: 0.8, teleport: [0, 5000, 0] },
      ],
    });
    for (const { camera, character } of run.trace)
      expect(distance(camera, [character[0], character[1], character[2] + 64])).toBeCloseTo(300, 0);
  });

  test("a flick into a wall neither pops nor strays", async () => {
    const timeline = [{ at: 0.5, for: 0.25, mouse: [56, 0] }];
    expectClean(await measure([box([0, -80, 200], [4000, 20, 400])], { fps, duration: 2, timeline }));
  });

  test("a mode that shortens the arm against a wall takes up the slack before it moves the camera", async () => {
    const timeline = [{ at: 0.5, aim: true }];
    const settings = { DefaultMode: "Shoulder" };
    const [walled, open] = await Promise.all(
      [[box([-180, 0, 200], [20, 900, 400])], []].map((boxes) => measure(boxes, { fps, settings, timeline })),
    );
    expect(open.end.arm).toBeLessThan(walled.trace[0].arm - 10);
    walled.trace.forEach((line, i) =>
      expect(Math.abs(line.arm - Math.min(walled.trace[0].arm, open.trace[i].arm))).toBeLessThan(5),
    );
  });
});

test("with collision off, the measures see clips", async () => {
  const run = await measure([box([-400, 0, 200], [400, 900, 400])], { settings: { DoCollisionTest: false } });
  expect(run.jib.clips).toBe(60);
});

test("a camera that retreats to its character from an offset arm is not astray", async () => {
  const timeline = [{ at: 0, for: 1.2, move: [0, -1] }];
  const run = await measure([BACK_WALL], { duration: 2, settings: { TargetOffset: [0, 200, 0] }, timeline });
  expect(Math.abs(run.end.camera[1])).toBeLessThan(60);
  expect(run.jib.astray).toBe(0);
});

test("20 km from the origin, the same walk gives the same view", async () => {
  const at = (x) =>
    measure([box([x, 0, -50], [4000, 4000, 100]), box([x - 510, 0, 200], [20, 4000, 400])], {
      duration: 3,
      character: { location: [x, 0, 0] },
      timeline: [{ at: 0, for: 2, move: [0.3, -1], stick: [0.2, 0] }],
    });
  const [near, far] = [await at(30000), await at(2e6)];
  far.trace.forEach(({ camera: [x, y, z] }, i) =>
    expect(distance([x - 2e6 + 30000, y, z], near.trace[i].camera)).toBeLessThan(0.1),
  );
});

test("at rest before a gap that a ray passes and the camera does not, it is still", async () => {
  const slit = [box([-200, -510, 300], [40, 1000, 600]), box([-200, 510, 300], [40, 1000, 600])];
  const run = await measure(slit, { duration: 6 });
  expectClean(run);
  expect(Math.max(...run.trace.slice(180).map((line) => distance(line.camera, run.end.camera)))).toBeLessThan(0.01);
});

test.each([0.25, 0.4])(
  "a character of scale %d that backs into a wall stays in the picture, and the camera rests",
  async (scale) => {
    const timeline = [{ at: 0, for: 1, move: [0, -1] }];
    const { jib, trace } = await measure([box([-300, 0, 100], [40, 900, 200])], {
      character: { scale },
      duration: 3,
      timeline,
    });
    expect([jib.clips, jib.longestOffScreen <= 0.25]).toEqual([0, true]);
    expect(distance(trace.at(-1).camera, trace.at(-20).camera)).toBeLessThan(1);
  },
);
