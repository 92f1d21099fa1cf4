import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exported, YARD } from "../export/yard";
import { scratch } from "../io/helpers";
import { jib as jibIn } from "./jib";

const folder = scratch();
const jib = (...args) => jibIn(folder, ...args);
const save = (name, json) => writeFileSync(join(folder, name), typeof json === "string" ? json : JSON.stringify(json));
const read = (name) => readFileSync(join(folder, name), "utf8");

/** The player stands in the zone Porch. */
const TEXT = exported(YARD, { character: { location: [-400, 0, 0] } });

beforeAll(() => save("Yard.jiblevel", TEXT));

test("jib check takes the start, the zones and the camera from the file, and its places replay from it", () => {
  const result = JSON.parse(jib("check", "Yard.jiblevel", "--duration", "20", "--json").stdout);
  expect(result).toMatchObject({ assumed: [], spawn: [-400, 0, expect.closeTo(0)] });
  expect(result.settingsInEffect).toMatchObject({ TargetArmLength: 340 });
  expect(result.frames).toBeGreaterThan(1000);
  const place = JSON.parse(read("jib-places/Yard-place-1.json"));
  expect(place.level.mesh).toEqual({ path: "../Yard.jiblevel" });
  expect(place.level.zones.map(({ name }) => name)).toEqual(["Porch", "Gallery", "Corner"]);
  expect(JSON.parse(jib("run", "jib-places/Yard-place-1.json", "--json").stdout).frames).toBeGreaterThan(0);
});

test("other settings take the place of the file's, and its zones still find their styles", () => {
  save("near.json", { version: 2, FieldOfView: 80 });
  const { stdout } = jib("check", "Yard.jiblevel", "--duration", "1", "--settings", "near.json", "--json");
  expect(JSON.parse(stdout).settingsInEffect).toMatchObject({ FieldOfView: 80, TargetArmLength: 300 });
});

test("a zone that names a mode which is not loaded is refused, with the cure", () => {
  save("Own.jiblevel", TEXT.replace('"layer":"Wide"', '"layer":"Drive"'));
  const { status, stderr } = jib("check", "Own.jiblevel");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Own.jiblevel: .*unknown mode "Drive".*--modes/)]);
});

test("a folder gives its exported levels, and jib run says what takes one", () => {
  mkdirSync(join(folder, "Saved"));
  save("Saved/Hall.jiblevel", exported({ boxes: YARD.boxes }, { settings: {} }));
  expect(jib("check", "Saved", "--duration", "1").stdout).toMatch(/^Checked Hall.jiblevel/);
  expect(jib("run", "Yard.jiblevel").stderr).toContain("it is a level, not a scenario; give it to jib check");
});

test("a scenario that names the file gets its zones", () => {
  const character = { location: [-400, 0, 0] };
  save("s.json", { version: 2, level: { mesh: { path: "Yard.jiblevel" } }, character, duration: 1 });
  expect(jib("run", "s.json", "--trace", "t.jsonl").status).toBe(0);
  expect(JSON.parse(read("t.jsonl").trimEnd().split("\n").at(-1)).arm).toBeCloseTo(150, 0);
});
