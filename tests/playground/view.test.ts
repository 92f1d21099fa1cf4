import { FrameClock } from "../../tools/playground/page/FrameClock";
import { gather, radial } from "../../tools/playground/page/input/Device";
import { farBlur, lensFor } from "../../tools/playground/page/scene/lens";
import { toThree } from "../../tools/playground/page/scene/space";

/** Where a point lands on the screen: right and up, from -1 to 1. */
function onScreen(point, angles = {}, aspect = 16 / 9) {
  const lens = lensFor({ camera: [0, 0, 0], pitch: 0, yaw: 0, roll: 0, fov: 90, ...angles }, aspect);
  return toThree(point).project(lens).toArray();
}
const near = (...values) => values.map((value) => expect.closeTo(value, 6));

describe("the picture", () => {
  test("has +Y on the right and +Z at the top, with 90 degrees across at 16:9", () => {
    expect(onScreen([160, 160, 90]).slice(0, 2)).toEqual(near(1, 1));
  });

  test("keeps its vertical angle at another aspect", () => {
    expect(onScreen([160, 80, 90], {}, 8 / 9).slice(0, 2)).toEqual(near(1, 1));
  });

  test("turns right with yaw, looks up with pitch, and leans right with roll", () => {
    expect(onScreen([-50, 100, 0], { yaw: 90 }).slice(0, 2)).toEqual(near(0.5, 0));
    expect(onScreen([100, 0, 100], { pitch: 45 }).slice(0, 2)).toEqual(near(0, 0));
    expect(onScreen([100, 0, -50], { roll: 90 }).slice(0, 2)).toEqual(near(0.5, 0));
  });

  test("is OrthoWidth across at any depth and aspect", () => {
    expect(onScreen([100, 500, 250], { orthoWidth: 1000 }, 2).slice(0, 2)).toEqual(near(1, 1));
    expect(onScreen([9000, 500, 250], { orthoWidth: 1000 }, 1).slice(0, 2)).toEqual(near(1, 0.5));
  });

  test("blurs as a thin lens does: 12.288 mm at f/2, focused at 1 m, spreads a far point over 0.0764 mm", () => {
    const shot = { fov: 90, aperture: 2, focusDistance: 100 };
    expect(2 * farBlur(shot as never, 16 / 9) * 24.576).toBeCloseTo(0.0764, 4);
  });

  test("begins 10 cm from the camera", () => {
    expect(onScreen([10, 0, 0])).toEqual(near(0, 0, -1));
  });
});

describe("the frame-rate cap", () => {
  test.each([
    [60, 0, 60],
    [60, 60, 60],
    [60, 30, 30],
    [60, 120, 60],
    [144, 60, 60],
    [75, 20, 20],
  ])("on a %d Hz display at a cap of %d gives %d fps, and loses no time", (hertz, cap, fps) => {
    const clock = Object.assign(new FrameClock(), { cap });
    const ticks = Array.from({ length: 10 * hertz + 1 }, (_, i) => clock.tick((i * 1000) / hertz + 0.3 * (i % 2)));
    expect(Math.abs(ticks.filter(Boolean).length - 10 * fps)).toBeLessThanOrEqual(1);
    expect(ticks.reduce((sum, dt) => sum + dt)).toBeCloseTo(10, 0.9);
  });

  test("takes a long absence as one short hitch", () => {
    const clock = new FrameClock();
    clock.tick(0);
    expect(clock.tick(60_000)).toBe(0.25);
  });
});

describe("devices", () => {
  test("a stick's dead zone is round, and a full push stays full", () => {
    expect(radial([0.14, 0.14], 0.2)).toEqual([0, 0]);
    expect(radial([0.36, -0.48], 0.2)).toEqual(near(0.3, -0.4));
    expect(radial([1, 1], 0.2)).toEqual(near(Math.SQRT1_2, Math.SQRT1_2));
  });

  test("one at rest does not cancel another", () => {
    const devices = [() => ({ move: [0, 1], zoom: 0 }), () => ({ move: [0, 0], mouse: [2, 0] })];
    expect(gather(devices as never)).toEqual({ move: [0, 1], mouse: [2, 0] });
  });
});
