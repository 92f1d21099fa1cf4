import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as Jib from "../../Content/Camera/Jib";
import { checkMode } from "../../tools/conformance/checkMode";
import { Level } from "../../tools/host/Level";
import { withModes } from "../../tools/load/loadModes";
import { loadScenario } from "../../tools/load/loadScenario";
import { Meter } from "../../tools/measure/Meter";
import { Run } from "../../tools/sim/Run";
import { byTime, distance, feet, head, steps, Trace } from "../Camera/Modes/example";
import { changes, column, largest, offCentre } from "../Camera/stage";
import { load } from "../support/compile";
import { read, ROOT, samples } from "../support/docs";
import { scripts } from "../support/play";

const FOLDER = join(ROOT, "examples/cookbook");
const MODULES = { dialogue: "Dialogue" };
const BUILT_IN = {
  boss: "Group",
  "point-of-interest": "Hint",
  "first-person": "FirstPerson",
  "photo-mode": "FreeFly",
  "aim-assist": "AimAssist",
};

const sourceOf = (module) => read(`examples/cookbook/${module}.ts`);
const scenarioOf = (name) => loadScenario(join(FOLDER, `${name}.json`)).scenario;
const cuts = (lines) => lines.slice(1).filter((line) => line.cut);
const heard = (lines, type) => lines.filter((line) => line.events.some((event) => event.type === type));
const upOf = ({ yaw, pitch, roll }) => new Jib.Axes().set(yaw, pitch, roll).up;

const BEHAVIOUR: Record<string, (trace: Trace) => void> = {
  mount({ at, lines }) {
    expect(at(6)).toMatchObject({ yaw: expect.closeTo(90, 0), arm: 510, pitch: expect.closeTo(-10) });
    expect(offCentre(at(6), at(6).character)).toBeLessThan(1);
    expect([at(9).arm, cuts(lines)]).toEqual([300, []]);
  },
  portal({ at, between, lines }) {
    const behind = (line) => distance(line.camera, line.character);
    expect([at(1.5).yaw, at(1.51).yaw, cuts(lines)]).toEqual([0, expect.closeTo(90), []]);
    expect(at(1.51).camera[1]).toBeLessThan(5600 - 400);
    expect(largest(changes(between(1.3, 1.9).map(behind)))).toBeLessThan(1);
  },
  "save-game"({ at, lines }) {
    expect(distance(at(4.9).camera, at(2).camera)).toBeGreaterThan(500);
    expect([distance(at(5.01).camera, at(2).camera), at(6).mode]).toEqual([expect.closeTo(0, 0), "Shoulder"]);
    expect(column(cuts(lines), "t")).toEqual([expect.closeTo(5, 1)]);
  },
  spectating({ at }) {
    expect(at(3)).toMatchObject({ mode: "Shoulder", yaw: expect.closeTo(90), pitch: expect.closeTo(-10) });
    expect(offCentre(at(3), [3000, 600, 160])).toBeLessThan(0.8);
    expect([distance(at(5.01).camera, at(1.9).camera), at(6).mode]).toEqual([expect.closeTo(0), "Follow"]);
  },
  dialogue({ at, lines }) {
    expect(column(cuts(lines), "t")).toEqual([expect.closeTo(2, 1), expect.closeTo(3.5, 1)]);
    expect(offCentre(at(1.9), [200, 0, 163])).toBeLessThan(0.05);
    expect(offCentre(at(3), [0, 0, 160])).toBeLessThan(0.05);
    expect([at(1.9).camera[1], at(3).camera[1]]).toEqual([expect.closeTo(70), expect.closeTo(70)]);
    expect(distance(at(7).camera, at(0.4).camera)).toBeLessThan(0.01);
  },
  boss({ at, between }) {
    for (const line of between(1, 5)) {
      const points = [
        [900, 0, 0],
        [900, 0, 600],
        [500 - 40 * line.t, -900, 96],
        [600, 700 - 50 * line.t, 96],
        feet(line),
      ];
      expect(largest(points.map((point) => offCentre(line, point)))).toBeLessThan(0.85);
    }
    expect(at(7).arm).toBeLessThan(at(5).arm - 100);
  },
  "point-of-interest"({ at, lines }) {
    // Beside the character, who is in the middle.
    expect(offCentre(at(3.5), [2000, 2000, 700])).toBeCloseTo(0.35, 1);
    expect([at(6).yaw < 0, heard(lines, "LayerEnded").length]).toEqual([true, 1]);
  },
  "first-person"({ at, lines }) {
    expect(distance(at(3).camera, head(at(3)))).toBeCloseTo(32);
    expect([at(3).yaw, at(5).arm, cuts(lines)]).toEqual([expect.closeTo(60), 300, []]);
    expect(largest(changes(steps(lines)))).toBeLessThan(10);
  },
  recoil({ at }) {
    expect(at(1.06).pitch).toBeGreaterThan(1.9);
    expect(at(3).pitch).toBeCloseTo(1.5);
  },
  "landing-bump"({ at, between }) {
    expect(Math.min(...between(1.95, 3).map((line) => line.camera[2]))).toBeCloseTo(146, 0);
    expect(at(3).camera[2]).toBeCloseTo(160);
  },
  ladder({ at, between }) {
    expect(largest(column(between(1, 6), "yaw"))).toBeCloseTo(60);
    expect([at(3.4).pitch, at(6).pitch]).toEqual([expect.closeTo(20, 0), expect.closeTo(-2.5, 0)]);
  },
  death({ at, between }) {
    for (const line of between(2, 5.5)) expect(offCentre(line, [500, 200, 16])).toBeLessThan(0.6);
    expect(at(5.4)).toMatchObject({ arm: expect.closeTo(600, 0), pitch: expect.closeTo(-45, 0) });
    expect(distance(at(7).camera, at(0.5).camera)).toBeLessThan(1);
  },
  swimming({ at, lines }) {
    // Looking level, the near plane reaches 5 cm above and below the eye.
    expect(Math.min(...lines.map((line) => Math.abs(line.camera[2] - 700)))).toBeGreaterThan(5);
    expect([heard(lines, "WaterEntered").length, heard(lines, "WaterLeft").length]).toEqual([1, 1]);
    expect(at(3.5).fov).toBeCloseTo(81);
  },
  "wall-walking"({ at, lines }) {
    expect([upOf(at(3.4)).y, upOf(at(5.9)).z, upOf(at(9)).z]).toEqual(
      [-1, -1, 1].map((value) => expect.closeTo(value)),
    );
    expect(largest(lines.map((line) => offCentre(line, line.character)))).toBeLessThan(1);
    expect([at(9).character[0] > 2000, cuts(lines)]).toEqual([true, []]);
  },
  "photo-mode"({ at }) {
    expect(at(3.5)).toMatchObject({ roll: expect.closeTo(18), fov: expect.closeTo(74), yaw: expect.closeTo(-90) });
    expect(distance(at(3.5).camera, at(0.4).camera)).toBeGreaterThan(300);
    expect(at(6)).toMatchObject({ character: at(0.4).character, yaw: expect.closeTo(0), roll: 0, fov: 90 });
  },
  gyro({ at }) {
    expect(at(1.5)).toMatchObject({ yaw: expect.closeTo(20), pitch: expect.closeTo(5) });
  },
  "aim-assist"({ between }) {
    const turns = changes(column(between(0.6, 3.4), "yaw"));
    expect(Math.min(...turns)).toBeLessThan(0.5 * turns[0]);
    expect(turns.at(-1)).toBeCloseTo(turns[0]);
  },
};

test("each scenario is in the cookbook and is tested here", () => {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
  expect(files.sort()).toEqual(
    Object.keys(BEHAVIOUR)
      .map((name) => `${name}.json`)
      .sort(),
  );
  for (const file of files) expect(read("docs/cookbook.md")).toContain(`../examples/cookbook/${file}`);
});

test("the cookbook shows the modules, of at most 20 lines each, and the scenarios' own settings", () => {
  const sources = Object.values(MODULES).map((module) => sourceOf(module).replace('"jib-camera"', '"../Camera/Jib"'));
  expect(samples("cookbook", "ts")).toEqual(sources);
  for (const source of sources) expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
  const settings = ["mount", "ladder", "death", "swimming", "aim-assist"].map((name) => ({
    ...scenarioOf(name).settings,
    version: 2,
  }));
  expect(samples("cookbook", "json").map((text) => JSON.parse(text))).toEqual(settings);
});

test.each(Object.keys(BEHAVIOUR))("%s does what it says, with no clip and no warning", async (name) => {
  const scenario = scenarioOf(name);
  const withOwn = MODULES[name] ? withModes(scripts, [join(FOLDER, `${MODULES[name]}.ts`)]) : scripts;
  const run = new Run(scenario, new Level(scenario.level.boxes), withOwn);
  const played = [...run.play()];
  const meter = new Meter(scenario.level);
  played.forEach((sample) => meter.add(sample));
  expect([meter.result().jib.clips, run.warnings]).toEqual([0, []]);
  BEHAVIOUR[name](byTime(played.map((sample) => sample.trace)));
});

test.each([
  ...Object.values(MODULES).map((module) => [module, load(sourceOf(module))[module]]),
  ...Object.values(BUILT_IN).map((name) => [name, Jib[name]]),
  ...Object.keys(BEHAVIOUR).flatMap((name) => Object.entries(scenarioOf(name).settings?.Styles ?? {})),
])("%s conforms", (_, mode) => expect(checkMode(mode).cm).toBeLessThan(2));
