import fc from "fast-check";
import { Axes, pitchTo, Vec, yawTo } from "../../../Content/Camera/Jib";
import { nearCornerDistance } from "../../../Content/Camera/Math/Lens";

const expectAt = (vec, x, y, z) => expect(vec.distanceTo(new Vec(x, y, z))).toBeCloseTo(0, 8);
const angle = (limit) => fc.integer({ min: -limit, max: limit });

test("X is forward, Y right and Z up; positive yaw turns right, pitch looks up and roll drops the right side", () => {
  expectAt(new Axes().set(90, 0).front, 0, 1, 0);
  expectAt(new Axes().set(90, 0).right, -1, 0, 0);
  expectAt(new Axes().set(0, 90).front, 0, 0, 1);
  expectAt(new Axes().set(0, 0, 90).right, 0, 0, -1);
});

test("the axes are orthonormal, and a look-at rotation finds their angles again", () => {
  const holds = (yaw, pitch, roll) => {
    const { front, right, up } = new Axes().set(yaw, pitch, roll);
    expectAt(new Vec().copy(front).cross(right), up.x, up.y, up.z);
    expect(front.dot(right)).toBeCloseTo(0, 9);
    expect(up.length()).toBeCloseTo(1, 9);
    expect(yawTo(new Vec(), front)).toBeCloseTo(yaw, 6);
    expect(pitchTo(new Vec(), front)).toBeCloseTo(pitch, 6);
  };
  fc.assert(fc.property(angle(179), angle(89), angle(180), holds), { seed: 1 });
});

test("the view matrix takes a point to right, up and depth from the eye", () => {
  const axes = new Axes().set(40, -25, 10);
  const eye = new Vec(100, -200, 50);
  const { x, y, z } = axes.offset(new Vec().copy(eye), new Vec(300, 20, -7));
  const m = axes.viewMatrix(eye);
  const seen = [0, 1, 2, 3].map((column) => x * m[column] + y * m[4 + column] + z * m[8 + column] + m[12 + column]);
  expect(seen).toEqual([20, -7, 300, 1].map((value) => expect.closeTo(value, 8)));
});

test.each([
  [16, 15.2],
  [21, 17.4],
  [32, 23.1],
])("at %d:9 a corner of the near plane is %d cm away", (width, distance) => {
  expect(nearCornerDistance(90, width / 9, 10)).toBeCloseTo(distance, 1);
});
