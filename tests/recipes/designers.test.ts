import { STARTER_STYLES } from "../../Content/Camera/Settings/StarterStyles";
import { distance, traceOf } from "../Camera/Modes/example";
import { read, samples } from "../support/docs";

const scenarioOf = (name) => JSON.parse(read(`examples/styles/${name}.json`));

test("the guide shows the examples' settings, whose styles are the ones that ship", () => {
  const shown = /\[Example\]\(\.\.\/([^)]+)\)[^\n]*\n\n```json\n(.*?)```/gs;
  const recipes = [...read("docs/designers.md").matchAll(shown)];
  const settings = recipes.map(([, file]) => ({ version: 2, ...JSON.parse(read(file)).settings }));
  expect(samples("designers", "json").map((text) => JSON.parse(text))).toEqual(settings);
  // The styles of a whole game's rules are that game's own.
  expect(Object.assign({}, ...settings.map(({ Styles, Rules }) => (Rules ? {} : Styles)))).toEqual(STARTER_STYLES);
});

describe.each(["Follow", "Shoulder", "Platformer", "LockOn"])("over %s", (mode) => {
  /** The example, and the same run with what it adds taken out. */
  async function both(name) {
    const { settings, timeline, ...rest } = scenarioOf(name);
    const lockOn = mode === "LockOn" ? [{ at: 0, mode, blend: 0, target: [9000, 0, 100] }] : [];
    const base = { DefaultMode: mode === "LockOn" ? "Follow" : mode, Platformer: { FollowSpeed: 0 } };
    const play = (more) =>
      traceOf({ ...rest, fps: 30, settings: { ...base, ...more }, timeline: [...lockOn, ...timeline] });
    const emptied = Object.fromEntries(Object.keys(settings.Styles ?? {}).map((style) => [style, []]));
    return [await play(settings), await play({ Preset: settings.Preset, Styles: emptied })];
  }

  test("Sprint adds to the arm and the lens at a run, and gives them back", async () => {
    const [styled, plain] = await both("sprint");
    expect(styled.at(3.4).arm - plain.at(3.4).arm).toBeCloseTo(120, 0);
    expect(styled.at(3.4).fov).toBeCloseTo(102, 1);
    expect(distance(styled.at(6).camera, plain.at(6).camera)).toBeLessThan(0.1);
  });

  test("Indoor tightens the mode's own arm and offset while it is on", async () => {
    const [styled, plain] = await both("indoor");
    expect(styled.at(3).arm / plain.at(3).arm).toBeCloseTo(0.6);
    expect(styled.at(3).camera[1] - plain.at(3).camera[1]).toBeCloseTo(35);
    expect(distance(styled.at(5).camera, plain.at(5).camera)).toBeLessThan(0.1);
  });

  test("PitchArm lengthens the arm as the view goes down", async () => {
    const [styled, plain] = await both("pitch-arm");
    const { pitch, arm } = styled.at(1.5);
    expect(pitch).toBeLessThan(-25);
    expect(arm / plain.at(1.5).arm).toBeCloseTo(1 - Math.max(-60, pitch) / 100, 1);
  });

  test("Lag trails a run by 72 cm, and catches up", async () => {
    const [styled, plain] = await both("lag");
    expect(distance(styled.at(3).camera, plain.at(3).camera)).toBeCloseTo(72, 0);
    expect(distance(styled.at(6).camera, plain.at(6).camera)).toBeLessThan(0.1);
  });

  test("Peek holds the look within its range", async () => {
    const [styled, plain] = await both("peek");
    const widest = (trace) => Math.max(...trace.between(0, 4).map((line) => line.yaw));
    expect(widest(styled)).toBeCloseTo(Math.min(40, widest(plain)), 0);
    expect(styled.at(5).yaw).toBeGreaterThan(mode === "LockOn" ? 20 : 150);
    expect(styled.at(1.9).camera[1] - plain.at(1.9).camera[1]).toBeCloseTo(50);
  });

  test("a field that is present wins over the preset", async () => {
    const [overridden, preset] = await both("override");
    expect([overridden.at(3).roll, preset.at(3).roll]).toEqual([expect.closeTo(10), 0]);
    // A lock-on chooses its own arm.
    if (mode !== "LockOn") expect(overridden.at(3).arm / preset.at(3).arm).toBeCloseTo(300 / 380);
  });
});
