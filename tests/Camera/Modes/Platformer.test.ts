import { normalizeAxis } from "../../../Content/Camera/Jib";
import { changes, largest, offCentre, ready, run, spread } from "../stage";
import { example, feet, head, Trace, traceOf } from "./example";

const heights = (lines) => lines.map((line) => line.camera[2]);
const yaws = (lines) => lines.map((line) => line.yaw);
const bodyOffCentre = (lines) => largest(lines.flatMap((l) => [offCentre(l, head(l)), offCentre(l, feet(l))]));
const pivotHeight = (line) => line.camera[2] + line.arm * Math.sin((line.pitch * Math.PI) / 180) - feet(line)[2];

describe.each([30, 144])("a flat jump at %d fps", (fps) => {
  const moves = { standing: [0, 0], "running away": [0, 1], "running across": [1, 0], "running closer": [0, -1] };
  const cases = Object.keys(moves).flatMap((name) => [0, -30].map((pitch) => [name, pitch] as const));

  test.each(cases)("%s at pitch %d moves the camera under 10 cm, with the jumper in frame", async (name, pitch) => {
    const timeline = [
      { at: 0, mode: "Platformer", for: 0.1, mouse: [0, -pitch / 1.6] },
      { at: 0.5, for: 4, move: moves[name] },
      { at: 2, jump: true },
    ];
    const jump = (await traceOf({ fps, duration: 4.5, timeline })).between(2, 4.5);
    expect(spread(jump.map((line) => line.character[2]))).toBeGreaterThan(240);
    expect(spread(heights(jump))).toBeLessThan(10);
    expect(bodyOffCentre(jump)).toBeLessThan(1);
  });
});

describe("the example", () => {
  let trace: Trace;
  beforeAll(async () => (trace = await example("platformer")));

  test("holds its height on the way to a ledge, and follows on landing", () => {
    expect(spread(heights(trace.between(0.1, 3.7)))).toBeLessThan(1);
    expect(trace.at(5.5).camera[2] - trace.at(2).camera[2]).toBeCloseTo(150, -0.5);
    expect(largest(changes(heights(trace.between(3.7, 5.5))))).toBeLessThan(10);
  });

  test("looks ahead of a runner", () => {
    const behind = (time) => trace.at(time).character[0] - trace.at(time).camera[0];
    expect(behind(2) - behind(3.5)).toBeCloseTo(108, -1);
  });

  test("tilts up a slope by half its angle", () => expect(trace.at(9).pitch).toBeCloseTo(10, 0));

  test("tilts down at a drop, and levels out on the ground below", async () => {
    expect(trace.at(12.5).pitch).toBeCloseTo(-20, -0.3);
    // With the cliff behind it, the arm would tilt the view to frame the character.
    const open = await example("platformer", {
      settings: { DoCollisionTest: false },
      duration: 17,
    });
    expect(open.at(17).pitch).toBeCloseTo(0, -0.5);
  });

  test("follows a long fall, with the head in frame while the cliff shortens the arm", () => {
    expect(trace.at(12.5).character[2] - trace.at(16).character[2]).toBeCloseTo(3000, -1);
    expect(largest(trace.between(12.5, 17).map((line) => offCentre(line, head(line))))).toBeLessThan(1);
  });

  test("rides a lift without trailing", () => {
    expect(trace.at(20).character[2] - trace.at(19).character[2]).toBeCloseTo(200, -1);
    expect(pivotHeight(trace.at(20))).toBeCloseTo(210, -1);
  });

  test("never swings behind a runner who comes toward it", () => {
    expect(spread(yaws(trace.between(20.1, 22.5)))).toBeLessThan(0.01);
  });

  test("swings behind a crossing runner, once the stick has been left alone", () => {
    expect(spread(yaws(trace.between(23, 23.6)))).toBeLessThan(0.01);
    expect(trace.at(26).yaw - trace.at(23.6).yaw).toBeGreaterThan(60);
  });

  test("recentres on a button", () => {
    const [from, to] = [trace.at(25.9).character, trace.at(26).character];
    const facing = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
    expect(Math.abs(normalizeAxis(trace.at(27).yaw - facing))).toBeLessThan(3);
    expect(trace.at(27).yaw - trace.at(26.5).yaw).toBeGreaterThan(70);
  });
});

test("a long fall in the open keeps the whole body in frame, and a respawn leaves no tilt behind", async () => {
  const timeline = [
    { at: 0, mode: "Platformer", teleport: [0, 0, 9000] },
    { at: 2, teleport: [0, 0, 0] },
  ];
  const { at, between } = await traceOf({ duration: 3, timeline });
  expect(bodyOffCentre(between(0, 2))).toBeLessThan(1);
  expect(at(2).pitch).toBeLessThan(-15);
  expect(at(3).pitch).toBeCloseTo(0);
});

test("the tilt does not move the crosshair of a player who aims, and goes on afterwards", async () => {
  const timeline = [
    { at: 0, mode: "Platformer", teleport: [0, 0, 9000] },
    { at: 0.6, aim: true },
    { at: 1.5, aim: false },
  ];
  const { at } = await traceOf({ duration: 2.5, timeline });
  expect(at(0.9).pitch).toBeLessThan(-1);
  expect(at(1.5).pitch).toBeCloseTo(at(0.9).pitch, 1);
  expect(at(2.5).pitch).toBeLessThan(at(1.5).pitch - 10);
});

test("a skip just after landing on a ledge does not hold up the camera's rise", () => {
  const rise = (skips) => {
    const stage = ready({ DefaultMode: "Platformer" });
    run(stage, 0.1, (time) => stage.place(0, 0, 1000 * time));
    return run(stage, 0.3, (time) => (stage.frame.grounded = !(skips && time === 0.1))).at(-1).z;
  };
  expect(rise(true)).toBeCloseTo(rise(false), 6);
});
