import { LEVEL_FILE } from "../../Content/Camera/Level/LevelFile";
import { LIMITS } from "../../tools/io/limits";
import { parseExportedLevel } from "../../tools/load/exportedLevel";
import { parseScenario } from "../../tools/sim/parseScenario";
import { read } from "../unreal/cpp";
import { COLLISION, exported, readBack } from "./yard";

const TEXT = exported();

function changed(change: (file) => unknown): string {
  const file = JSON.parse(TEXT);
  change(file);
  return JSON.stringify(file);
}

const shapeOf = ({ collision }, kind) => collision.shapes.find((shape) => shape.kind === kind);

test("a file that is cut short anywhere is refused as that", () => {
  for (let length = 1; length < TEXT.length; length += 7)
    expect(() => readBack(TEXT.slice(0, length))).toThrow(/^Yard.jiblevel: the file is cut short/);
  expect(() => readBack(TEXT.slice(0, -1))).toThrow("cut short");
});

// prettier-ignore
test.each([
  ["", "the file is empty"],
  ["version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"],
  ['{"version":2,"duration":1,"level":{}}', "it has no collision, so Jib.ExportLevel did not write it"],
  ['{"version":2,"starts":[],"heightFields":[1,2', "version: this file is version 2, and this Jib reads version 1; upgrade Jib"],
  ['{"collision":{},"more":1,"version":7}', "this file is version 7"],
  [changed((file) => (file.collision.solids = [])), "nothing in it blocks"],
  [changed((file) => (file.collision.solids[2].shape = 99)), "collision.solids[2].shape: there are only"],
  [changed((file) => (file.collision.solids[2].track = 0)), "collision.solids[2].track: there are only 0"],
  [changed((file) => (file.collision.solids[0].scale = [1e8, 1, 1])), "solids[0].scale: it takes the shape past the limit of 1000 km"],
  [changed((file) => (file.collision.tracks = [{ keys: [[0, 0, 0, 0, 0, 0, 0]] }])), "only a scenario's solids can move"],
  [changed((file) => (shapeOf(file, "hull").triangles[4] = 5)), "triangles[4]: must be a number that counts from 0 among the 5 points, not 5"],
  [changed((file) => (shapeOf(file, "faces").points[1] = null)), "points[1]: must be a number from"],
  [changed((file) => shapeOf(file, "faces").points.pop()), "points: must be a list of numbers in [ ], three for each"],
  [changed((file) => delete shapeOf(file, "faces").triangles), "triangles: must be a list of numbers"],
  [changed((file) => shapeOf(file, "box").points.push(1, 2, 3)), "a box has two, so 6 numbers, not 9"],
  [changed((file) => delete shapeOf(file, "capsule").radius), "radius: is required"],
  [changed((file) => (file.zones[0].style[0].Set = "ArmLenght")), /zones\[0\].style\[0\].Set: .*did you mean "ArmLength"/],
  [changed((file) => (file.settings.FieldOfView = 900)), "settings.FieldOfView: must be"],
])("bad file %# is refused with its cause", (text, cause) => {
  expect(() => readBack(text)).toThrow(cause);
});

test("too many bytes, or triangles, are refused before any is made", () => {
  expect(LEVEL_FILE).toMatchObject({ mostBytes: LIMITS.jsonBytes, mostTriangles: LIMITS.triangles });
  expect(() => parseExportedLevel({ length: 128_000_001 } as never, "a.jiblevel", {})).toThrow("limit of 128 MB");
  const forest = changed((file) => {
    file.collision.shapes = [{ kind: "capsule", points: [0, 0, 0, 0, 0, 0], radius: 5000 }];
    file.collision.solids = Array(1300).fill({ name: "Ball", shape: 0 });
  });
  expect(() => readBack(forest)).toThrow("more than the limit of 12,000,000 triangles");
});

test("units and sides are the file's own, and actors can be ignored by name", () => {
  expect(() => readBack(TEXT, { scale: 100 })).toThrow("its own units and sides, so give no scale");
  const mesh = readBack(TEXT, { ignore: ["wal", "Door"] });
  expect([mesh.nodes.some(({ name }) => name === "Wall"), mesh.unmatched]).toEqual([false, ["Door"]]);
});

test("it reads the same after an editor has saved it", () => {
  const tidy = JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll("\n", "\r\n");
  const copy = parseExportedLevel(Buffer.from(`\ufeff${tidy}\r\n`, "utf16le"), "a.jiblevel", {});
  expect(copy).toEqual(readBack(TEXT));
});

test("a file of version 1 opens", () => {
  const mesh = readBack(read("tests/fixtures/level-1.jiblevel"));
  expect([mesh.nodes.length, mesh.exported.zones.length, mesh.exported.settings.TargetArmLength]).toEqual([13, 3, 340]);
});

test.each([
  [{ collision: COLLISION, mesh: { path: "a.obj" } }, "level.collision: give either mesh or collision, not both"],
  [{ collision: { ...COLLISION, tracks: [{ keys: [] }] } }, "level.collision.tracks[0].keys: must not be empty"],
  [
    { collision: { ...COLLISION, tracks: [{ keys: [Array(7).fill(1), Array(7).fill(1)] }] } },
    "keys[1]: must come later",
  ],
])("a scenario's bad collision %# is refused", (level, cause) => {
  expect(() => parseScenario({ version: 2, duration: 1, level }, "s.json")).toThrow(cause);
});
