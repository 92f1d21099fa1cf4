import fc from "fast-check";
import { Path } from "../../Content/Camera/Arm/Path";
import { Subject } from "../../Content/Camera/Core/Subject";
import { Axes, Vec } from "../../Content/Camera/Jib";
import { armAmong, closeTo, subject, xyz } from "./parts";

const between = (min, max) => fc.double({ min, max, noNaN: true });
const yaws = fc.oneof(between(-4000, 4000), fc.constantFrom(180, -180, 540, 90));
const vectors = (size) =>
  fc.tuple(between(-size, size), between(-size, size), between(-size, size)).map((v) => new Vec(...v));

test("a path ends at the wanted place, and its three directions are square", async () => {
  const { path, request, intent } = await armAmong();
  const property = fc.property(yaws, between(-89, 89), vectors(80), vectors(300), (yaw, pitch, socket, shift) => {
    intent.socket.copy(socket);
    path.lay(request, yaw, pitch, shift);
    path.square();
    const axes = new Axes().set(yaw, pitch);
    const wanted = axes.offset(new Vec(0, 0, 160).add(shift), socket).addScaled(axes.front, -300);
    const { out, right, up, end, length } = path;
    expect(xyz(path.pointAt(1, 0, 0, new Vec()))).toEqual(closeTo(xyz(wanted)));
    expect(xyz(new Vec().copy(end).addScaled(out, -length).subtract(shift))).toEqual(closeTo([0, 0, 220]));
    expect(xyz(new Vec().copy(path.eye).subtract(shift))).toEqual(closeTo([0, 0, 160]));
    expect([out.length(), right.length(), right.dot(out), up.dot(axes.right)]).toEqual(closeTo([1, 1, 0, 0]));
    expect(xyz(up)).toEqual(closeTo(xyz(new Vec().copy(right).cross(out))));
    expect(right.dot(axes.right)).toBeGreaterThan(0);
    expect(xyz(path.toArm(path.pointAt(1, 20, -30, new Vec()).subtract(end)))).toEqual(closeTo([0, 20, -30]));
  });
  fc.assert(property, { seed: 1 });
});

test("a path tells the share at a place and at a height", async () => {
  const { path } = await armAmong([], { pitch: 20 });
  const place = path.pointAt(0.7, 25, 0, new Vec());
  expect([path.shareAt(place), path.shareAtHeight(place.z - 96)]).toEqual(closeTo([0.7, 0.7]));
  expect([path.shareAtHeight(-500), path.shareAtHeight(500)]).toEqual([1, 0]);
});

test.each([0, 45, 89])("at pitch %i, no place on the path is in the body", async (pitch) => {
  const { path } = await armAmong([], { pitch, yaw: 30 });
  for (let share = 0; share < 0.8; share += 0.02)
    expect(subject.distanceTo(path.pointAt(share, 0, 0, new Vec()))).toBeGreaterThan(0);
});

test("a crouched subject's eye is as far under its top as a standing one's", async () => {
  const { probe, correction, request } = await armAmong();
  const crouched = Object.assign(new Subject(), { radius: 42, halfHeight: 42, standingHalfHeight: 96 });
  crouched.location.set(0, 0, 42);
  crouched.pivot.set(0, 0, 160);
  const path = new Path(crouched, correction, probe);
  path.lay(request, 0, 0, new Vec());
  expect(path.eye.z).toBeCloseTo(84 - 32);
});
