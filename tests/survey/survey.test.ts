import { squareMetres, survey } from "../../tools/survey/survey";
import { COURSE } from "../../tools/level/course";
import { block, ground, levelMesh, room, walls } from "../check/levels";

const surveyOf = (boxes, ...spawns) => survey(levelMesh(boxes), "level.obj", "as given", ...spawns);
const reaches = ({ spots }, x, y, z) => spots.some(({ feet }) => feet.distanceTo({ x, y, z }) < 45);
const YARD = [ground(600), ...walls(600, 500)];

test("finds the floor of a room, not its roof", () => {
  const { spawn, spots, spacing, unreached, partial } = surveyOf(room(500, 300));
  expect(Math.hypot(...spawn)).toBeLessThan(50);
  expect(spots.every(({ feet }) => Math.abs(feet.z) < 0.01)).toBe(true);
  expect(squareMetres(spots.length, spacing) / 9.2 ** 2).toBeCloseTo(1, 0.7);
  expect(unreached.some(({ feet }) => feet.z > 300)).toBe(true);
  expect(partial).toBe(false);
});

test("prefers a narrow street to the inside and the top of the larger block that it runs round", () => {
  const found = surveyOf([ground(900), ...walls(900, 500), block([-700, 700], [-700, 700], [0, 500])]);
  expect(found.spots.every(({ feet }) => feet.z < 1 && Math.max(Math.abs(feet.x), Math.abs(feet.y)) > 700)).toBe(true);
});

test("prefers a sunken courtyard to the far larger roof around it, though that has a chimney", () => {
  const roof = [-1, 1].flatMap((side) => {
    const span = side < 0 ? [-1500, -300] : [300, 1500];
    return [block(span, [-1500, 1500], [780, 800]), block([-300, 300], span, [780, 800])];
  });
  const chimney = block([800, 1000], [800, 1000], [800, 1100]);
  expect(surveyOf([ground(300), ...walls(300, 780), ...roof, chimney]).spots.every(({ feet }) => feet.z < 1)).toBe(
    true,
  );
});

test("prefers a sunken arena to the larger bare ground among the blocks of its skyline", () => {
  const sides = [-1, 1].map((side) => (side < 0 ? [-2400, -600] : [600, 2400]));
  const top = sides.flatMap((span) => [block(span, [-2400, 2400], [780, 800]), block([-600, 600], span, [780, 800])]);
  const grid = [-2400, 0, 2400].flatMap((x) => [-2400, 0, 2400].map((y) => [x, y])).filter(([x, y]) => x || y);
  const skyline = grid.map(([x, y]) => block([x - 400, x + 400], [y - 400, y + 400], [800, 3000]));
  const tiles = [-400, -200, 0, 200, 400].flatMap((x, _, all) =>
    all.map((y) => block([x, x + 90], [y, y + 90], [0, 9])),
  );
  const { spots } = surveyOf([ground(600), ...walls(600, 780), ...tiles, ...top, ...skyline]);
  expect(spots.filter(({ feet }) => feet.z > 700)).toHaveLength(0);
});

test("includes the open country around a hut whose door is shut", () => {
  const found = surveyOf([ground(1500), ...room(250, 300).slice(1)]);
  expect([reaches(found, 0, 0, 0), reaches(found, 1200, 1200, 0), reaches(found, 0, 0, 320)]).toEqual([
    true,
    true,
    false,
  ]);
});

test("climbs stairs to an upper storey, and keeps the floor under it", () => {
  const steps = Array.from({ length: 10 }, (_, i) => block([i * 40 - 400, 0], [-100, 100], [i * 30, i * 30 + 30]));
  const found = surveyOf([...YARD, ...steps, block([0, 400], [-400, 400], [280, 300])], [-500, 0, 0]);
  expect([reaches(found, 200, 300, 300), reaches(found, 200, 300, 0)]).toEqual([true, true]);
});

test("jumps onto a crate but not onto a tower", () => {
  const topIsReached = (height) =>
    reaches(surveyOf([...YARD, block([100, 300], [100, 300], [0, height])], [0, 0, 0]), 200, 200, height);
  expect([120, 300].map(topIsReached)).toEqual([true, false]);
});

describe.each([0, 17, 38])("an opening %i cm off the grid", (off) => {
  const passes = (width, height) => {
    const across: [number, number] = [off, off + 200];
    const wall = [block(across, [-300, off], [0, 500]), block(across, [off + width, 300], [0, 500])];
    const lintel = block(across, [off, off + width], [height, 500]);
    return reaches(surveyOf([block([-200, 400], [-100, 250], [-20, 0]), ...wall, lintel], [-100, 0, 0]), 330, 0, 0);
  };
  test("is passed if the character fits, standing or crouched", () => {
    expect([passes(105, 200), passes(150, 100)]).toEqual([true, true]);
  });
  test("is not if it is too narrow or too low", () => {
    expect([passes(75, 200), passes(150, 75)]).toEqual([false, false]);
  });
});

test("includes the far side of a closed door, unless a spawn is given", () => {
  const divided = [...room(600, 300), block([-110, -90], [-600, 600], [0, 300])];
  expect(reaches(surveyOf(divided), -400, 0, 0)).toBe(true);
  expect(reaches(surveyOf(divided, [300, 0, 0]), -400, 0, 0)).toBe(false);
});

test("looks past a sky box", () => {
  const found = surveyOf([...room(500, 300), block([-1e6, 1e6], [-1e6, 1e6], [-1e6, 1e6])]);
  expect(found.spacing).toBe(50);
  expect(Math.hypot(...found.spawn)).toBeLessThan(50);
});

test("drops a spawn to its floor, and refuses one with no floor or no room", () => {
  expect(surveyOf(YARD, [10, 20, 92]).spawn).toEqual([10, 20, expect.closeTo(0)]);
  expect(() => surveyOf(YARD, [900, 0, 0])).toThrow("level.obj: --spawn: there is no floor under 900,0,0");
  expect(() => surveyOf(YARD, [590, 0, 0])).toThrow("there is no room to stand at 590,0,0");
});

test("every part of the course can be reached", () => {
  const found = surveyOf(COURSE.boxes, COURSE.spawn);
  const parts = { corridor: [-1470, -1470, 0], hut: [-1200, 1200, 0], crawl: [-570, 1300, 0], deck: [1200, 1200, 250] };
  expect(Object.entries(parts).filter(([, [x, y, z]]) => !reaches(found, x, y, z))).toEqual([]);
});
