import { join } from "node:path";
import { checkComparable, compare } from "../../tools/check/baseline/compare";
import { readBaseline } from "../../tools/check/baseline/read";
import { baselineConclusion, describeSides } from "../../tools/check/report/changes";
import { THRESHOLDS } from "../../tools/check/thresholds";
import { MEASURE_KEYS } from "../../tools/measure/measures";
import { noiseOf } from "../../tools/measure/noise";
import { poolParts } from "../../tools/measure/pool";
import { scratch } from "../io/helpers";

const figures = (some = {}) => ({ ...Object.fromEntries(MEASURE_KEYS.map((key) => [key, 0])), ...some });
const MINUTE = { frames: 3600, seconds: 60 };
const LIMITS = Object.fromEntries(Object.entries(THRESHOLDS).map(([name, { initial }]) => [name, initial]));
const run = (jib, more = {}) => ({
  level: "a",
  preset: "Default",
  ...MINUTE,
  jib: figures(jib),
  stock: figures({ jolts: 1000 }),
  noise: figures({ jolts: 2, meanReach: 2 }),
  ...more,
});
/** A minute in 30 stretches, whose figures `at` gives. `y` tells one walk from another. */
function walk(at, y = 0, more = {}) {
  const stretches = Array.from({ length: 30 }, (_, i) => ({
    ...{ time: 2 * i, character: [100 * i, y, 96], frames: 120, seconds: 2 },
    jib: figures(at(i)),
  }));
  return run(poolParts(stretches).jib, { stretches, noise: noiseOf(stretches), ...more });
}
const compared = (earlier, now) => compare(earlier, now, LIMITS);
const verdict = (measure, earlier, now) =>
  compared(earlier, now)[0].changes.find((change) => change.measure === measure).verdict;

describe("on another walk", () => {
  test("a change counts past three standard errors of the difference, and more reach is better", () => {
    const after = (measure) =>
      [41, 42, 52, 58, 59].map((value) => verdict(measure, [run({ [measure]: 50 })], [run({ [measure]: value })]));
    expect(after("jolts")).toEqual(["better", "cannot tell", "same", "cannot tell", "worse"]);
    expect(after("meanReach")).toEqual(["worse", "cannot tell", "same", "cannot tell", "better"]);
  });

  test("a longer run is compared by its rate, and more runs tell a smaller change", () => {
    expect(verdict("jolts", [run({ jolts: 50 })], [run({ jolts: 100 }, { seconds: 120 })])).toBe("same");
    expect(verdict("jolts", Array(4).fill(run({ jolts: 50 })), Array(4).fill(run({ jolts: 57 })))).toBe("worse");
  });

  test("the noise of a count is the standard error of its parts' mean", () => {
    const stretches = [2, 2, 4, 4, 6, 6, 8, 8].map((jolts) => ({ ...MINUTE, jib: figures({ jolts }) }));
    expect(noiseOf(stretches).jolts).toBeCloseTo(Math.sqrt(20 / 3 / 4));
  });

  test("where it cannot tell, it says so and what to run", () => {
    expect(verdict("jolts", [run({})], [run({ jolts: 99 }, { noise: undefined })])).toBe("cannot tell");
    expect(baselineConclusion(compared([run({})], [run({ jolts: 5, longestHidden: 0.2 })]))).toMatch(
      /no change is certain. Cannot tell from chance: longest hidden, jolts. .* --seed 1,2,3,4/,
    );
  });
});

describe("on the same walk", () => {
  // One hard place makes the stretches differ far more than a setting does.
  const before = (i) => ({ jolts: i === 0 ? 40 : 0 });
  const after = (i) => ({ jolts: before(i).jolts + (i % 3 === 1 ? i % 4 || 1 : 0) });

  test("a change that is spread over the level is told, both ways, where another walk would hide it", () => {
    expect(verdict("jolts", [walk(before)], [walk(after)])).toBe("worse");
    expect(verdict("jolts", [walk(after)], [walk(before)])).toBe("better");
    expect(verdict("jolts", [walk(before)], [walk(after, 50)])).toBe("cannot tell");
  });

  test("six stretches that all got worse are a verdict, and five are not", () => {
    const some = (count) => walk((i) => ({ jolts: i < count ? i + 1 : 0 }));
    expect([5, 6].map((count) => verdict("jolts", [some(0)], [some(count)]))).toEqual(["cannot tell", "worse"]);
  });

  test("one freak incident is no verdict, nor is a steady change of a hair", () => {
    expect(verdict("jolts", [walk(before)], [walk((i) => ({ jolts: i < 2 ? 40 : 0 }))])).toBe("cannot tell");
    expect(verdict("meanReach", [walk(() => ({ meanReach: 250 }))], [walk(() => ({ meanReach: 249 }))])).toBe("same");
  });

  test("a run is set beside its own walk, among others", () => {
    expect(compared([walk(after, 50), walk(before)], [walk(before)])[0]).toMatchObject({
      sameWalk: true,
      stretches: [],
    });
  });

  test("the stretches that changed most come first, three each way", () => {
    const [{ stretches }] = compared([walk(() => ({ jolts: 10 }))], [walk((i) => ({ jolts: i }))]);
    expect(stretches.map(({ verdict, pair }) => `${verdict} ${pair.now.time / 2}`).join()).toBe(
      "worse 29,worse 28,worse 27,better 0,better 1,better 2",
    );
  });

  test("a stretch that a respawn cut short does not count for more", () => {
    const [calm, rough] = [walk(() => ({})), walk((i) => ({ jolts: [1, 4][i] ?? 0, hidden: [1, 0, 30][i] ?? 0 }))];
    for (const { stretches } of [calm, rough]) Object.assign(stretches[0], { frames: 3, seconds: 0.05 });
    const order = (earlier, now) => compared([earlier], [now])[0].stretches.map(({ pair }) => pair.now.time / 2);
    expect([order(calm, rough), order(rough, calm)]).toEqual([[2, 1, 0], [2, 1, 0]]); // prettier-ignore
  });
});

test("a threshold that newly fails is worse, however small the change", () => {
  const [within, past] = [0.25, 0.26].map((longestHidden) => [run({ longestHidden })]);
  const sides = [[within, past], [past, within], [past, past]]; // prettier-ignore
  expect(sides.map(([earlier, now]) => verdict("longestHidden", earlier, now))).toEqual(["worse", "better", "same"]);
});

test("what one side lacks is not measured", () => {
  expect(verdict("jolts", [run({}, { frames: 0 })], [run({ jolts: 99 })])).toBe("not measured");
  expect(baselineConclusion(compared([run({})], [run({}), run({}, { level: "b" })]))).toMatch(
    /Not in the baseline: b.$/,
  );
});

test("one preset is compared with another, but several each with its own", () => {
  const [calm, rough] = [run({}), run({ jolts: 99 }, { preset: "Action" })];
  expect(verdict("jolts", [calm], [rough])).toBe("worse");
  expect(verdict("jolts", [calm, rough], [rough])).toBe("same");
});

test("it names both levels, both settings files and what differs", () => {
  const earlier = run({}, { settings: "old.json", fps: 60, settingsInEffect: { A: 1, B: 2, Zoom: { Step: 3 } } });
  const now = run({}, { level: "b", fps: 30, settingsInEffect: { A: 1, B: 0, Zoom: { Step: 4 } } });
  const levels = compared([earlier], [now]);
  expect(describeSides(levels[0]).slice(0, 3)).toEqual([
    "The baseline is a with old.json; this check is b with no settings file.",
    expect.stringContaining("of another level"),
    "What differs: fps 60 → 30; B 2 → 0; Zoom.Step 3 → 4.",
  ]);
  expect(baselineConclusion(levels)).toContain("of another level, a");
});

test.each([
  ["1.0", "not measured"],
  ["1.1", "worse"],
])("what release %s printed is a baseline for the measures that it had", (release, ofJolts) => {
  const earlier = readBaseline(join(__dirname, `../fixtures/check-${release}.json`));
  const now = [run({ meanReach: 90, jolts: 400 })];
  expect(["meanReach", "jolts", "blind"].map((measure) => verdict(measure, earlier, now))).toEqual([
    "worse",
    ofJolts,
    "not measured",
  ]);
});

test("a baseline that compares nothing is refused", () => {
  const others = [run({}, { level: "b" }), run({}, { level: "c" })];
  expect(() => checkComparable([run({})], others, "f")).toThrow("none of these runs to compare with, only a with");
  const presets = ["Action", "Comfort"].map((preset) => run({}, { preset }));
  expect(() => checkComparable([run({})], presets, "f")).toThrow("none of these runs");
  const folder = scratch({ "b.json": JSON.stringify(run({}, { duration: 60, frames: 0 })) });
  expect(() => readBaseline(join(folder, "b.json"))).toThrow("it measured nothing");
});
