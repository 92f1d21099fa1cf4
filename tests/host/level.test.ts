import fc from "fast-check";
import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Level } from "../../tools/host/Level";
import { Cast } from "../../tools/host/physics/Cast";
import { creep } from "../../tools/host/physics/creep";
import { boxMesh } from "../../tools/measure/boxMesh";
import { box } from "../support/arm";

describe.each([
  ["a box", (boxes) => Level.create(boxes)],
  ["a mesh", (boxes) => Level.create([], boxMesh(boxes))],
])("against %s", (_, create) => {
  test("a sphere stops within 0.2 cm of a 400 m floor", async () => {
    const level = await create([box([0, 0, -50], [40000, 40000, 100])]);
    const place = fc.integer({ min: -19000, max: 19000 });
    const stops = (x, y) => {
      const hit = level.cast(new Cast(new Vec(x, y, 117), new Vec(250, 90, -200), 17), 0);
      expect(Math.abs(hit.time - 0.5) * 200).toBeLessThan(0.2);
      expect(hit.normal.z).toBeGreaterThan(0.999);
    };
    fc.assert(fc.property(place, place, stops), { seed: 1 });
  });

  test("a sphere that starts in overlap, even at rest, is told the way out", async () => {
    const level = await create([box([0, 0, -50], [900, 900, 100])]);
    for (const delta of [new Vec(), new Vec(0, 0, 50)]) {
      expect(level.cast(new Cast(new Vec(10, 30, 12), delta, 17), 0)).toMatchObject({
        time: 0,
        depth: expect.closeTo(5, 2),
        normal: { z: expect.closeTo(1, 3) },
      });
    }
  });

  test("a sphere that starts a hair from a tilted face is never let through", async () => {
    const level = await create([box([0, 0, 0], [52, 470, 380], { rotation: [-25, 135, 24] })]);
    const axes = new Axes().set(135, -25, 24);
    for (let i = 0; i < 4000; i++) {
      const from = axes.offset(new Vec(), new Vec(26 + 14.7 + 0.3, 100 * Math.sin(i), 100 * Math.sin(i * 1.7)));
      const delta = axes.offset(new Vec(), new Vec(-30, 60 * Math.sin(i * 2.3), 60 * Math.sin(i * 3.1)));
      expect(level.cast(new Cast(from, delta, 14.7), 0)?.time).toBeLessThan(0.03);
    }
  });
});

test("creeping finds a contact, or that there is none", () => {
  const floor = (centre) => new Vec(centre.x, centre.y, 0);
  expect(creep(new Cast(new Vec(0, 0, 30), new Vec(40, 0, -40), 10), floor)).toMatchObject({
    time: expect.closeTo(0.5, 3),
    normal: new Vec(0, 0, 1),
  });
  expect(creep(new Cast(new Vec(0, 0, 30), new Vec(40, 0, -10), 10), floor)).toBeUndefined();
});
