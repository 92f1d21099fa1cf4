import { Fill } from "../../Content/Camera/Arm/Fill";
import { Vec } from "../../Content/Camera/Jib";
import { Picture } from "../../Content/Camera/Math/Picture";
import { subject } from "./parts";

const fill = new Fill(subject);
const view = (yaw, pitch = 0) => new Picture().lens(90, 16 / 9).aim(yaw, pitch);

test("a body that is taller than the picture fills the band between its tangents", () => {
  const radius = subject.radius / 2;
  for (const distance of [60, 90, 120])
    expect(fill.of(new Vec(-distance, 0, 96), view(0), 0)).toBeCloseTo(Math.tan(Math.asin(radius / distance)), 1);
});

test.each([0, -35, 50])("at pitch %i, the fill never jumps as the body crosses the picture and leaves it", (pitch) => {
  const camera = new Vec(-70, 0, 120);
  const fills = Array.from({ length: 7201 }, (_, i) => fill.of(camera, view(i / 20 - 180, pitch), 0));
  expect([fills[0], fills[7200]]).toEqual([0, 0]);
  expect(Math.max(...fills)).toBeGreaterThan(0.15);
  expect(Math.max(...fills.slice(1).map((share, i) => Math.abs(share - fills[i])))).toBeLessThan(0.002);
});
