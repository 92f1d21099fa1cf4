import { blendSpeed, interpTo } from "../../../Content/Camera/Math/InterpTo";
import { noise } from "../../../Content/Camera/Math/Noise";
import { mapRange, normalizeAxis } from "../../../Content/Camera/Math/Scalar";
import { changes, largest, RATES } from "../stage";

test.each([
  [180, 180],
  [-180, 180],
  [181, -179],
  [720, 0],
  [-370, -10],
])("normalizeAxis wraps %d to %d", (angle, wrapped) => expect(normalizeAxis(angle)).toBeCloseTo(wrapped));

test("mapRange clamps, runs backwards, and makes a step of an empty range", () => {
  expect([-5, 5, 15].map((value) => mapRange(value, 0, 10, 100, 0))).toEqual([100, 50, 0]);
  expect([2, 3, 4].map((value) => mapRange(value, 3, 3, 0, 1))).toEqual([0, 1, 1]);
});

test("interpTo is FInterpTo at the reference step, and instant at speed 0", () => {
  expect(interpTo(0, 100, 0.016, 20)).toBeCloseTo(32);
  expect(interpTo(0, 100, 0.001, 0)).toBe(100);
  expect(interpTo(0, 100, 0, 20)).toBe(0);
});

test.each(RATES)("interpTo leaves the same gap at %d fps", (fps) => {
  let value = 0;
  for (let i = 0; i < fps / 10; i++) value = interpTo(value, 100, 1 / fps, 20);
  expect(100 - value).toBeCloseTo(100 * 0.68 ** 6.25);
});

test("a blend toward instant smoothing gets ever faster", () => {
  const speeds = [0, 0.25, 0.5, 0.99].map((fraction) => blendSpeed(20, 0, fraction));
  expect(Math.min(...changes(speeds))).toBeGreaterThan(0);
  expect([speeds[0], blendSpeed(20, 0, 1)]).toEqual([20, 0]);
});

test("noise is smooth, centred, and fills -1 to 1", () => {
  const values = Array.from({ length: 50_000 }, (_, i) => noise(3, i / 50));
  expect(largest(values)).toBeLessThanOrEqual(1);
  expect(largest(values)).toBeGreaterThan(0.98);
  expect(Math.abs(values.reduce((sum, value) => sum + value) / values.length)).toBeLessThan(0.05);
  expect(largest(changes(values))).toBeLessThan(0.061);
});
