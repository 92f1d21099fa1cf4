import { box, distance, measure } from "../support/arm";

/** The mouse units that turn the view by a degree. */
const DEGREE = 1 / 1.6;
const flick = (degrees, seconds) => ({ at: 0.3, for: seconds, mouse: [degrees * DEGREE, 0] });

function expectRecovers({ jib, end }) {
  expect(jib).toMatchObject({ clips: 0, inCharacter: 0, unaskedCuts: 0 });
  expect(Math.max(jib.longestHidden, jib.longestOffScreen)).toBeLessThanOrEqual(0.25);
  expect(end.cause).not.toMatch(/Going round|Sliding/);
}

describe.each([30, 60, 144])("at %i fps", (fps) => {
  test.each([
    [60, 120],
    [60, 180],
    [120, 120],
    [120, 180],
    [200, 150],
  ])("a flick into the end of a wall %i cm away, by %i degrees, goes round it", async (gap, degrees) => {
    const wall = box([0, -gap - 500, 300], [40, 1000, 600]);
    expectRecovers(await measure([wall], { fps, duration: 1.5, timeline: [flick(degrees, 0.15)] }));
  });

  test.each([70, 130])("a sudden dodge behind a wall %i cm back is followed round it", async (behind) => {
    const wall = box([-behind, 530, 300], [40, 1000, 600]);
    const run = await measure([wall], { fps, duration: 1.5, timeline: [{ at: 0.3, for: 0.8, move: [1, 0.3] }] });
    expectRecovers(run);
    expect(run.trace.map((line) => line.cause)).toContain("Going round");
  });

  test("a run round both corners of a pillar is followed round both", async () => {
    const timeline = [
      { at: 0.3, for: 0.35, move: [1, 0] },
      { at: 0.65, for: 0.5, move: [0, -1] },
    ];
    expectRecovers(await measure([box([-95, 105, 300], [100, 110, 600])], { fps, duration: 2, timeline }));
  });

  test.each([0, -15])(
    "turning on the spot in a corner at pitch %i keeps the character in the picture",
    async (pitch) => {
      const corner = [box([-63, 0, 300], [40, 900, 600]), box([0, -63, 300], [900, 40, 600])];
      const timeline = [
        { at: 0, for: 0.1, mouse: [0, -pitch * DEGREE] },
        { at: 0.3, for: 4.8, stick: [1, 0] },
      ];
      const { jib } = await measure(corner, { fps, duration: 5.2, timeline });
      expect(jib).toMatchObject({ clips: 0, inCharacter: 0, unaskedCuts: 0 });
      expect(jib.longestOffScreen).toBeLessThanOrEqual(0.25);
    },
  );

  test.each([300, 600])("swept on past the head by a beam at %i cm/s, it still sees ahead", async (speed) => {
    const beam = box([-420, 0, 395], [200, 2000, 400], { velocity: [speed, 0, 0] });
    const { jib } = await measure([beam, box([-63, 0, 90], [40, 2000, 200])], { fps, duration: 600 / speed });
    expect(jib).toMatchObject({ clips: 0, blind: 0 });
    expect(jib.longestOffScreen).toBeLessThanOrEqual(0.25);
  });
});

test("a fixed camera stays where it was if a teleport sinks the character in a solid", async () => {
  const rock = box([2000, 0, 300], [1000, 1000, 600], { tags: ["CameraOnly"] });
  const timeline = [
    { at: 0, mode: "Rail", points: [[0, 0, 400]], blend: 0 },
    { at: 0.3, teleport: [2000, 0, 0] },
  ];
  const run = await measure([box([1000, 0, 300], [40, 2000, 600]), rock], { version: 2, duration: 0.5, timeline });
  for (const { camera } of run.trace) expect(distance(camera, [0, 0, 400])).toBeLessThan(0.01);
});

describe.each([
  ["a pawn", [], [{ name: "Giant", location: [0, 0, 500], radius: 480, halfHeight: 500 }]],
  ["a blocking volume", [box([0, 0, 500], [960, 960, 1000], { name: "Giant", tags: ["CameraOnly"] })], []],
])("deep in %s, a camera with no free place still keeps clear of the walls beside it", (_, volumes, actors) => {
  test.each([0.25, 0.5, 1])("at scale %d", async (scale) => {
    const gap = 20.5 + 42 * scale;
    const corner = [box([0, gap, 200], [900, 40, 400]), box([gap, 0, 200], [40, 900, 400])];
    const { jib, trace, maxSweeps } = await measure([...corner, ...volumes], {
      duration: 0.3,
      aspect: 32 / 9,
      settings: { IgnorePawns: false },
      character: { scale, yaw: 20 },
      actors,
    });
    expect(trace.at(-1).blocker).toBe("Giant");
    expect(jib.clips).toBe(0);
    expect(maxSweeps).toBeLessThanOrEqual(12);
  });
});

test("a long arm sets off round a corner before the corner hides the character", async () => {
  const scenario = { settings: { Preset: "Comfort" }, duration: 1.5, timeline: [{ at: 0.3, for: 0.8, move: [1, 0] }] };
  const run = await measure([box([-130, 600, 300], [40, 1000, 600])], scenario);
  expectRecovers(run);
  const setOff = run.trace.find((line) => line.cause === "Going round");
  expect(setOff.t).toBeLessThanOrEqual(run.incidents.find(({ kind }) => kind === "hidden").time);
  expect(run.jib.hidden).toBeLessThanOrEqual(6);
});
