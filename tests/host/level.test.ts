import fc from "fast-check";
import { Axes } from "../../Content/Camera/Math/Axes";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Level } from "../../tools/host/Level";
import { Cast } from "../../tools/host/physics/Cast";
import { parseMesh } from "../../tools/level/parseMesh";
import { triangulate } from "../../tools/level/triangles";
import { boxMesh } from "../../tools/measure/boxMesh";
import { Run } from "../../tools/sim/Run";
import { box } from "../support/arm";
import { scripts } from "../support/play";

describe.each([
  ["a box", (boxes) => new Level(boxes)],
  ["a mesh", (boxes) => new Level([], boxMesh(boxes))],
])("against %s", (_, create) => {
  test("a sphere stops exactly on a 400 m floor", () => {
    const level = create([box([0, 0, -50], [40000, 40000, 100])]);
    const place = fc.integer({ min: -19000, max: 19000 });
    const stops = (x, y) => {
      const hit = level.cast(new Cast(new Vec(x, y, 117), new Vec(250, 90, -200), 17), 0);
      expect(Math.abs(hit.time - 0.5) * 200).toBeLessThan(1e-6);
      expect(hit.normal.z).toBeGreaterThan(0.999);
    };
    fc.assert(fc.property(place, place, stops), { seed: 1 });
  });

  test("a sphere that starts in overlap, even at rest, is told the way out", () => {
    const level = create([box([0, 0, -50], [900, 900, 100])]);
    for (const delta of [new Vec(), new Vec(0, 0, 50)]) {
      expect(level.cast(new Cast(new Vec(10, 30, 12), delta, 17), 0)).toMatchObject({
        time: 0,
        depth: expect.closeTo(5, 2),
        normal: { z: expect.closeTo(1, 3) },
      });
    }
  });

  test("a sphere that starts a hair from a tilted face is never let through", () => {
    const level = create([box([0, 0, 0], [52, 470, 380], { rotation: [-25, 135, 24] })]);
    const axes = new Axes().set(135, -25, 24);
    for (let i = 0; i < 4000; i++) {
      const from = axes.offset(new Vec(), new Vec(26 + 14.7 + 0.3, 100 * Math.sin(i), 100 * Math.sin(i * 1.7)));
      const delta = axes.offset(new Vec(), new Vec(-30, 60 * Math.sin(i * 2.3), 60 * Math.sin(i * 3.1)));
      expect(level.cast(new Cast(from, delta, 14.7), 0)?.time).toBeLessThan(0.03);
    }
  });

  test("a sphere or a capsule at any angle stops where it first touches, and nowhere else", () => {
    const half = [30, 120, 75];
    const level = create([box([0, 0, 0], [60, 240, 150], { rotation: [-25, 135, 24] })]);
    const { front, right, up } = new Axes().set(135, -25, 24);
    const distance = (point) =>
      Math.hypot(...[front, right, up].map((axis, i) => Math.max(0, Math.abs(axis.dot(point)) - half[i])));
    const steps = Array.from({ length: 101 }, (_, i) => i / 100);
    const gap = (cast, time) =>
      Math.min(
        ...steps.map((s) =>
          distance(cast.centreAt(time).addScaled(cast.up, (2 * s - 1) * (cast.halfHeight - cast.radius))),
        ),
      ) - cast.radius;
    const vector = (size) =>
      fc.tuple(...half.map(() => fc.integer({ min: -size, max: size }))).map((v) => new Vec(...v));
    const touches = (from, to, lean, spine) => {
      const cast = new Cast(from, to.subtract(from), 20, 20 + spine, lean.add(new Vec(0, 0, 0.5)).normalize());
      fc.pre(gap(cast, 0) > 0.1);
      const hit = level.cast(cast, 0);
      if (hit) expect(gap(cast, hit.time)).toBeCloseTo(0, 0.5);
      expect(Math.min(...steps.map((s) => gap(cast, s * (hit?.time ?? 1))))).toBeGreaterThan(-1e-5);
    };
    fc.assert(fc.property(vector(300), vector(150), vector(5), fc.constantFrom(0, 54), touches), {
      seed: 1,
      numRuns: 150,
    });
  });

  test("an overlap is found however slight, and whichever way the sphere moves", () => {
    const level = create([box([0, 0, -50], [900, 900, 100])]);
    for (let i = 0; i < 200; i++) {
      const delta = new Vec(Math.sin(i), Math.sin(i * 1.7), Math.sin(i * 2.3)).scale(i);
      expect(level.cast(new Cast(new Vec(i, -i, 16.999), delta, 17), 0).depth).toBeCloseTo(0.001, 6);
    }
  });
});

describe.each([
  ["y", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4"],
  ["z", "v -9 -9 0\nv 9 -9 0\nv 9 9 0\nv -9 9 0\nf 1 2 3 4"],
])("a floor in a file whose up is %s", (up, text) => {
  test.each([
    ["comes down on it", [0, 0, 50], [0, 0, -100], true],
    ["comes up through it", [0, 0, -50], [0, 0, 100], false],
    ["is in it and moves up", [0, 0, 5], [0, 0, 100], false],
    ["is in it from below and moves down", [0, 0, -5], [0, 0, -100], true],
    ["is in it and moves along", [0, 0, 5], [100, 0, 0], true],
    ["is in it and does not move", [0, 0, -5], [0, 0, 0], true],
    ["moves along into its edge", [-1000, 0, 5], [200, 0, 0], false],
  ])("blocks a sphere that %s by Unreal's rule, with one side", async (_, from, delta, blocked) => {
    const cast = new Cast(new Vec(...from), new Vec(...delta), 10);
    const [one, two] = await Promise.all(
      [1, 2].map(
        async (sides) => new Level([], await parseMesh("a.obj", () => Buffer.from(text), { scale: 100, up, sides })),
      ),
    );
    expect([one.cast(cast, 0), two.cast(cast, 0), one.castBody(cast, 0)].map(Boolean)).toEqual([blocked, true, true]);
  });
});

test.each([1, -1])("the triangles of a concave polygon face its way, %i", (way) => {
  const outline = [
    [2, 0],
    [1, 1],
    [2, 2],
    [0, 2],
    [0, 0],
  ].map(([x, y]) => new Vec(x, y * way));
  const corners = triangulate(
    outline.flatMap(({ x, y }) => [x, y, 0]),
    [0, 1, 2, 3, 4],
  ).map((i) => outline[i]);
  const edge = (from, to) => new Vec().copy(corners[to]).subtract(corners[from]);
  expect([0, 3, 6].map((i) => Math.sign(edge(i, i + 1).cross(edge(i, i + 2)).z))).toEqual([way, way, way]);
});

test("a contact names its box or its node", () => {
  const at = (x, more) => box([x, 0, 0], [50, 50, 50], more);
  const nodes = [
    { name: "Empty", firstTriangle: 12 },
    { name: "Arch", firstTriangle: 12 },
    { name: "Well", firstTriangle: 24 },
  ];
  const level = new Level([at(0), at(100, { name: "Crate" })], {
    ...boxMesh([200, 300, 400].map((x) => at(x))),
    nodes,
  });
  const names = [0, 100, 200, 300, 400].map(
    (x) => level.cast(new Cast(new Vec(x, 0, 99), new Vec(0, 0, -99), 5), 0).name,
  );
  expect(names).toEqual(["Box0", "Crate", "LevelMesh", "Arch", "Well"]);
});

test("a box tagged CameraOnly blocks the camera and not the character", () => {
  const level = new Level([box([0, 0, 0], [50, 50, 50], { tags: ["cameraonly"] })]);
  const cast = new Cast(new Vec(0, 0, 99), new Vec(0, 0, -99), 5);
  expect([level.cast(cast, 0)?.solid, level.castBody(cast, 0)]).toEqual([0, undefined]);
});

// A recording makes an actor's body one more solid, so a replay is only true if both go by one rule.
test.each([
  [25, "Boss"],
  [-20, "Floor"],
])("a sphere at height %i, in the floor and in an actor at once, meets the deeper: %s", (z, name) => {
  const level = { boxes: [{ name: "Floor", center: [0, 0, -50], size: [900, 900, 100] }] };
  const actors = [{ name: "Boss", location: [0, 0, 96] }];
  const run = new Run({ version: 2, level, actors, duration: 0.1 }, Level.of(level), scripts);
  Array.from(run.play());
  const place = new Vec(0, 0, z);
  expect(run.engine.sweep(place, place, 30, (actor) => /Boss|Floor/.test(actor.GetName())).actor.GetName()).toBe(name);
});
