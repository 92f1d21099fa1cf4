import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Vec } from "../../Content/Camera/Jib";
import { Picture } from "../../Content/Camera/Math/Picture";
import { Meter } from "../../tools/measure/Meter";
import { parseScenario } from "../../tools/sim/parseScenario";
import { byTime, distance, Trace } from "../Camera/Modes/example";
import { changes, column, largest, spread } from "../Camera/stage";
import { read, ROOT } from "../support/docs";
import { start } from "../support/play";

const scenarioOf = (name, edit = {}) =>
  parseScenario({ ...JSON.parse(read(`examples/shots/${name}.json`)), ...edit }, name);
const cuts = (lines) => lines.slice(1).filter((line) => line.cut);
const close = (value, digits = 1) => expect.closeTo(value, digits);

function eyesAt({ camera, yaw, pitch, fov, orthoWidth, character }, aspect = 16 / 9) {
  const eyes = new Vec(0, 0, 64).add(new Vec(...character));
  return new Picture()
    .aim(yaw, pitch)
    .lens(fov, aspect, orthoWidth)
    .place(new Vec(...camera), eyes, new Vec());
}

const BEHAVIOUR: Record<string, (trace: Trace) => void> = {
  "left-third"({ at }) {
    const places = [eyesAt(at(1)), eyesAt(at(3.4)), eyesAt(at(4.9), 1), eyesAt(at(6), 3.5)];
    expect(column(places, "y")).toEqual(Array(4).fill(close(-0.33, 2)));
    expect(at(3.4).arm).toBeGreaterThan(1.3 * at(1).arm);
  },
  "soft-follow"({ at }) {
    expect(at(1.9).character[1]).toBeGreaterThan(20);
    expect(distance(at(1.9).camera, at(0.1).camera)).toBeLessThan(0.01);
    expect(eyesAt(at(4)).y).toBeGreaterThan(0.05);
  },
  "top-down"({ at, lines }) {
    expect(new Set(lines.map(({ yaw, pitch, arm }) => `${yaw} ${pitch} ${arm}`))).toEqual(new Set(["0 -60 1400"]));
    expect([at(3.9).character[1], at(6).character[1] > 500, cuts(lines)]).toEqual([close(0), true, []]);
  },
  isometric({ at, lines }) {
    expect(new Set(column(lines, "orthoWidth"))).toEqual(new Set([2000]));
    const [x, y] = [0, 1].map((axis) => at(6).character[axis] - at(4).character[axis]);
    expect(x / y).toBeCloseTo(1, 1);
  },
  side({ at, lines }) {
    expect([at(4).character[0] > 1900, spread(column(lines, "yaw")), cuts(lines)]).toEqual([true, 0, []]);
    expect([at(4), at(6.8)].map((line) => line.camera[0] - line.character[0])).toEqual([
      close(180, -1),
      close(-180, -1),
    ]);
  },
  security({ at, between, lines }) {
    expect(cuts(lines).length).toBe(1);
    expect(spread(column(between(0.1, 1), "yaw"))).toBeCloseTo(0);
    // The second camera faces the first, and the run goes on all the same.
    expect(Math.min(...changes(between(1, 3).map((line) => line.character[0])))).toBeGreaterThan(5);
    expect(at(7).character[0]).toBeGreaterThan(at(5.5).character[0] + 300);
  },
  arena({ lines }) {
    expect(largest(lines.flatMap(({ camera: [x, y] }) => [x, y]))).toBeCloseTo(820, 0);
  },
  lens({ at }) {
    expect(at(0.9)).toMatchObject({ aperture: 0, focusDistance: 0, vignette: 0 });
    expect(at(2.4)).toMatchObject({ aperture: close(1.2), focusDistance: close(eyesAt(at(2.4)).x) });
    expect([at(4.4).vignette, at(6).vignette]).toEqual([close(0.9), close(0)]);
  },
  "hand-held"({ at, lines }) {
    expect(largest(column(lines, "yaw"))).toBeCloseTo(0.75, 0.5);
    expect(at(6).character[1]).toBe(0);
  },
  finisher({ at, lines }) {
    expect(Math.abs(at(2.25).yaw)).toBeCloseTo(180, -1);
    expect(lines.flatMap(({ events }) => events)).toContainEqual(expect.objectContaining({ reason: "Finished" }));
    expect(distance(at(5).camera, at(0.5).camera)).toBeLessThan(1);
  },
  "fly-by"({ at, lines }) {
    expect(distance(at(4.5).camera, [600, 600, 200])).toBeLessThan(1);
    expect([distance(at(7).camera, at(0.4).camera), cuts(lines)]).toEqual([close(0), []]);
  },
  "swing-behind"({ at }) {
    expect(at(3).yaw).toBeLessThan(-70);
    expect(at(5).yaw).toBeCloseTo(at(4.6).yaw, 0);
  },
};

test("each scenario is in the designer's guide, and is tested here", () => {
  const files = readdirSync(join(ROOT, "examples/shots"));
  expect(files.map((file) => file.replace(".json", "")).sort()).toEqual(Object.keys(BEHAVIOUR).sort());
  for (const file of files) expect(read("docs/designers.md")).toContain(`../examples/shots/${file}`);
});

test.each(Object.keys(BEHAVIOUR))("%s does what it says, and neither clips nor loses the character", async (name) => {
  const scenario = scenarioOf(name);
  const run = await start(scenario);
  const played = [...run.play()];
  const meter = new Meter(scenario.level);
  played.forEach((sample) => meter.add(sample));
  expect([meter.result().jib, run.warnings]).toMatchObject([{ clips: 0, offScreen: 0, blind: 0 }, []]);
  BEHAVIOUR[name](byTime(column(played, "trace")));
});

test("a timeline gives Confine its bounds", async () => {
  const timeline = [{ at: 0, layer: "Confine", blend: 0, bounds: { center: [0, 0, 200], size: [500, 500, 400] } }];
  const run = await start(scenarioOf("hand-held", { timeline, duration: 0.2 }));
  expect([...run.play()].at(-1).trace.camera[0]).toBeCloseTo(-250);
});

test.each([
  [{ timeline: [{ at: 1, layer: "flyby" }] }, /timeline\[0\].points.*"FlyBy" is Placed/],
  [{ level: { zones: [{ center: [0, 0, 0], size: [9, 9, 9], mode: "FlyBy" }] } }, /zones\[0\].points.*"FlyBy"/],
  [
    { level: { zones: [{ center: [0, 0, 0], size: [9, 9, 9], style: [{ Set: "Placed", Value: 1 }] }] } },
    /zones\[0\].points.*style is Placed/,
  ],
  [{ timeline: [{ at: 1, settings: { Layers: ["FlyBy"] } }] }, /settings.Layers\[0\].*"FlyBy" is Placed/],
  [{ timeline: [{ at: 1, layer: "Confine" }] }, /timeline\[0\].bounds.*Confine needs/],
])("%j is refused", (edit, message) => expect(() => scenarioOf("fly-by", edit)).toThrow(message));
