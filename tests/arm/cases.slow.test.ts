import { join } from "node:path";
import { loadScenario } from "../../tools/load/loadScenario";
import { reachOf } from "../../tools/measure/judge";
import { offCentre } from "../Camera/stage";
import { box, distance, expectClean, measure } from "../support/arm";

async function playCase(name, fps) {
  const { level, ...scenario } = loadScenario(join(__dirname, "cases", `${name}.json`)).scenario;
  const run = await measure(level.boxes.slice(1), { ...scenario, fps });
  expectClean(run);
  return { ...run, reaches: run.samples.map((sample) => reachOf(sample, sample.trace.camera)) };
}

describe.each([30, 144])("at %i fps", (fps) => {
  test("crouched against a wall, the character stays in the picture", async () => {
    expect((await playCase("crouch-at-wall", fps)).jib.offScreen).toBe(0);
  });

  test("jumps under a low ceiling keep the camera's distance", async () => {
    const { jib, reaches } = await playCase("jump-low-ceiling", fps);
    expect(Math.min(...reaches)).toBeGreaterThan(150);
    expect(jib.offScreen).toBe(0);
  });

  test("beside a wall a shoulder offset narrows, and keeps its aim point", async () => {
    const { end, reaches } = await playCase("shoulder-side-wall", fps);
    expect(Math.min(...reaches)).toBeGreaterThan(180);
    expect(end.wanted[1] - end.camera[1]).toBeGreaterThan(20);
    expect(offCentre(end, [50_000, end.wanted[1], end.wanted[2]])).toBeLessThan(0.001);
  });

  test("down a ribbed corridor it never stops at a rib", async () => {
    const { jib, trace } = await playCase("shoulder-corridor-ribs", fps);
    const speeds = trace.slice(fps, 4 * fps).map((line, i) => (line.camera[0] - trace[fps + i - 1].camera[0]) * fps);
    expect(Math.min(...speeds)).toBeGreaterThan(550);
    expect(jib.reversals).toBeLessThanOrEqual(2);
  });

  test("the first notch of zoom moves a blocked camera, which does not creep back", async () => {
    const { reaches } = await playCase("zoom-in-while-blocked", fps);
    expect(reaches[0] - reaches[Math.floor(1.29 * fps)]).toBeGreaterThan(5);
    expect(Math.max(...reaches.slice(1).map((reach, i) => reach - reaches[i]))).toBeLessThan(0.2);
  });

  test("locked on with a wall behind, both are in the picture", async () => {
    const { jib, end } = await playCase("lock-on-back-to-wall", fps);
    expect(jib.offScreen).toBe(0);
    expect(offCentre(end, [200, 0, 100])).toBeLessThan(1);
  });

  test("locked on, a strafe circles the target", async () => {
    const { trace } = await playCase("lock-on-circling", fps);
    for (const { character } of trace) expect(Math.abs(distance(character, [300, 0, 96]) - 300)).toBeLessThan(30);
  });

  test.each([
    [10, 100, 150],
    [30, 200, 150],
    [50, 300, 150],
  ])("trunks of %i cm every %i cm, %i cm behind, do not pump it at a stroll", async (width, spacing, behind) => {
    const trunks = Array.from({ length: 12 }, (_, i) => box([-behind, 200 + i * spacing, 200], [width, width, 400]));
    const run = await measure(trunks, { fps, duration: 8, timeline: [{ at: 0, for: 8, move: [0.25, 0] }] });
    expectClean(run);
    const arms = run.trace.slice(3 * fps).map((line) => line.arm);
    expect(Math.max(...arms) - Math.min(...arms)).toBeLessThan(50);
  });
});

test("a tall, near target stays in the picture when a wall shortens the arm", async () => {
  const timeline = [{ at: 0, mode: "LockOn", target: [150, 0, 450] }];
  const { end } = await measure([box([-150, 0, 400], [20, 2000, 800])], { duration: 2, timeline });
  expect(Math.max(offCentre(end, [150, 0, 450]), offCentre(end, [0, 0, 182]))).toBeLessThan(1);
});

test("a roof that travels with the character is no obstacle ahead", async () => {
  const lift = [2990, 3330].map((z) => box([0, 0, z], [900, 900, 20], { velocity: [0, 0, 400] }));
  const timeline = [{ at: 0, for: 0.1, mouse: [0, 12] }];
  const { end } = await measure(lift, { duration: 3, character: { location: [0, 0, 3000] }, timeline });
  expect(distance(end.camera, end.wanted)).toBeLessThan(1);
});

test.each([
  ["stops in a bush", [300, 200, 220], 1, 0],
  ["walks through a bush", [300, 200, 220], 4, 1],
  ["starts in a bush", [0, 200, 220], 0.01, 0],
  ["walks deep into a blocking volume", [1100, 2000, 600], 4, 1],
])("a character that %s is not cut to over and over", async (_, [x, width, height], seconds, cuts) => {
  const solid = box([x, 0, height / 2], [width, width, height], { tags: ["CameraOnly"] });
  const run = await measure([solid], { version: 2, duration: 4, timeline: [{ at: 0, for: seconds, move: [0, 0.5] }] });
  expect(run.jib.unaskedCuts).toBeLessThanOrEqual(cuts);
  expect(distance(run.end.camera, run.end.character)).toBeLessThan(310);
});
