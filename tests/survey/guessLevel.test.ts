import { SphereGeometry } from "three";
import { guessLevel } from "../../tools/survey/guessLevel";
import { guessScale } from "../../tools/survey/guessUnits";
import { parseMesh } from "../../tools/level/parseMesh";
import { block, ground, objOf, room, walls } from "../check/levels";

const guess = (text, given = {}) => guessLevel("level.obj", () => new TextEncoder().encode(text), given);
const HALL = room(1500, 400);

test.each([
  [100, "y"],
  [100, "z"],
  [10, "y"],
  [1, "z"],
  [0.1, "y"],
])("finds a scale of %d with %s up", async (scale, up) => {
  const level = await guess(objOf(HALL, scale, up));
  expect(level).toMatchObject({ scale, up });
  expect(Math.hypot(...level.spawn)).toBeLessThan(50);
});

test("goes by size alone where there is no ceiling", async () => {
  expect(await guess(objOf([ground(1500), ...walls(1500, 300)], 1))).toMatchObject({ scale: 1, up: "y" });
});

test("takes a level of 350 units for metres", async () => {
  const mesh = await parseMesh("level.obj", () => new TextEncoder().encode(objOf([ground(17_500)])), {
    scale: 1,
    up: "y",
  });
  expect(guessScale(mesh, "y")).toBe(100);
});

test("keeps what is given", async () => {
  const level = await guess(objOf(HALL), { scale: 70, spawn: [100, 200, 0] });
  expect(level).toMatchObject({ scale: 70, up: "y", spawn: [100, 200, expect.closeTo(0)] });
});

test("says when a scale is absurd, or there is no floor", async () => {
  await expect(guess(objOf(HALL), { scale: 1 })).rejects.toThrow(
    /1 cm per unit with y up it is 0.304 m across, too small/,
  );
  await expect(guess(objOf(HALL), { scale: 10000 })).rejects.toThrow(/3040 m across.*smaller --scale/);
  const wall = objOf([block([0, 900], [0, 5], [0, 400])]);
  await expect(guess(wall, { scale: 100, up: "y" })).rejects.toThrow(/level.obj: it has no floor/);
});

test.each([
  ["sphere", Math.PI],
  ["dome", Math.PI / 2],
])("looks past a sky %s", async (_, arc) => {
  const sky = new SphereGeometry(200, 32, 16, 0, 2 * Math.PI, 0, arc).toNonIndexed().attributes.position;
  const corners = Array.from({ length: sky.count }, (_, i) => `v ${sky.getX(i)} ${sky.getY(i)} ${sky.getZ(i)}\n`);
  const faces = corners.map((corner, i) => corner + (i % 3 === 2 ? "f -1 -2 -3\n" : ""));
  const level = await guess(`o Hall\n${objOf(HALL)}o Sky\n${faces.join("")}`);
  expect(level).toMatchObject({ scale: 100, up: "y", survey: { spacing: 50 } });
  expect(Math.hypot(...level.spawn)).toBeLessThan(50);
});
