import { join } from "node:path";
import { compare, readBaseline } from "../../tools/check/baseline";
import { noiseOf } from "../../tools/measure/noise";
import { MEASURE_KEYS } from "../../tools/measure/table";
import { scratch } from "../io/helpers";

const figures = (some = {}) => ({ ...Object.fromEntries(MEASURE_KEYS.map((key) => [key, 0])), ...some });
const MINUTE = { frames: 3600, armFrames: 3600, seconds: 60 };
const run = (jib, more = {}) => ({
  level: "a",
  preset: "Default",
  ...MINUTE,
  jib: figures(jib),
  noise: figures({ jolts: 2, meanReach: 2 }),
  ...more,
});
const verdict = (measure, earlier, now) =>
  compare(earlier, now)[0].changes.find((change) => change.measure === measure).verdict;

test("a change counts past three standard errors of the difference, and more reach is better", () => {
  const after = (measure) =>
    [41, 42, 58, 59].map((value) => verdict(measure, [run({ [measure]: 50 })], [run({ [measure]: value })]));
  expect(after("jolts")).toEqual(["better", "within noise", "within noise", "worse"]);
  expect(after("meanReach")).toEqual(["worse", "within noise", "within noise", "better"]);
});

test("a longer run is compared by its rate, and more runs tell a smaller change", () => {
  expect(verdict("jolts", [run({ jolts: 50 })], [run({ jolts: 100 }, { seconds: 120 })])).toBe("within noise");
  expect(verdict("jolts", Array(4).fill(run({ jolts: 50 })), Array(4).fill(run({ jolts: 55 })))).toBe("worse");
});

test("what one side lacks is not judged, nor is a longest stretch", () => {
  expect(verdict("longestHidden", [run({})], [run({ longestHidden: 0.2 })])).toBe("not judged");
  expect(verdict("jolts", [run({})], [run({ jolts: 99 }, { noise: undefined })])).toBe("too short to tell");
  expect(verdict("jolts", [run({}, { armFrames: 0 })], [run({ jolts: 99 })])).toBe("not measured");
  expect(verdict("jolts", [run({}, { level: "b" })], [run({ jolts: 99 })])).toBe("not measured");
});

test("one preset is compared with another, but several each with its own", () => {
  const [calm, rough] = [run({}), run({ jolts: 99 }, { preset: "Action" })];
  expect(verdict("jolts", [calm], [rough])).toBe("worse");
  expect(verdict("jolts", [calm, rough], [rough])).toBe("within noise");
});

test("the noise of a count is the standard error of its parts' mean", () => {
  const parts = [2, 4, 6, 8].map((jolts) => ({ ...MINUTE, jib: figures({ jolts }) }));
  expect(noiseOf(parts).jolts).toBeCloseTo(Math.sqrt(20 / 3 / 4));
});

test("what release 1.0 printed is a baseline for the measures that it had", () => {
  const earlier = readBaseline(join(__dirname, "../fixtures/check-1.0.json"), ["a"]);
  expect(["meanReach", "jolts"].map((measure) => verdict(measure, earlier, [run({ meanReach: 90 })]))).toEqual([
    "worse",
    "not measured",
  ]);
});

test("a baseline of other levels is refused", () => {
  const folder = scratch({ "b.json": JSON.stringify({ runs: [run({}, { duration: 60 })] }) });
  expect(() => readBaseline(join(folder, "b.json"), ["b", "c"])).toThrow("it has none of these levels, only a");
});
