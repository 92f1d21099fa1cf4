import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { ENCODINGS, scratch } from "../io/helpers";
import { jib, MAIN } from "./jib";

const FLOOR = { center: [0, 0, -50], size: [4000, 4000, 100] };
const scenario = (changes = {}) => JSON.stringify({ version: 1, level: { boxes: [FLOOR] }, duration: 1, ...changes });
const text = (folder, name) => fs.readFileSync(join(folder, name), "utf8");
const parseLines = (lines) =>
  lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const trace = (folder) => parseLines(text(folder, "t.jsonl"));

test("prints the measures, and traces each frame at --fps", () => {
  const timeline = [{ at: 0, for: 0.4, stick: [1, 0] }];
  const folder = scratch({ "s.json": scenario({ name: "Turn", frameTimes: [0.5], duration: 3, timeline }) });
  const { status, stdout, stderr } = jib(folder, "run", "s.json", "--fps", "120", "--trace", "t.jsonl");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Turn[^]*Jib +Stock arm\nClipped frames +0 +0\n[^]*Passed/);
  expect(trace(folder)).toHaveLength(360);
  expect(trace(folder)[47].yaw).toBeCloseTo(54.900331, 5);
  expect(fs.readdirSync(folder)).toEqual(["s.json", "t.jsonl"]);
});

test("a clipped frame exits with 1, and the outputs are still written", () => {
  const level = { boxes: [FLOOR, { center: [-300, 0, 200], size: [200, 800, 400] }] };
  const folder = scratch({ "s.json": scenario({ level, settings: { DoCollisionTest: false } }) });
  const { status, stdout } = jib(folder, "run", "s.json", "--json", "--trace", "t.jsonl");
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ passed: false, frames: 60, jib: { clips: 60 }, stock: { clips: 0 } });
  expect(trace(folder)).toHaveLength(60);
});

test("finds the mesh and the settings beside the scenario, as Windows saves them; a mesh is in metres, y up", () => {
  const [, utf16] = ENCODINGS[2];
  const folder = scratch({
    "a/s.json": utf16(
      scenario({
        level: { mesh: { path: "Maps\\Floor.OBJ" } },
        character: { location: [0, 0, 250] },
        settings: "t.json",
      }),
    ),
    "a/t.json": utf16('{\r\n"version": 1, "fieldOfView": 70 }'),
    "a/maps/floor.obj": "v -9 2 -9\nv 9 2 -9\nv 9 2 9\nv -9 2 9\nf 1 2 3 4\n",
  });
  expect(jib(folder, "run", "a/s.json", "--trace", "t.jsonl").status).toBe(0);
  expect(trace(folder).at(-1).fov).toBe(70);
  expect(Math.abs(trace(folder).at(-1).character[2] - 296)).toBeLessThan(3);
});

// prettier-ignore
test.each<[object, string[], string]>([
  [{ level: { mesh: { path: "gone.glb" } } }, [], "s.json: level.mesh.path: gone.glb: cannot be read: no such file"],
  [{ settings: "bad.json" }, [], "s.json: settings: bad.json: FieldOfView: must be at least 20, not 1"],
  [{ timeline: [{ at: 9, mode: "Drone" }] }, [], "The known modes are Follow, Platformer, Shoulder, LockOn, Rail, FreeFly"],
  [{ settings: { ModeSettings: { Drone: { Height: 1 } } } }, [], "s.json: settings.ModeSettings.Drone: unknown name"],
  [{}, ["--settings", "bad.json"], "bad.json: FieldOfView: must be at least 20"],
  [{ duration: 36000 }, ["--fps", "2000"], "over the limit of 5000000"],
  [{}, ["--trace", "."], "it is a folder"],
  [{}, ["--trace", "./s.json"], "--trace: this command already uses that file"],
])("%j %j is refused in one line, and nothing is lost", (changes, flags, message) => {
  const folder = scratch({ "s.json": scenario(changes), "bad.json": '{"FieldOfView": 1}', "t.jsonl": "old" });
  const { status, stdout, stderr } = jib(folder, "run", "s.json", "--trace", "t.jsonl", ...flags);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
  expect([text(folder, "s.json"), text(folder, "t.jsonl")]).toEqual([scenario(changes), "old"]);
});

test("--modes runs a team's modes from several files, and the camera's warnings go to stderr", () => {
  const folder = scratch({
    "s.json": scenario({ settings: { DefaultMode: "wide" }, timeline: [{ at: 0.5, mode: "Broken" }] }),
    "modes.ts": `import { clamp, ModeFactory } from "jib-camera";
      export const Wide: ModeFactory = () => ({ update(intent) { intent.fov = clamp(500, 0, 110); } });`,
    "more.js": `exports.Broken = () => ({ update() { throw new Error("oops"); } });`,
  });
  const { status, stderr } = jib(
    folder,
    "run",
    "s.json",
    "--modes",
    "modes.ts",
    "--modes",
    "more.js",
    "--trace",
    "t.jsonl",
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^warning: .*Broken.*oops/);
  expect(trace(folder)[20]).toMatchObject({ mode: "Wide", fov: 110 });
});

test("a reader that leaves early causes no error", async () => {
  const folder = scratch({ "s.json": scenario() });
  const child = spawn(process.execPath, [MAIN, "run", "s.json", "--trace", "/dev/stdout"], { cwd: folder });
  child.stdout.destroy();
  expect([await child.stderr.toArray(), child.exitCode ?? (await once(child, "exit"))[0]]).toEqual([[], 0]);
});

test("--settings takes the place of the scenario's, and keeps its own version", () => {
  const own = { version: 2, settings: { FieldOfView: 50, TargetArmLength: 100 } };
  const file = (version) => JSON.stringify({ version, Preset: "Action", TargetArmLength: 300 });
  const folder = scratch({ "s.json": scenario(own), "1.json": file(1), "none.json": file() });
  const [first, second] = ["1.json", "none.json"].map((settings) => {
    jib(folder, "run", "s.json", "--settings", settings, "--trace", "t.jsonl");
    return trace(folder).at(-1);
  });
  expect(first.fov).not.toBe(50);
  expect(first.arm).toBeGreaterThan(300);
  expect(second.arm).toBe(300);
});

test("a run with no measured frame warns and fails", () => {
  const { status, stdout, stderr } = jib(scratch({ "s.json": scenario({ level: { boxes: [] } }) }), "run", "s.json");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^warning: No frame was measured/)]);
  expect(stdout).toMatch(/Clipped frames +not measured +not measured\n[^]*Failed: no frame was measured/);
});

test("a run that is mostly a fall warns", () => {
  const folder = scratch({ "s.json": scenario({ duration: 2, timeline: [{ at: 0.5, teleport: [9000, 0, 0] }] }) });
  expect(jib(folder, "run", "s.json")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/Only 0.5 s of 2 were/),
  });
});

test("control characters in a user's names reach the terminal as text", () => {
  const folder = scratch({ "s.json": scenario({ name: "a\x1b[2Jb\nc\x9b" }) });
  expect(jib(folder, "run", "s.json").stdout).toContain("a\\u001b[2Jb\\u000ac\\u009b: ");
  expect(JSON.parse(jib(folder, "run", "s.json", "--json").stdout).name).toBe("a\x1b[2Jb\nc\x9b");
  expect(jib(folder, "run", "x\x1b\n.json").stderr).toBe("error: x\\u001b\\u000a.json: cannot be read: no such file\n");
});
