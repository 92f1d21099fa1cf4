import { writeFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { resultOf } from "../../tools/check/trials/results";
import { jib } from "../cli/jib";
import { scratch } from "../io/helpers";
import { block, ground, objOf, walls } from "./levels";

const folder = scratch();
const write = (name, data) => writeFileSync(join(folder, name), typeof data === "string" ? data : JSON.stringify(data));
const NEARER = [{ Add: "ArmLength", Value: -40 }];

/** A yard, and a roofed vault with no door. A tour of half a second goes nowhere, so the trials must do it all. */
function check(settings, zones = [], ...flags) {
  const moved = (box) => ({ ...box, center: [box.center[0] + 3000, ...box.center.slice(1)] });
  const vault = [ground(500), ...walls(500, 500), block([-500, 500], [-500, 500], [500, 520])].map(moved);
  write("yard.obj", objOf([ground(1500), ...walls(1500, 900), ...vault]));
  write("levels.json", [{ path: "yard.obj", scale: 100, up: "y", spawns: [[0, 0, 0]], zones }]);
  write("settings.json", { version: 2, ...settings });
  const words = "check levels.json --settings=settings.json --duration=0.5 --fps=15 --json";
  const { status, stdout } = jib(folder, ...words.split(" "), ...flags);
  const result = JSON.parse(stdout);
  const outcomes = result.tried.map(({ name, unreached, passed }) => [name, unreached ?? (passed ? "ok" : "failed")]);
  return { status, ...result, outcomes };
}

test("every rule is brought about, or the check says why it was not", () => {
  const rule = (When, more = {}) => ({ When, Layer: "Near", ...more });
  const Rules = [
    rule([{ Signal: "State.Combat" }, { Signal: "Speed", Above: 100, Below: 400 }], { Delay: 0.5 }),
    rule([{ Signal: "Danger", Above: 40 }]),
    rule([{ Signal: "Swimming" }]),
    rule([{ Signal: "Speed", Below: 10 }], { Delay: 8 }),
    rule([{ Signal: "Pitch", Below: -60 }, { Signal: "Crouched" }], { Delay: 2 }),
    rule([{ Signal: "Falling" }, { Signal: "Time", Above: 12 }]),
    { When: [{ Signal: "Aiming" }], Mode: "Shoulder", Priority: 1, Delay: 3 },
    rule([{ Signal: "Speed", Above: 900 }]),
    { When: [{ Signal: "Aiming" }], Mode: "Platformer", Delay: 4 },
  ];
  const { outcomes, tried } = check({ Rules, Styles: { Near: NEARER } }, [], "--junit=rules.xml");
  expect(outcomes.map(([, outcome]) => outcome)).toEqual([
    ...Array(7).fill("ok"),
    "this never held: Speed above 900",
    "Shoulder outranks it whenever it holds",
    "ok",
  ]);
  expect(tried.slice(0, 7).filter(({ seconds }) => seconds < 3)).toEqual([]);
  expect(readFileSync(join(folder, "rules.xml"), "utf8")).toMatch(/name="rule 8 .*<skipped message="this never held/);
});

test("a style that nothing switches on is tried, and so is each end of its parameters", () => {
  const Styles = {
    Unused: NEARER,
    Stunned: [{ Add: "Up", By: "Stun", Keys: [[0, 0], [3, 600]] }], // prettier-ignore
    Security: [{ Set: "Placed", Value: 1 }],
  };
  const { status, outcomes, places } = check({ Styles, Layers: ["Stunned"] });
  expect(outcomes).toEqual([
    ["style Unused", "ok"],
    ["style Stunned", expect.any(String)],
    ["style Stunned with Stun at 3", "failed"],
    ["style Security", "it is placed, and no zone that was reached gives it points"],
  ]);
  const place = places.find(({ kind }) => kind === "offScreen");
  expect([status, place.under]).toEqual([1, ["style Stunned with Stun at 3"]]);
  const { incidents } = JSON.parse(jib(folder, "run", place.scenario, "--json").stdout);
  expect(incidents).toContainEqual(expect.objectContaining({ kind: "offScreen", character: place.character }));
});

test("zones are walked into, even behind a wall, and a placed camera that is walled out fails", () => {
  const zone = (name, x, more) => ({ name, center: [x, 0, 200], size: [600, 600, 400], ...more });
  const zones = [
    zone("Corner", -1000, { mode: "Security", points: [[-1400, 600, 500]] }),
    zone("Vault", 3000, { mode: "Security", points: [[1000, 0, 400]] }),
    zone("Own", 1000, { style: NEARER, rotation: [0, 45, 0] }),
    zone("Void", 9000, { mode: "Shoulder" }),
  ];
  const { outcomes, tried } = check({ Styles: { Security: [{ Set: "Placed", Value: 1 }] } }, zones, "--report=z.html");
  expect(outcomes.slice(0, 4)).toEqual([
    ["zone Corner (Security)", "ok"],
    ["zone Vault (Security)", "failed"],
    ["zone Own", "ok"],
    ["zone Void (Shoulder)", "the survey found no floor in it"],
  ]);
  expect(tried[1].faults).toContainEqual(expect.objectContaining({ measure: "astray", passed: false }));
  const page = readFileSync(join(folder, "z.html"), "utf8");
  expect([page.match(/<path class="zone"/g).length, page]).toEqual([4, expect.stringContaining("Not reached, so not")]);
});

test("a view through a roof passes, in perspective and orthographic, and says what the game must fade", () => {
  const style = (...more) => Object.entries({ Pitch: -70, Yaw: 45, ArmLength: 1500, PullIn: 0, ...Object.assign({}, ...more) }).map(([Set, Value]) => ({ Set, Value })); // prettier-ignore
  for (const changes of [style(), style({ OrthoWidth: 2000 })]) {
    const { status, seenThrough, frames } = check({}, [
      { center: [3000, 0, 200], size: [1000, 1000, 400], style: changes },
    ]);
    expect([status, seenThrough > frames / 2]).toEqual([0, true]);
  }
});

test("a style that is added leaves the rest to be compared stretch by stretch", () => {
  write("before.json", check({ Styles: { B: NEARER } }));
  const [{ sameWalk, changes }] = check({ Styles: { A: NEARER, B: NEARER } }, [], "--baseline=before.json").baseline;
  expect([sameWalk, changes.filter(({ verdict }) => verdict === "worse")]).toEqual([true, []]);
});

test("a camera fails by itself past a quarter of its own time, unless its threshold is higher", () => {
  const passes = (duration, maxBlind = 1) => {
    const attendance = { name: "", seconds: 8, spans: [[100, 108]] };
    return resultOf(attendance, [{ kind: "blind", time: 99.1, duration }], 0.1, { maxBlind }).passed;
  };
  expect([passes(2.9), passes(3.1), passes(3.1, 50)]).toEqual([true, false, true]);
});
