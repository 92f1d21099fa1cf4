import { box, distance, measure } from "../support/arm";

const DOOR = [box([-300, 0, 400], [20, 120, 400]), ...[1060, -1060].map((y) => box([-300, y, 300], [20, 2000, 600]))];
const BACK_WALL = box([-54, 0, 200], [20, 400, 400]);

test.each([
  ["Default", 4],
  ["Platformer", 1],
])("%s ducks under the lintel of a door that the character backs through at an angle", async (Preset, mostLost) => {
  const { jib, trace } = await measure(DOOR, {
    settings: { Preset },
    duration: 1.6,
    character: { location: [0, 0, 0], yaw: 40 },
    timeline: [{ at: 0, for: 1.5, move: [0.643, -0.766] }],
  });
  expect(trace.at(-1).character[0]).toBeLessThan(-700);
  expect(jib.offScreen).toBeLessThanOrEqual(mostLost);
});

describe.each(["Default", "Action", "Shooter"])("%s", (Preset) => {
  test.each([95, 105])("goes ahead of a character that backs into a crawl space %i cm high", async (height) => {
    const { jib, end } = await measure([box([-900, 0, height + 20], [1200, 2000, 40])], {
      settings: { Preset },
      duration: 3.5,
      timeline: [
        { at: 0, for: 0.1, crouch: true, mouse: [0, 20] },
        { at: 0.3, for: 3, move: [0, -1] },
      ],
    });
    expect(end.character[0]).toBeLessThan(-800);
    expect(jib).toMatchObject({ unaskedCuts: 0, astray: 0, clips: 0 });
    expect(jib.reversals).toBeLessThanOrEqual(5);
  });
});

test("an aiming camera that comes clear of a wall backs off with no hold, until the body is out of the way", async () => {
  const timeline = [
    { at: 0, aim: true },
    { at: 0.8, for: 1.5, move: [1, 0] },
  ];
  const settings = { Preset: "Shooter", ArmHoldTime: 2 };
  expect((await measure([BACK_WALL], { settings, duration: 2.5, timeline })).jib.blind).toBeLessThanOrEqual(6);
});

test("a body that fills over a quarter of the picture at a wall goes, though it is large in the wanted one too", async () => {
  const timeline = [{ at: 0, for: 0.1, aim: true, mouse: [0, 10] }];
  const { jib } = await measure([BACK_WALL], { settings: { Preset: "Shooter" }, duration: 2, timeline });
  expect(jib.blind).toBe(0);
});

describe("a camera that has backed under a roof comes to rest", () => {
  async function travelAtRest(Preset, height, down, { wall = false, aim = false, fps = 60 } = {}) {
    const boxes = [box([-900, 0, height + 20], [1200, 2000, 40])];
    if (wall) boxes.push(box([-520, 0, 200], [40, 2000, 400], { rotation: [0, down, 0] }));
    const { trace, end } = await measure(boxes, {
      settings: { Preset },
      duration: 7,
      fps,
      timeline: [
        { at: 0, for: 0.1, crouch: height < 200, mouse: [0, down] },
        { at: 0.3, for: height < 200 ? 2 : 1, move: [0, -1] },
        { at: 2.4, aim },
      ],
    });
    expect(end.character[0]).toBeLessThan(-400);
    const last = trace.slice(-fps).map(({ camera }) => camera);
    return last.slice(1).reduce((cm, camera, i) => cm + distance(camera, last[i]), 0);
  }

  describe.each(["Default", "Platformer", "Shooter"])("%s", (Preset) => {
    test.each([90, 105, 120, 140, 200, 230])("if it is %i cm high", async (height) => {
      expect(await travelAtRest(Preset, height, 20)).toBeLessThan(1);
    });
  });

  test.each([
    ["at a near floor", 90, 27, { aim: true, fps: 30 }],
    ["at a near floor, from a wall", 105, 35, { aim: true, wall: true }],
    ["up, from a wall", 120, -20, { wall: true, fps: 30 }],
  ])("if it aims %s", async (_, height, down, more) => {
    expect(await travelAtRest("Shooter", height, down, more)).toBeLessThan(1);
  });
});
