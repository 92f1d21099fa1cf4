import { box } from "../support/arm";
import { FLOOR, play } from "../support/play";

const forward = (seconds) => ({ duration: seconds, timeline: [{ at: 0, for: seconds, move: [0, 1] }] });
const traceOf = async (boxes, scenario) =>
  (await play({ level: { boxes: [FLOOR, ...boxes] }, ...scenario })).map((sample) => sample.trace);
const feet = (line) => line.character[2] - line.halfHeight;
const fastestRise = (trace) =>
  Math.max(...trace.slice(1).map((line, i) => Math.abs(line.camera[2] - trace[i].camera[2]) / (line.dt * 60)));

describe.each([20, 30, 60, 120, 240])("at %i fps", (fps) => {
  test("it walks at 600 cm/s, level, and crouched at 300", async () => {
    const trace = await traceOf([], {
      fps,
      duration: 2,
      timeline: [
        { at: 0, for: 2, move: [0, 1] },
        { at: 1, crouch: true },
      ],
    });
    expect(trace.at(-1).character[0]).toBeCloseTo(900, 3);
    expect(trace.map(feet).every((z) => Math.abs(z) < 1e-6)).toBe(true);
  });

  test("a 45 cm step, up and down, moves the camera at most 10 cm in 1/60 s", async () => {
    const trace = await traceOf([box([705, 0, 22.5], [800, 900, 45])], { fps, ...forward(3) });
    expect(trace.find((line) => line.character[0] > 900).camera[2]).toBeCloseTo(205, 0);
    expect(trace.at(-1).camera[2]).toBeCloseTo(160, 0);
    expect(fastestRise(trace)).toBeLessThanOrEqual(10);
  });

  test("a 50 cm ledge and a 60 degree slope stop it", async () => {
    expect(
      (await traceOf([box([705, 0, 25], [800, 900, 50])], { fps, ...forward(1) })).at(-1).character[0],
    ).toBeCloseTo(263, -1);
    expect(
      feet(
        (await traceOf([box([300, 0, 0], [1000, 900, 10], { rotation: [60, 0, 0] })], { fps, ...forward(2) })).at(-1),
      ),
    ).toBeLessThan(46);
  });

  test("a sloping ceiling stops it on its feet, and it can walk away", async () => {
    const timeline = [
      { at: 0, for: 1.5, move: [0.3, 1] },
      { at: 1.5, for: 0.5, move: [0, -1] },
    ];
    const ceiling = box([400, 0, 200], [1000, 4000, 10], { rotation: [-22, 0, 0] });
    const trace = await traceOf([ceiling], { fps, duration: 2, timeline });
    const furthest = Math.max(...trace.map((line) => line.character[0]));
    expect(Math.max(...trace.map((line) => Math.abs(feet(line))))).toBeLessThan(0.01);
    expect(furthest).toBeLessThan(400);
    expect(trace.at(-1).character[0]).toBeCloseTo(furthest - 300, -0.5);
  });

  test("a ramp and a lift are followed without trailing", async () => {
    const ramp = await traceOf([box([300, 0, -10], [4000, 900, 20], { rotation: [25, 0, 0] })], { fps, ...forward(2) });
    const lift = await traceOf([box([0, 0, 10], [900, 900, 20], { velocity: [100, 0, 300] })], {
      fps,
      duration: 2,
      character: { location: [0, 0, 20] },
    });
    expect(feet(ramp.at(-1))).toBeGreaterThan(410);
    expect(lift.at(-1).character).toEqual([expect.closeTo(200, 1), 0, expect.closeTo(716, 0)]);
    for (const line of [...ramp.slice(fps), ...lift]) expect(line.camera[2] - line.character[2]).toBeCloseTo(64, 0);
  });

  test("a jump rises 250 cm and lands", async () => {
    const trace = await traceOf([], { fps, duration: 2, timeline: [{ at: 0, jump: true }] });
    expect(Math.max(...trace.map(feet))).toBeCloseTo(250, 0);
    expect(feet(trace.at(-1))).toBeCloseTo(0, 0);
  });

  test("crouching lowers the camera 32 cm in 0.2 s, and reverses with no jump", async () => {
    const down = await traceOf([], { fps, duration: 0.2, timeline: [{ at: 0, crouch: true }] });
    const back = await traceOf([], {
      fps,
      duration: 0.3,
      timeline: [
        { at: 0, crouch: true },
        { at: 0.1, crouch: false },
      ],
    });
    expect([down.at(-1).camera[2], back.at(-1).camera[2]]).toEqual([expect.closeTo(128, 3), expect.closeTo(160, 3)]);
    expect(Math.min(...back.map((line) => line.camera[2]))).toBeCloseTo(144, 3);
    expect(Math.max(fastestRise(down), fastestRise(back))).toBeCloseTo(32 / 12, 3);
  });
});

test("it stays crouched where it cannot stand", async () => {
  const timeline = [
    { at: 0, crouch: true },
    { at: 0, for: 3, move: [0, 1] },
    { at: 1, crouch: false },
  ];
  const trace = await traceOf([box([400, 0, 150], [400, 900, 100])], { duration: 3, timeline });
  expect([trace[100].halfHeight, trace.at(-1).halfHeight]).toEqual([42, 96]);
});
