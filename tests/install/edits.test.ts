import fc from "fast-check";
import { setJson } from "../../tools/install/editJson";
import { addIniLine, iniValues } from "../../tools/install/ini";
import { parseJson } from "../../tools/io/json";

const keepsEveryCharacter = (before, after) =>
  [...after].reduce((at, letter) => at + +(before[at] === letter), 0) === before.length;

test("adding to JSON keeps every character, wherever its comments and commas are", () => {
  const gaps = fc.infiniteStream(fc.constantFrom("", " ", "\n", "\r\n\t", " // a, ]\n", "/* , } */", "\n  "));
  const shapes = fc.constantFrom("{ }", '{ "a" : [ ] }', '{ "a" : [ 1 , ] , }', '{ "b" : { } , "a" : [ 1 , 2 ] }');
  const property = fc.property(shapes, gaps, (shape, gap) => {
    const before = shape.replace(/ |^|$/g, () => gap.next().value);
    const after = setJson(setJson(before, ["a", -1], { é: [3] }), ["b", "c"], true);
    const { a = [] } = parseJson(before, "f") as { a?: unknown[] };
    expect(parseJson(after, "f")).toEqual({ a: [...a, { é: [3] }], b: { c: true } });
    expect(keepsEveryCharacter(before, after)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  ["Key=1 // 2", ["1"]],
  ['Key="a//b" // "c"', ["a//b"]],
  ["//+Key=1\n;+Key=2\n+Key=3 ;4", ["3 ;4"]],
  ["+Key=1\n+Key=2\n-Key=1\n-Key=3", ["2"]],
  ["-Key=1\n+Key=1\n+Key=1\n.Key=1", ["1", "1"]],
  ["+Key=1\n!Key=ClearArray\n+Key=2", ["2"]],
  ["Key=1\nKey=2", ["2"]],
  ["Key=1\\\n2\n+Key={3\n[B]\n}", ["1 2", "3 [B]"]],
  ["[B] // other\nKey=1\n [A]\nKey=2\n[a] // ours\n KEY = 3", ["3"]],
])("the lines %j leave %j", (lines, values) => {
  expect(iniValues(`[A]\n${lines}`, "A", "Key")).toEqual(values);
});

test("a line added to an .ini file is the last value in its section, and the rest stays", () => {
  const lines = fc.array(
    fc.constantFrom("[A]", "[a] // x", " [B]", "[B]", "Key=1", "-Key=new", "Key=\\\n", "+key = 2 ", ";Key=3", "", " "),
  );
  const property = fc.property(lines, fc.constantFrom("\n", "\r\n"), (each, eol) => {
    const before = each.join(eol);
    const after = addIniLine(before, "A", "+Key=new");
    expect(iniValues(after, "A", "Key").at(-1)).toBe("new");
    expect(iniValues(after, "B", "Key")).toEqual(iniValues(before, "B", "Key"));
    expect(keepsEveryCharacter(before, after)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
