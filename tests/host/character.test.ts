import { Vec } from "../../Content/Camera/Math/Vec";
import { Engine } from "../../tools/host/Engine";
import { Level } from "../../tools/host/Level";
import { anglesOf, axesUnder, toWorld } from "../../tools/host/physics/turns";
import { Character } from "../../tools/host/ue/Character";
import { Controller } from "../../tools/host/ue/Controllers";
import { Vector } from "../../tools/host/ue/Structs";
import { box } from "../support/arm";
import { FLOOR, scripts } from "../support/play";

/** A bare character, with no camera. `go` holds an input, in the world or as a function, and gives its places. */
async function stand(boxes, feet = new Vec(), prepare = undefined) {
  const engine = new Engine(new Level(boxes), scripts);
  const character = engine.spawn(Character, prepare);
  character.teleport(feet);
  const go = (seconds, input: Vec | (() => Vec) = new Vec(), fps = 60) =>
    Array.from({ length: Math.round(seconds * fps) }, () => {
      character.AddMovementInput(Vector.of(input instanceof Vec ? input : input()));
      engine.tick(1 / fps);
      return new Vec().copy(character.location);
    });
  return { engine, character, go };
}

const near = (x, y, z, digits = 2) => ({
  x: expect.closeTo(x, digits),
  y: expect.closeTo(y, digits),
  z: expect.closeTo(z, digits),
});
const X = new Vec(1);

test("yaw 0 is +X carried along the shortest turn, which for -Z is about X", () => {
  expect(axesUnder(new Vec(1, 0, 0)).front).toEqual(near(0, 0, -1));
  expect(axesUnder(new Vec(0, 1, 0), 90).front).toEqual(near(0, 0, -1));
  expect(axesUnder(new Vec(0, 0, -1), 90).front).toEqual(near(0, -1, 0));
  expect(axesUnder(new Vec(0, 0, -1), 0, 90).front).toEqual(near(0, 0, -1));
});

test.each([[[1, 0, 0]], [[0, -1, 0]], [[0, 0, -1]], [[1, 2, -2]]])(
  "under an up of %j it takes the same walk, turned",
  async (up) => {
    const walk = async (axes) => {
      const { x: pitch, y: yaw, z: roll } = anglesOf(axes);
      const boxes = [FLOOR, box([300, 0, 15], [200, 900, 30]), box([900, 0, 100], [40, 300, 200])].map(
        ({ center, size }) =>
          box(Object.values(toWorld(axes, new Vec(...center))), size, { rotation: [pitch, yaw, roll] }),
      );
      const { character, go } = await stand(boxes, new Vec(), (character) => character.setUp(axes.up));
      const way = toWorld(axes, new Vec(1, 0.1));
      const places = go(1, way);
      character.Jump();
      places.push(...go(2, way));
      character.Crouch();
      return [...places, ...go(0.5, toWorld(axes, new Vec(0, -1))), character.axes.front.scale(100)];
    };
    const axes = axesUnder(new Vec(...up).normalize());
    const [level, turned] = [await walk(axesUnder()), await walk(axes)];
    expect(Math.max(...level.map(({ z }) => z))).toBeGreaterThan(340);
    expect(Math.max(...level.map((place, i) => toWorld(axes, place).distanceTo(turned[i])))).toBeLessThan(0.001);
  },
);

test("when gravity turns, it falls onto the wall and stands there", async () => {
  const { character, go } = await stand([FLOOR, box([550, 0, 0], [100, 900, 4000])]);
  character.setUp(new Vec(-1));
  expect(go(0.1).length && !!character.movement.base).toBe(false);
  expect(go(2).at(-1).x).toBeCloseTo(500 - 96);
  expect([!!character.movement.base, character.axes.up]).toEqual([true, near(-1, 0, 0)]);
});

test.each([10, 60, 144])(
  "at %i fps it walks round a small planet through both poles, and lands from a jump",
  async (fps) => {
    const planet = box([0, 0, 0], [1000, 1000, 1000], { shape: "sphere" });
    const { character, go } = await stand([planet], new Vec(0, 0, 500), ({ walker }) => (walker.planet = new Vec()));
    const lap = go((2 * Math.PI * 596) / 600, () => character.axes.front, fps);
    expect(lap.filter((place) => Math.abs(place.length() - 596) > 0.5 || Math.abs(place.y) > 0.001)).toEqual([]);
    expect(Math.min(...lap.map(({ z }) => z))).toBeLessThan(-594);
    expect(lap.at(-1).z).toBeGreaterThan(590);
    character.Jump();
    expect(Math.max(...go(2, new Vec(), fps).map((place) => place.length()))).toBeCloseTo(596 + 250, -0.5);
    expect(character.location.length()).toBeCloseTo(596);
  },
);

test.each([0.05, 0.25, 4, 100])(
  "at a scale of %d its capsule is scaled, and its speed and jump are not",
  async (scale) => {
    const wall = box([650 + 42 * scale, 0, 0], [100, 9000, 90000]);
    const { character, go } = await stand([FLOOR, wall], new Vec(), (character) => (character.scale = scale));
    expect(go(0.5, X).at(-1)).toEqual(near(300, 0, 96 * scale));
    expect(go(1, X).at(-1).x).toBeCloseTo(600, 0);
    character.Jump();
    expect(Math.max(...go(2).map(({ z }) => z))).toBeCloseTo(96 * scale + 250, 0);
    character.Crouch();
    expect(go(0.1).at(-1).z).toBeCloseTo(42 * scale);
    expect(character.capsule.radius).toBeCloseTo(42 * scale);
  },
);

test.each([10, 144])(
  "at %i fps a spinning floor carries it round, and turns it and its control rotation",
  async (fps) => {
    const { engine, character, go } = await stand(
      [box([0, 0, -50], [900, 900, 100], { spin: 45 })],
      new Vec(300, 0, 0),
    );
    const controller = engine.spawn(Controller);
    controller.possess(character);
    expect(go(2, new Vec(), fps).at(-1)).toEqual(near(0, 300, 96));
    expect([character.yaw, controller.rotation.y]).toEqual([expect.closeTo(90), expect.closeTo(90)]);
  },
);

test("a spinning beam pushes it along", async () => {
  const { go } = await stand([FLOOR, box([0, 0, 100], [900, 40, 200], { spin: 90 })], new Vec(0, 200, 0));
  expect(go(1).at(-1).x).toBeLessThan(-60);
});

test("water brakes a dive; it swims up to the surface and no further, and walks out up a beach", async () => {
  const beach = box([1200, 0, 0], [6000, 900, 20], { rotation: [20, 0, 0] });
  const { character, go } = await stand([beach], new Vec(-500, 0, 200), ({ walker }) => (walker.water = new Vec()));
  const rest = go(4).at(-1).z;
  expect(rest).toBeCloseTo(-Math.sqrt(2 * 980 * 296) / 4, -1.5);
  expect([character.walker.swimming, !!character.movement.base]).toEqual([true, false]);
  expect(go(0.2, new Vec(0, 0, 1)).at(-1).z).toBeCloseTo(rest + 60, 1);
  expect(go(2, new Vec(0, 0, 1)).at(-1).z).toBeCloseTo(-0.3);
  go(6, X);
  expect([character.walker.swimming, !!character.movement.base]).toEqual([false, true]);
});

test("flying, it climbs and hangs; it falls when that ends", async () => {
  const { character, go } = await stand([FLOOR]);
  character.walker.flying = true;
  go(0.5, new Vec(0, 0, 1));
  expect(go(1).at(-1)).toEqual(near(0, 0, 396));
  character.walker.flying = false;
  expect(go(1).at(-1)).toEqual(near(0, 0, 96));
});

test("a jump slides along a wall that rounding has left a hair off upright", async () => {
  const { character, go } = await stand([FLOOR, box([93, 0, 0], [100, 9000, 2000], { rotation: [-1e-5, 0, 0] })]);
  character.Jump();
  expect(go(0.5, new Vec(0.6, 0.8)).at(-1).y).toBeCloseTo(240, 0);
});

test("it goes on from wherever the game has put it", async () => {
  const { character, go } = await stand([FLOOR]);
  character.location.y = 700;
  expect(go(0.5, X).at(-1)).toEqual(near(300, 700, 96));
});
