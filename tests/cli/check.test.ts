import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { block, objOf, room } from "../check/levels";
import { scratch } from "../io/helpers";
import { jib as jibIn } from "./jib";

const ROOM = [...room(500, 300), block([100, 250], [100, 250], [0, 300])];
const LENIENT = [
  "--max-hidden=100",
  "--max-hidden-time=9",
  "--max-astray=100",
  "--max-in-character=100",
  "--max-blind=100",
  "--min-reach=0",
  "--max-roughness=9",
  "--max-off-screen=100",
  "--max-off-screen-time=9",
];
const folder = scratch();
const read = (name) => readFileSync(join(folder, name), "utf8");
const jib = (...args) => jibIn(folder, ...args);

beforeAll(() => {
  writeFileSync(
    join(folder, "room.obj"),
    `o <b>"Room&\u0001\n${objOf(ROOM)}o Leaves\n${objOf([block([-9, 9], [-9, 9], [0, 9])])}`,
  );
  writeFileSync(
    join(folder, "off.json"),
    JSON.stringify({
      version: 2,
      DoCollisionTest: false,
      Styles: { Far: [{ Add: "ArmLength", Value: 60 }] },
      Layers: ["Far"],
    }),
  );
});

test("with no level it checks the course, and shows progress on stderr alone", () => {
  const { status, stdout, stderr } = jib("check", "--duration", "3", ...LENIENT);
  expect(stdout).toMatch(/^Checked the built-in course[^]*Clipped frames +0 [^]*Passed all 15 checks/);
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
    expect(read("out/junit.xml")).toMatch(
      /name="Clipped frames \(room.obj, off.json, .*30 fps.*\)"><failure message="Clipped frames: \d+/,
    );
    expect(read("out/report.html")).toContain('id="place-1"');
    expect(read("out/report.html")).not.toMatch(/<script|src="(?!data:)|https?:/);
  });

  test("jib run replays a place to the same incident", () => {
    for (const { scenario, kind, character, replayTime } of [summary.places[0], summary.places.at(-1)]) {
      const { incidents } = JSON.parse(jib("run", scenario, "--json").stdout);
      expect(incidents).toContainEqual(expect.objectContaining({ kind, character, time: expect.closeTo(replayTime) }));
    }
  });

  test("each place names its node, which stays text, and has pictures of both cameras", () => {
    expect(summary.places[0].blocker).toBe('<b>"Room&\u0001');
    for (const text of [read("out/junit.xml"), read("out/report.html")]) {
      expect(text).toContain("&#60;b&#62;&#34;Room&#38;");
      expect(text).not.toContain('"Room');
      expect(text).not.toContain("\u0001");
    }
    expect(read("out/report.html").match(/<img alt="(Jib|Stock arm), during/g)).toHaveLength(2 * summary.places.length);
  });

  test("the next check replaces the level's latest places, and leaves the report its own", () => {
    writeFileSync(join(folder, "out/jib-places/mine.json"), "{}");
    const own = summary.places.map(({ scenario }) => read(scenario));
    const incidentsOf = (scenario) => JSON.parse(jib("run", scenario, "--json").stdout).incidents;
    expect(incidentsOf("out/jib-places/room-place-1.json")).toEqual(incidentsOf(summary.places[0].scenario));
    jib("check", "room.obj", "--settings=off.json", "--duration=5", "--fps=10", "--places=out/jib-places");
    // One frame, in which nothing can go wrong.
    jib("check", "room.obj", "--duration=0.1", "--fps=10", "--places=out/jib-places");
    expect(readdirSync(join(folder, "out/jib-places")).filter((name) => name.endsWith(".json"))).toEqual(["mine.json"]);
    expect(summary.places.map(({ scenario }) => read(scenario))).toEqual(own);
  });
});

test.each([
  ["Up 250", { Add: "Up", Value: 250 }],
  ["Forward 500", { Add: "Forward", Value: 500 }],
])("a style that loses the character fails, even in a short check: %s", (_, change) => {
  writeFileSync(
    join(folder, "lost.json"),
    JSON.stringify({ version: 2, Styles: { Lost: [change] }, Layers: ["Lost"] }),
  );
  const { status, stdout } = jib("check", "--settings=lost.json", "--duration=3", "--fps=20");
  expect([status, stdout]).toEqual([1, expect.stringMatching(/Frames off screen .* FAILED/)]);
});

describe("a team's own modes", () => {
  beforeAll(() => {
    const modes = `export const Broken = () => ({ update() { throw new Error("no boss"); } });
      export const Sky = () => ({ update(intent) { intent.socket.z += 500; } });
      export const Vista = () => ({ update(intent) { intent.socket.z += 500; intent.looksAway = 1; } });`;
    writeFileSync(join(folder, "modes.ts"), modes);
  });
  const check = (...flags) => jib("check", "--modes=modes.ts", "--duration=1", "--fps=20", ...flags);

  test.each([
    ["mode", { DefaultMode: "Broken" }],
    ["layer", { Layers: ["Broken"] }],
  ])("a %s that throws fails check, run and JUnit, by name", (what, settings) => {
    writeFileSync(join(folder, "broken.json"), JSON.stringify(settings));
    const level = { boxes: [block([-900, 900], [-900, 900], [-9, 0])] };
    writeFileSync(join(folder, "s.json"), JSON.stringify({ version: 2, level, duration: 1, settings }));
    const results = [check("--settings=broken.json", "--junit=broken.xml"), jib("run", "s.json", "--modes=modes.ts")];
    for (const { status, stdout } of results) {
      expect([status, stdout]).toEqual([
        1,
        expect.stringContaining(`Failed: the ${what} "Broken" threw Error: no boss`),
      ]);
    }
    expect(read("broken.xml")).toMatch(/<failure message="the \w+ &#34;Broken&#34; threw Error: no boss/);
  });

  test("one that looks over the character at the sky fails, unless it declares so, which is then listed", () => {
    const [sky, vista] = ["Sky", "Vista"].map((mode) => check(`--mode=${mode}`).stdout);
    expect(sky).toMatch(/Frames off screen .* FAILED/);
    expect(vista).toMatch(/Vista looks away from the character on purpose[^]*Frames off screen +0 /);
  });
});

test("several levels, presets and frame rates make one report, in which no two runs share a name or a file", () => {
  const listed = { name: "hall", path: "room.obj", scale: 100, up: "y", sides: 1, spawns: [[-400, 0, 0]] };
  writeFileSync(join(folder, "levels.json"), JSON.stringify([listed]));
  const flags = "--preset Default,Shooter --fps 20,30 --duration 1 --lyra --ignore Sky* --settings off.json --json";
  const { stdout, stderr } = jib(
    "check",
    "room.obj",
    "levels.json",
    ...flags.split(" "),
    "--junit=all/j.xml",
    "--report=all/r.html",
  );
  const { runs, pooled } = JSON.parse(stdout);
  expect(pooled).toMatchObject(["Default", "Shooter"].map((preset) => ({ preset, frames: 100, lyra: { clips: 0 } })));
  expect(pooled[0].levels.map(({ level }) => level)).toEqual(["room.obj", "hall"]);
  expect(
    new Set(
      read("all/j.xml")
        .match(/<testcase .*? name=".*?"/g)
        .map((tag) => tag.split(" name=")[1]),
    ).size,
  ).toBe(8 * 17);
  expect(read("all/r.html").match(/<details/g)).toHaveLength(8);
  expect(readdirSync(join(folder, "all/jib-places")).filter((name) => name.endsWith(".json"))).toHaveLength(
    runs.flatMap((run) => run.places).length,
  );
  expect(JSON.parse(read("all/jib-places/hall-Shooter-20fps-place-1.json")).level.mesh.sides).toBe(1);
  expect(stderr).toContain(
    'warning: hall: --ignore "Sky*" matches nothing; a pattern with * or ? must match the whole',
  );
});

test("--baseline fails a change for the worse that every threshold lets through", () => {
  const check = (...flags) => jib("check", "room.obj", "--duration=20", "--fps=15", ...LENIENT, ...flags);
  writeFileSync(join(folder, "earlier.json"), check("--json").stdout);
  writeFileSync(join(folder, "short.json"), '{ "TargetArmLength": 90 }');
  const { status, stdout } = check("--baseline=earlier.json", "--settings=short.json");
  expect(stdout).toMatch(
    /Mean reach .* WORSE\n[^]*Failed, though every threshold holds. Against the baseline, worse: mean reach/,
  );
  expect(status).toBe(1);
});

test("one default tour tells that Anticipation 0 is worse, and where, and the reverse that it is better", () => {
  writeFileSync(join(folder, "late.json"), '{ "Anticipation": 0 }');
  writeFileSync(join(folder, "usual-check.json"), jib("check", "--json").stdout);
  const late = jib("check", "--settings=late.json", "--baseline=usual-check.json", "--json").stdout;
  const [{ changes, differences, stretches }] = JSON.parse(late).baseline;
  expect(differences).toMatchObject([{ name: "Anticipation", now: "0" }]);
  expect(changes).toContainEqual(expect.objectContaining({ measure: "hidden", verdict: "worse" }));

  const { scenario, replayTime, character } = stretches.find(({ verdict }) => verdict === "worse");
  jib("run", scenario, "--trace=worse.jsonl");
  const trace = read("worse.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(trace).toContainEqual(expect.objectContaining({ t: expect.closeTo(replayTime), character }));

  writeFileSync(join(folder, "late-check.json"), late);
  expect(jib("check", "--baseline=late-check.json").stdout).toMatch(/Against the baseline, .*better: [a-z, ]*hidden/);
});

test("a detached camera is held to every measure, and one that looks away is listed", () => {
  const { status, stdout } = jib("check", "--mode=FreeFly", "--duration=0.5", "--junit=fly.xml");
  expect(stdout).toMatch(/FreeFly looks away[^]*Passed all 15 checks/);
  expect([status, stdout + read("fly.xml")]).toEqual([0, expect.not.stringContaining("not measured")]);
});

test.each([
  ["room.obj --baseline off.json", /off.json: --baseline: this is not what jib check --json prints/],
  ["room.obj room.obj", /room.obj: two levels have this name/],
  ["off.json", /off.json: must be a list/],
  ["room.obj --fps 30,x", /--fps.*a number from 5/],
  ["room.obj missing.glb", /missing.glb: cannot be read: no such file/],
  ["room.obj --scale 0.1", /room.obj: .* too small/],
  ["room.obj --spawn 1,2", /--spawn.*three numbers/],
  ["room.obj --spawn 9000,0,0", /--spawn: there is no floor under 9000,0,0/],
  ["room.obj --up x", /--up.*one of y, z/],
  ["room.obj --seed 1.5", /--seed.*whole number/],
  ["room.obj --mode Folow", /--mode: .*unknown mode "Folow".*Follow/],
  ["room.obj --report room.obj", /room.obj: --report: this command already uses that file/],
  ["room.obj --duration 36000 --fps 2000", /--duration.*over the limit/],
  ["--scale 100", /--scale: this flag is about a level file/],
])("check %s is refused with one message", (args, message) => {
  const { status, stdout, stderr } = jib("check", ...args.split(" "), "--junit", "refused.xml");
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
  expect([status, stdout, existsSync(join(folder, "refused.xml"))]).toEqual([2, "", false]);
});
