import { THRESHOLDS } from "../../tools/check/thresholds";
import { verdictsOf } from "../../tools/check/verdicts";

const CLEAN = { ...Object.fromEntries(Object.values(THRESHOLDS).map(({ measure }) => [measure, 0])), meanReach: 300 };
const DEFAULTS = Object.fromEntries(Object.entries(THRESHOLDS).map(([name, { initial }]) => [name, initial]));

function failed(jib, stock = {}, limits: object = { given: Object.keys(THRESHOLDS) }, seconds = 180) {
  const result = {
    frames: (10_000 * seconds) / 180,
    seconds,
    jib: { ...CLEAN, ...jib },
    stock: { ...CLEAN, ...stock },
  };
  const verdicts = verdictsOf(result, { ...DEFAULTS, ...limits });
  return verdicts.filter((verdict) => !verdict.passed).map((verdict) => verdict.flag);
}

test.each([
  ["--max-clips", "clips", 0, 1],
  ["--max-hidden", "hidden", 100, 101],
  ["--max-hidden-time", "longestHidden", 0.25, 0.26],
  ["--max-in-character", "inCharacter", 50, 51],
  ["--max-astray", "astray", 50, 51],
  ["--max-pops", "pops", 50, 51],
  ["--max-reversals", "reversals", 250, 251],
  ["--min-reach", "meanReach", 201, 200],
  ["--max-off-screen", "offScreen", 100, 101],
  ["--max-off-screen-time", "longestOffScreen", 0.25, 0.26],
  ["--max-jolts", "jolts", 100, 101],
  ["--max-roughness", "roughness", 10, 10.1],
  ["--max-blind", "blind", 100, 101],
  ["--max-slip", "slip", 50, 50.1],
  ["--max-cuts", "unaskedCuts", 3, 4],
])("%s passes at its limit and fails past it", (flag, measure, at, past) => {
  const stock = { pops: 200, reversals: 200, jolts: 200, roughness: 20, slip: 100 };
  expect([at, past].map((value) => failed({ [measure]: value }, stock))).toEqual([[], [flag]]);
});

test("tiny counts do not fail a ratio, though many pops against none do", () => {
  expect(failed({ pops: 2, reversals: 9 }, { pops: 1, reversals: 8 })).toEqual([]);
  expect(failed({ pops: 13 })).toEqual(["--max-pops"]);
  expect(failed({ pops: 1 }, {}, { maxPops: 0, given: ["maxPops"] })).toEqual(["--max-pops"]);
});

test.each([
  [20, 15, 41.8],
  [120, 15, 41.8],
  [1200, 150, 234.8],
])("beside a stock arm that never slips, %i s may slip by %i°, and by default %f°", (seconds, given, byDefault) => {
  const verdicts = (limit, limits?) => [limit, limit + 0.1].map((slip) => failed({ slip }, {}, limits, seconds));
  expect([verdicts(given), verdicts(byDefault, {})]).toEqual(Array(2).fill([[], ["--max-slip"]]));
});

test("a default limit on a count leaves two standard deviations of room", () => {
  expect([120, 121].map((jolts) => failed({ jolts }, { jolts: 200 }, {}))).toEqual([[], ["--max-jolts"]]);
});

test("a default share of frames leaves room for chance, which shrinks as the tour grows", () => {
  const fails = (percent, seconds, limits = {}) =>
    failed({ hidden: (percent * seconds) / 1.8 }, {}, limits, seconds).length > 0;
  expect([20, 120, 3600].map((seconds) => [1.05, 1.5, 2.5, 3].map((percent) => fails(percent, seconds)))).toEqual([
    [false, false, false, true],
    [false, false, true, true],
    [false, true, true, true],
  ]);
  expect(fails(1.1, 20, { given: ["maxHidden"] })).toBe(true);
});

test("the default least reach leaves room for chance in a run of under two minutes, and none after", () => {
  const fails = (meanReach, seconds, limits = {}) => failed({ meanReach }, {}, limits, seconds).length > 0;
  expect([fails(159, 20), fails(156, 20), fails(201, 120), fails(200, 120)]).toEqual([false, true, false, true]);
  expect(fails(200, 20, { given: ["minReach"] })).toBe(true);
});
