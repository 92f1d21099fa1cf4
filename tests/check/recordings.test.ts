import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jib as jibIn } from "../cli/jib";
import { scratch } from "../io/helpers";
import { block, ground } from "./levels";

const folder = scratch();
const jib = (words) => jibIn(folder, ...words.split(" "));
const write = (name, data) => writeFileSync(join(folder, name), typeof data === "string" ? data : JSON.stringify(data));

/** A game with the camera's collision off, in which the player turns the view through a wall. */
function record(file, y) {
  const level = { boxes: [ground(2000), { name: "Wall", ...block([-220, -180], [-900, 900], [0, 600]) }] };
  const timeline = [{ at: 0, for: 8, stick: [1, 0] }];
  const game = { version: 2, level, character: { location: [0, y, 0] }, fps: 20, duration: 8, timeline };
  write("game.json", { ...game, settings: { DoCollisionTest: false } });
  jib(`run game.json --record ${file}`);
}

beforeAll(() => {
  mkdirSync(join(folder, "week/ana"), { recursive: true });
  record("week/a.json", 0);
  record("week/ana/b.JSON", 100);
  write("week/fixed.json", { version: 2 });
  write("before.json", jib("check week --json").stdout);
});

test("a folder's recordings are each judged with their own settings, and its other files are named", () => {
  const { status, stdout, stderr } = jib("check week --report week/r.html --junit j.xml");
  expect(stderr).toMatch(/fixed.json is not a recording/);
  expect(stdout).toMatch(
    /pooled over 16 s in 2 recordings[^]*a.json, .*Failed: --max-clips.* jib play week.a.json --at \d/,
  );
  const page = readFileSync(join(folder, "week/r.html"), "utf8");
  expect([status, page]).toEqual([1, expect.stringMatching(/class="wall" d="M[^]*<img alt="Jib, during/)]);
});

test("other settings are compared stretch by stretch, on the recordings that the baseline has", () => {
  record("new.json", 200);
  const { status, stdout } = jib("check week new.json --settings week/fixed.json --baseline before.json --json");
  const [{ sameWalk, changes, differences, leftOut, stretches }] = JSON.parse(stdout).baseline;
  expect(changes[0]).toMatchObject({ measure: "clips", now: 0, verdict: "better" });
  expect([sameWalk, leftOut, differences]).toMatchObject([true, ["new.json"], [{ name: "DoCollisionTest" }]]);
  expect(status).toBe(1);

  // What a stretch's command plays is what was checked, even once the settings file has changed.
  const { scenario, settings } = stretches.find(({ verdict }) => verdict === "better");
  expect([`run ${scenario}`, `run ${scenario} --settings ${settings}`].map((words) => jib(words).status)).toEqual([
    1, 0,
  ]);
});

test("--preset changes a recording's settings, and keeps the rest of them", () => {
  const { preset, settingsInEffect, recording } = JSON.parse(jib("check week/a.json --preset Action --json").stdout);
  expect([preset, settingsInEffect.DoCollisionTest, recording]).toEqual(["Action", false, "week/a.json"]);
});

test("a recording fails while a mode that it used is not loaded", () => {
  write("modes.ts", "export const Far = () => ({ update(intent) { intent.armLength += 50; } });");
  write("far.json", {
    version: 2,
    level: { boxes: [ground(2000)] },
    duration: 1,
    timeline: [{ at: 0.2, layer: "Far" }],
  });
  jib("run far.json --modes modes.ts --record bug.json");
  const [without, loaded] = ["", " --modes modes.ts"].map((flag) => jib(`check bug.json${flag}`));
  expect(without.stdout).toContain('Failed: the layer "Far" is not loaded; give its module with --modes');
  expect([without.status, loaded.status, loaded.stderr]).toEqual([1, 0, expect.not.stringContaining("warning")]);
});

test.each([
  ["week --seed 2", /--seed: this flag is about the tour of a level/],
  ["empty", /empty: this folder has no recording/],
  ["week cut.json", /cut.json: .*cut short/],
])("check %s is refused before anything is replayed", (words, message) => {
  mkdirSync(join(folder, "empty"), { recursive: true });
  write("cut.json", readFileSync(join(folder, "week/a.json"), "utf8").slice(0, 200));
  const { status, stderr } = jib(`check ${words}`);
  expect([status, ...stderr.trim().split("\n")]).toEqual([2, expect.stringMatching(message)]);
});
