import fc from "fast-check";
import { join } from "node:path";
import { LIMITS } from "../../tools/io/limits";
import { readLevelFile } from "../../tools/io/read";
import { parseLevel } from "../../tools/load/parseLevel";
import { nodeOf } from "../../tools/level/Mesh";
import { nameMatcher } from "../../tools/level/names";
import { ANY_ENCODING, scratch } from "../io/helpers";
import { expectSoundOrRefused, measure, parse } from "./helpers";

const CORNERS = "v 0 0 0\nv 2 0 0\nv 2 0 3\nv 0 0 3\n";
const QUAD = CORNERS + "f 1 2 3 4\n";
const FLOOR = { triangles: 2, vertices: 4, area: 6, min: [0, 0, 0], max: [2, 0, 3] };
const obj = (text, options = {}) => parse({ "a.obj": text }, options);

test.each([
  ["negative indices", CORNERS + "f -4 -3 -2 -1"],
  ["texture and normal indices", CORNERS + "vt 0 0\nvn 0 1 0\nf 1/1/1 2//1 3/1 4/1/"],
  ["tabs and indents", QUAD.replaceAll(" ", "\t ").replaceAll("\n", " \n  ")],
  ["CRLF", QUAD.replaceAll("\n", "\r\n")],
  ["CR", QUAD.replaceAll("\n", "\r")],
  ["capitals", QUAD.toUpperCase()],
  ["continued lines", CORNERS + "f 1 2 \\\r\n 3\\\n4"],
  ["comments, one ending in a backslash", "# from C:\\\n" + CORNERS + "f 1 2 3 4 # 5"],
  ["vertex colours and exponents", "v 0 0 0 1 0 0\nv 2e0 0 0 1\nv +2. 0 3\nv .0 -0 30E-1\nf 1 2 3 4"],
  ["materials, lines and points", "mtllib none.mtl\nusemtl x\ns off\n" + QUAD + "l 1 2\np 1"],
  ["degenerate faces and unused vertices", QUAD + "v 9 0 0\nv 1e30 7 7\nf 1 1 2\nf 1 2 5"],
])("reads %s", async (_, text) => {
  expect(measure(await obj(text))).toEqual(FLOOR);
});

test.each(ANY_ENCODING)("reads %s from disk, with the extension in capitals", async (_, encode) => {
  const path = join(scratch({ "A.OBJ": encode(QUAD + "# é") }), "A.OBJ");
  expect(measure(await parseLevel(path, readLevelFile, { scale: 1, up: "y" }))).toEqual(FLOOR);
});

test.each(["usemtl", "mtllib", "o", "g"])("a name after %s may end in the byte of a backslash", async (keyword) => {
  const shiftJis = "\x8a\x4f\x95\x5c";
  const text = `${keyword} ${shiftJis}\n${CORNERS}${keyword} ${shiftJis}\r\nf 1 2 3\n${keyword} C:\\\nf 1 3 4`;
  expect(measure(await obj(Buffer.from(text, "latin1")))).toEqual(FLOOR);
});

test("axes and scale become Unreal's", async () => {
  const first = async (up) => [
    ...(await obj("v 1 2 3\nv 0 0 0\nv 1 0 0\nf 1 2 3", { up, scale: 10 })).positions.slice(0, 3),
  ];
  expect(await first("y")).toEqual([10, 30, 20]);
  expect(await first("z")).toEqual([10, -20, 30]);
});

test("a concave polygon keeps its area, in any plane, from any corner, either way round", async () => {
  const radii = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 4, maxLength: 12 });
  const property = fc.asyncProperty(radii, fc.nat(2), fc.constantFrom(1, -1), async (radii, plane, way) => {
    const step = (2 * Math.PI) / radii.length;
    const points = radii.map((r, i) => [r * Math.cos(i * step), way * r * Math.sin(i * step)].toSpliced(plane, 0, 5));
    const text = points.map((point) => `v ${point.join(" ")}\n`).join("") + "f " + radii.map((_, i) => i + 1).join(" ");
    const area = radii.reduce((sum, r, i) => sum + (r * radii.at(i - 1) * Math.sin(step)) / 2, 0);
    expect(measure(await obj(text)).area).toBeCloseTo(area, 2);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("ignore leaves out objects and groups, whose vertices still count", async () => {
  const text =
    "o SkySphere\nv 9 9 9\nv 8 9 9\nv 9 8 9\ng half\nf 1 2 3\no Yard\ng wall Tree#1\nf 1 2 3\ng floor\n" +
    CORNERS +
    "f 4 5 6 7";
  expect(measure(await obj(text, { ignore: ["sky", "tree#?"] }))).toEqual(FLOOR);
  await expect(obj(text, { ignore: ["*"] })).rejects.toThrow("no triangles are left after ignoring *");
});

test("a triangle has its group's name, or else its object's", async () => {
  const face = "f 1 2 3\n";
  const mesh = await obj(`${CORNERS}${face}o Yard\n${face}g Old wall\nf 1 1 2\n${face}g\n${face}`, {
    ignore: ["roof"],
  });
  expect([0, 1, 2, 3].map((triangle) => nodeOf(mesh, triangle))).toEqual(["", "Yard", "Old wall", "Yard"]);
  expect(mesh.unmatched).toEqual(["roof"]);
});

test.each([
  ["sky", "BP_SKY_Sphere", true],
  ["sky*", "BP_Sky", false],
  ["*_lod?", "Rock_LOD1", true],
  ["*_lod?", "Rock_LOD10", false],
  ["a.b(", "A.B(1)", true],
  ["a.b", "axb", false],
  ["", "anything", false],
  ["*a".repeat(30) + "b", "a".repeat(200), false],
])("pattern %s on %s is %s", (pattern, name, expected) => {
  expect(nameMatcher([pattern])(name)).toBe(expected);
});

test.each([
  [CORNERS + "f 1 2 5", "a.obj: line 5: the face uses vertex 5, but only 4 come before it"],
  [CORNERS + "f 1 \\\n2 3\nf -5 1 2", "line 7: the face uses vertex -5"],
  [CORNERS + "f 0 1 2", "they count from 1"],
  [CORNERS + "f 1 2 x", '"x" is not a vertex number'],
  [CORNERS + "f 1 2", "at least three corners"],
  [CORNERS + "f" + " 1".repeat(LIMITS.faceCorners + 1), "limit of 10000 corners"],
  ["v 0 0", "line 1: a vertex needs x, y and z"],
  ["\nv 0 nan 0", 'line 2: "nan" is not a number'],
  ["v 0,5 1,0 2,0", "decimal point"],
  ["", "a.obj: it has no triangles"],
  [CORNERS + "f 1 1 1", "none of its triangles has any area"],
  [QUAD + "v 2e8 0 1\nf 1 2 5", "at a scale of 1 cm per unit it reaches 2000 km"],
  ["version https://git-lfs.github.com/spec/v1\n", "git lfs pull"],
])("bad file %# is refused", async (text, message) => {
  await expect(obj(text)).rejects.toThrow(message);
});

test("another format is refused", async () => {
  await expect(parse({ "a.fbx": QUAD })).rejects.toThrow("must be a .jiblevel, .obj, .gltf or .glb");
});

test.each(["f", " F"])("triangles past the limit are refused, written as %j", async (keyword) => {
  const limit = jest.replaceProperty(LIMITS, "triangles", 4);
  const faces = CORNERS + `${keyword} 1/1 2/1 3/1 4/1 # a b c\n`.repeat(2);
  expect(measure(await obj(faces)).triangles).toBe(4);
  await expect(obj(faces + `${keyword} 1 2 3`)).rejects.toThrow("more than the limit of 4 triangles");
  limit.restore();
});

test("any text gives a sound mesh or an InputError", async () => {
  const word = fc.constantFrom(..."1 2 3 4 -1 -2 1 2 3 4 0 9 1e308 1.5 / 1/2 \\ # x".split(" "));
  const line = fc.tuple(fc.constantFrom("v", "f", "f", "o", "g", ""), fc.array(word, { minLength: 2, maxLength: 6 }));
  const text = fc
    .array(line, { maxLength: 3 })
    .map((lines) => QUAD + lines.map((each) => each.flat().join(" ")).join("\n"));
  const property = fc.asyncProperty(fc.oneof(text, text, fc.uint8Array()), (data) =>
    expectSoundOrRefused({ "a.obj": data }),
  );
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
