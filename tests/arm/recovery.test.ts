import { box, distance, measure } from "../support/arm";

const BACK_WALL = box([-200, 0, 200], [20, 4000, 400]);
const BACK_UP = { at: 0, for: 0.5, move: [0, -1] };

function expectUncorrected({ camera, wanted, pitch, yaw, arm, cause, blocker }) {
  expect(distance(camera, wanted)).toBe(0);
  expect({ pitch, yaw, arm, cause, blocker }).toEqual({ pitch: 0, yaw: 0, arm: 300, cause: "", blocker: "" });
}

test("once clear of a wall, the view is the wanted one again", async () => {
  const timeline = [BACK_UP, { at: 1, for: 1.5, move: [0, 1] }];
  const { trace, end } = await measure([BACK_WALL], { duration: 5, timeline });
  expect(trace[55]).toMatchObject({ blocker: "Box1", cause: "Holding" });
  expect(trace[55].pitch).toBeLessThan(-10);
  expectUncorrected(end);
});

test("a teleport forgets the wall and the turn that it left behind", async () => {
  const timeline = [BACK_UP, { at: 1, teleport: [3000, 0, 0] }];
  const { trace } = await measure([BACK_WALL], { duration: 1.5, timeline, settings: { ArmHoldTime: 2 } });
  trace.slice(61).forEach(expectUncorrected);
});

test("turning collision off lets go at once, and turning it on again is one cut to a free place", async () => {
  const timeline = [
    { at: 0.5, settings: { DoCollisionTest: false } },
    { at: 1, settings: { DoCollisionTest: true } },
  ];
  const { trace, end } = await measure([BACK_WALL], { version: 2, duration: 1.5, timeline });
  expect(trace[45]).toMatchObject({ camera: trace[45].wanted, arm: 300, cause: "", cut: false });
  expect(trace.slice(1).flatMap((line) => (line.cut ? [line.cause] : []))).toEqual(["Collision turned on"]);
  expect(end.camera[0]).toBeGreaterThan(-190);
});

test("looking up, it eases in before it meets the floor", async () => {
  const { trace } = await measure([], { duration: 0.6, timeline: [{ at: 0, for: 0.6, stick: [0, -1] }] });
  expect(trace.find((line) => line.arm < 295).camera[2]).toBeGreaterThan(50);
});

test("it does not come in for what lies beyond a wall that will stop the character", async () => {
  const boxes = [box([0, 300, 50], [4000, 20, 100]), box([-150, 700, 200], [200, 600, 400])];
  const timeline = [{ at: 0, for: 1, move: [1, 0] }];
  expect((await measure([box([0, 300, 200], [100, 20, 400]), ...boxes], { timeline })).shortest).toBe(300);
});

test("a shoulder camera that is kept low by a ceiling keeps its aim point", async () => {
  const settings = { DefaultMode: "Shoulder", TargetOffset: [0, 0, 80] };
  const timeline = [{ at: 0, for: 1.5, move: [0, 1] }];
  const { end, jib } = await measure([box([900, 0, 240], [1000, 4000, 40]), box([1510, 0, 400], [20, 900, 800])], {
    duration: 3,
    settings,
    timeline,
  });
  expect(end.wanted[2] - end.camera[2]).toBeGreaterThan(20);
  expect(jib.slip).toBeLessThan(0.2);
});

test("a camera that is squeezed out of its place starts again from the character", async () => {
  const jaws = [1, -1].map((side) => box([-300, side * 330, 400], [500, 600, 800], { velocity: [0, -side * 60, 0] }));
  const timeline = [{ at: 0, mode: "Rail", points: [[-300, 0, 200]], blend: 0 }];
  const { trace, jib } = await measure(jaws, { duration: 0.45, timeline });
  expect(trace.map((line) => line.cause)).toContain("No room");
  expect(jib.clips).toBe(0);
});

test("a fixed camera that a wall holds back cuts to its place once the blend is over", async () => {
  const timeline = [{ at: 0.1, mode: "Rail", points: [[-900, 0, 160]], blend: 0.5 }];
  const { trace } = await measure([box([-500, 0, 1000], [200, 9000, 2000])], { duration: 1.5, timeline });
  expect(trace.slice(1).flatMap((line) => (line.cut ? [line.cause] : []))).toEqual(["Beyond a solid"]);
  expect(trace.at(-1).camera).toEqual([-900, 0, 160]);
});

test("with collision off, a teleport is still one cut", async () => {
  const scenario = {
    duration: 1,
    settings: { DoCollisionTest: false },
    timeline: [{ at: 0.5, teleport: [3000, 0, 0] }],
  };
  expect((await measure([], scenario)).trace.slice(1).filter((line) => line.cut)).toHaveLength(1);
});

test("a spell in first person forgets the wall that the arm was held by", async () => {
  const timeline = [
    { at: 0.5, mode: "FirstPerson", blend: 0.1 },
    { at: 0.7, for: 1, move: [0, 1] },
    { at: 2, mode: "Follow", blend: 0.1 },
  ];
  const { end } = await measure([BACK_WALL], { duration: 2.3, timeline, settings: { ArmHoldTime: 5 } });
  expectUncorrected(end);
});

test("between the ribs of a wall, the arm waits longer to go out for a small gain than for a large one", async () => {
  const reversals = [20, 100].map(async (depth) => {
    const ribs = [0, 1, 2, 3, 4, 5].map((i) => box([-220 + depth / 2, 400 + 700 * i, 200], [depth, 60, 400]));
    const timeline = [{ at: 0, for: 7, move: [1, 0] }];
    return (await measure([box([-230, 0, 200], [20, 9000, 400]), ...ribs], { duration: 7, timeline })).jib.reversals;
  });
  const [shallow, deep] = await Promise.all(reversals);
  expect(shallow).toBeLessThanOrEqual(6);
  expect(deep).toBeGreaterThanOrEqual(10);
});
