import fc from "fast-check";
import { Axes, Vec } from "../../../Content/Camera/Jib";
import { Picture, Turn } from "../../../Content/Camera/Math/Picture";

const whole = (min, max) => fc.integer({ min, max });
const place = fc.tuple(whole(-900, 900), whole(-900, 900), whole(-900, 900)).map((xyz) => new Vec(...xyz));
const shot = fc.record({ yaw: whole(-400, 400), pitch: whole(-85, 85), fov: whole(20, 120), aspect: whole(8, 32) });
const pictureOf = ({ yaw, pitch, fov, aspect }) => new Picture().aim(yaw, pitch).lens(fov, aspect / 9);
const ORIGIN = new Vec();
const holds = (check) => fc.assert(fc.property(shot, place, check), { seed: 1, numRuns: 400 });

test("at 90 degrees and 16:9, a point 45 degrees to the right is at the edge, and one behind is nowhere", () => {
  const picture = new Picture().aim(90, 0).lens(90, 16 / 9);
  const { x, y, z } = picture.place(new Vec(0, 0, 50), new Vec(-160, 160, 5), new Vec());
  expect([x, y, z]).toEqual([160, 1, -0.5].map((value) => expect.closeTo(value, 9)));
  expect(picture.edgeShare(ORIGIN, new Vec(0, -1, 0))).toBe(Infinity);
});

test("it sees along the same axes as the camera, and turns offsets back", () =>
  holds((given, point) => {
    const seen = pictureOf(given).see(ORIGIN, point, new Vec());
    expect(new Axes().set(given.yaw, given.pitch).offset(new Vec(), seen).distanceTo(point)).toBeCloseTo(0, 6);
    expect(pictureOf(given).toWorld(seen).distanceTo(point)).toBeCloseTo(0, 6);
  }));

test("the least turn brings a point just to the limit, and leaves one that is within it alone", () =>
  holds((given, point) => {
    fc.pre(point.length2D() > 1);
    const picture = pictureOf(given);
    const before = picture.edgeShare(ORIGIN, point);
    const { yaw, pitch } = picture.leastTurn(ORIGIN, point, 0.8, 0.8, new Turn());
    const after = picture.aim(given.yaw + yaw, given.pitch + pitch).edgeShare(ORIGIN, point);
    expect(after).toBeCloseTo(Math.min(before, 0.8), 5);
    if (before <= 0.8) expect([yaw, pitch]).toEqual([0, 0]);
  }));
