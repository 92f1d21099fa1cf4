import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { htmlReport } from "../../tools/check/report/html";
import { junitReport } from "../../tools/check/report/junit";
import { survey } from "../../tools/survey/survey";
import { block, levelMesh, objOf, room } from "../check/levels";
import { scratch } from "../io/helpers";
import { jib as jibIn } from "./jib";

const ROOM = [...room(500, 300), block([100, 250], [100, 250], [0, 300])];
const LENIENT = [
  "--max-hidden=100",
  "--max-hidden-time=9",
  "--max-astray=100",
  "--max-in-character=100",
  "--min-reach=0",
];
const folder = scratch();
const read = (name) => readFileSync(join(folder, name), "utf8");
const jib = (...args) => jibIn(folder, ...args);

beforeAll(() => {
  writeFileSync(
    join(folder, "room.obj"),
    `o Room\n${objOf(ROOM)}o Leaves\n${objOf([block([-9, 9], [-9, 9], [0, 9])])}`,
  );
  writeFileSync(join(folder, "off.json"), '{ "version": 1, "DoCollisionTest": false }');
});

test("with no level it checks the course, and shows progress on stderr alone", () => {
  const { status, stdout, stderr } = jib("check", "--duration", "3", ...LENIENT);
  expect(stdout).toMatch(/^Checked the built-in course[^]*Clipped frames +0 [^]*Passed all 8 checks/);
  expect([stderr, stdout].map((text) => text.includes("Touring"))).toEqual([true, false]);
  expect(status).toBe(0);
});

test("it says what it assumed, and a mesh level has no clips", () => {
  const { status, stdout } = jib("check", "room.obj", "--duration", "10", "--aspect", "32:9", ...LENIENT);
  expect(stdout).toMatch(/Scale 100 cm per unit \(assumed\), y up \(assumed\)\. Spawn at .* \(found\)/);
  expect(status).toBe(0);
});

describe("with collision off", () => {
  const outputs = ["--json", "--junit", "out/junit.xml", "--report", "out/report.html"];
  let result, summary;
  beforeAll(() => {
    result = jib(
      "check",
      "room.obj",
      "--settings=off.json",
      "--duration=25",
      "--fps=30",
      "--ignore=leaves",
      ...outputs,
    );
    summary = JSON.parse(result.stdout);
  });

  test("it reports clips, exits with 1, and still writes everything", () => {
    expect(result.status).toBe(1);
    expect(summary).toMatchObject({ passed: false, frames: 750, triangles: ROOM.length * 12, stock: { clips: 0 } });
    expect(summary.jib.clips).toBeGreaterThan(10);
    expect(read("out/junit.xml")).toMatch(/name="Clipped frames"><failure message="Clipped frames: \d+/);
    expect(read("out/report.html")).toContain('id="place-1"');
    expect(read("out/report.html")).not.toMatch(/<script|src=|https?:/);
  });

  test("jib run replays a place to the same incident", () => {
    for (const { scenario, kind, character, replayTime } of [summary.places[0], summary.places.at(-1)]) {
      const { incidents } = JSON.parse(jib("run", scenario, "--json").stdout);
      expect(incidents).toContainEqual(expect.objectContaining({ kind, character, time: expect.closeTo(replayTime) }));
    }
  });

  test("a name stays text in the page and in JUnit", () => {
    const hostile = { ...summary, level: '</script><b a="&\u0001', warnings: ["<b>"] };
    const check = { covered: new Set(), moments: [], places: [], duration: 1 };
    for (const text of [junitReport(hostile), htmlReport(hostile, survey(levelMesh(ROOM), "", ""), check)]) {
      expect(text).toContain("&#60;/script&#62;&#60;b a=&#34;&#38;\ufffd");
      expect(text).not.toMatch(/<\/script|<b\b/);
    }
  });

  test("the next check replaces this level's places, and no other file", () => {
    writeFileSync(join(folder, "out/jib-places/mine.json"), "{}");
    jib("check", "room.obj", "--duration=0.1", "--places=out/jib-places");
    expect(readdirSync(join(folder, "out/jib-places"))).toEqual(["mine.json"]);
  });
});

test.each([
  ["missing.glb", /missing.glb: cannot be read: no such file/],
  ["room.obj --scale 0.1", /room.obj: .* too small/],
  ["room.obj --spawn 1,2", /--spawn.*three numbers/],
  ["room.obj --spawn 9000,0,0", /--spawn: there is no floor under 9000,0,0/],
  ["room.obj --up x", /--up.*one of y, z/],
  ["room.obj --seed 1.5", /--seed.*whole number/],
  ["room.obj --mode Folow", /--mode: .*unknown mode "Folow".*Follow/],
  ["room.obj --report room.obj", /room.obj: --report: this check already uses that file/],
  ["room.obj --duration 36000 --fps 2000", /--duration.*over the limit/],
  ["--scale 100", /--scale: this flag is about a level file/],
])("check %s is refused with one message", (args, message) => {
  const { status, stdout, stderr } = jib("check", ...args.split(" "), "--junit", "refused.xml");
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
  expect([status, stdout, existsSync(join(folder, "refused.xml"))]).toEqual([2, "", false]);
});
