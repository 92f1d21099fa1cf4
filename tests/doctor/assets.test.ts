import fc from "fast-check";
import { join } from "node:path";
import { savedStrings } from "../../tools/doctor/assets";
import { put, scratch } from "../io/helpers";
import { asset } from "./asset";

const folder = scratch();

function read(bytes) {
  put(folder, { a: bytes });
  return savedStrings(join(folder, "a"), "ModeModules");
}

test.each([1004, 1012, 1017])("the strings of an array are read from a package of version %i", (version) => {
  expect(read(asset("ModeModules", ["A/B", "模式"], version))).toEqual(["A/B", "模式"]);
  expect(read(asset("OtherModeModules", ["A/B"], version))).toEqual([]);
});

test("a package that is damaged or cut short never throws", () => {
  const bytes = asset("ModeModules", ["A/B"]);
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
    expect(read(cut ? bytes.subarray(0, at) : bytes.with(at, byte)).length).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
