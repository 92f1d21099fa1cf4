import fc from "fast-check";
import { InputError } from "../../tools/io/InputError";
import { parseJson } from "../../tools/io/json";
import { LIMITS } from "../../tools/io/limits";

test("comments and trailing commas are accepted", () => {
  expect(parseJson('// a\n{"a": [1, 2,], /* b */ "b": {"a": null},}', "f")).toEqual({ a: [1, 2], b: { a: null } });
});

test.each([
  [" \n", "f.json: the file is empty"],
  ['{\r\n "a": 1\r\n "b": 2}', "f.json: line 3, column 2: expected a comma"],
  ['{"a": 1, "\\u0061": 2}', 'line 1, column 10: "a" is given twice'],
  ['{"a": [1}', "line 1, column 9"],
  ['{"a": 1', "a closing } is missing"],
  ["{a: 1}", "straight double quotes"],
  ["{“a”: 1}", "straight double quotes"],
  ['{"a": .5}', ".5 is not a JSON number"],
  ['{"a": NaN}', "NaN is not a JSON number"],
  ['{"a":\u00a01}', "special space"],
  ['{"a": "C:\\levels"}', "lone backslash"],
  ["{} {}", "more text after the end"],
  ["// only a comment", "expected a value"],
])("%j is refused", (text, message) => {
  expect(() => parseJson(text, "f.json")).toThrow(message);
});

test("nesting is allowed up to the limit, and refused far past it without overflowing the stack", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(JSON.stringify(parseJson(nested(LIMITS.nesting), "f"))).toBe(nested(LIMITS.nesting));
  for (const depth of [LIMITS.nesting + 1, 1e6])
    expect(() => parseJson(nested(depth), "f")).toThrow("nested more than 64");
});

test("__proto__ is a name like any other", () => {
  const value = parseJson('{"__proto__": {"x": 1}, "constructor": 2}', "f");
  expect(Object.keys(value)).toEqual(["__proto__", "constructor"]);
  expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
});

test("valid JSON reads as JSON.parse reads it", () => {
  const same = (text) => JSON.stringify(parseJson(text, "f")) === JSON.stringify(JSON.parse(text));
  fc.assert(fc.property(fc.json({ maxDepth: 5 }), same), { seed: 1, numRuns: 500 });
});

test("any text gives a value or an InputError", () => {
  const token = fc.constantFrom(...'{}[]:,\n\\"-', '"a"', '"b"', "1", "e", "//", "/*", "*/", "null");
  const survives = (tokens) => {
    try {
      return parseJson(tokens.join(""), "f") !== undefined;
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.array(token), survives), { seed: 1, numRuns: 3000 });
});
