import { Spline, Vec } from "../../../Content/Camera/Jib";
import type { Triple } from "../../../Content/Camera/Math/Vec";

// prettier-ignore
const POINTS: Triple[] = [[0, 0, 0], [100, 0, 0], [900, 400, 100], [900, 900, 0]];
const spline = new Spline(POINTS);

test.each(POINTS)("passes through (%d, %d, %d)", (x, y, z) => {
  const point = new Vec(x, y, z);
  expect(spline.pointAt(spline.nearest(point), new Vec()).distanceTo(point)).toBeCloseTo(0, 6);
});

test("equal distances are equal steps, however the points are spaced", () => {
  for (let at = 0; at + 10 < spline.length; at += 10) {
    expect(spline.pointAt(at, new Vec()).distanceTo(spline.pointAt(at + 10, new Vec()))).toBeCloseTo(10, 0);
  }
});

test("stops at its ends", () => {
  expect(spline.pointAt(-50, new Vec())).toEqual(new Vec(0, 0, 0));
  expect(spline.pointAt(1e6, new Vec())).toEqual(new Vec(900, 900, 0));
});

test.each([1, 3])("%d equal points are one place", (count) => {
  const fixed = new Spline(Array(count).fill([1, 2, 3]));
  expect(fixed.pointAt(fixed.nearest(new Vec(50, 0, 0)), new Vec())).toEqual(new Vec(1, 2, 3));
});
