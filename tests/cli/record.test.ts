import * as fs from "node:fs";
import { join } from "node:path";
import { scratch } from "../io/helpers";
import { jib } from "./jib";

/** A designer has turned collision off, and the player backs into a wall. */
const GAME = JSON.stringify({
  version: 2,
  level: { boxes: [{ center: [0, 0, -50], size: [4000, 4000, 100] }], mesh: { path: "wall.obj" } },
  settings: "game.json",
  duration: 2,
  timeline: [{ at: 0, for: 2, move: [0, -0.4], stick: [0.1, 0] }],
});
const WALL = "v -5 0 -9\nv -5 0 9\nv -5 5 9\nv -5 5 -9\nf 1 2 3 4\n";

test("a fault is recorded, replayed from the file alone, and mended by a setting", () => {
  const game = scratch({ "s.json": GAME, "wall.obj": WALL, "game.json": '{ "version": 2, "DoCollisionTest": false }' });
  const played = jib(game, "run", "s.json", "--json", "--record", "bug.json");
  const { clips } = JSON.parse(played.stdout).jib;
  expect([played.status, clips > 0]).toEqual([1, true]);

  const text = fs.readFileSync(join(game, "bug.json"), "utf8");
  expect(text).not.toContain(game);
  const desk = scratch({ "bug.json": text, "cut.json": text.slice(0, 5000), "mended.json": '{ "version": 2 }' });
  const replayed = jib(desk, "run", "bug.json", "--json");
  expect([replayed.status, replayed.stderr, JSON.parse(replayed.stdout).jib.clips]).toEqual([1, "", clips]);

  expect(jib(desk, "run", "bug.json").stdout).toMatch(/^\S+: 2 s\n/);

  const mended = jib(desk, "run", "bug.json", "--json", "--settings", "mended.json");
  expect([mended.status, JSON.parse(mended.stdout).jib.clips]).toEqual([0, 0]);
  expect(mended.stderr).toMatch(/differs from what was recorded from \d/);

  expect(jib(desk, "run", "cut.json")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cut.json.*cut short/),
  });
  expect(jib(desk, "run", "bug.json", "--fps", "30")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--fps/),
  });
});
