import { listLevels } from "../../tools/check/levelList";
import { loadSubject } from "../../tools/check/subject";
import { Tour } from "../../tools/check/tour/Tour";
import { Level } from "../../tools/host/Level";
import { Meter } from "../../tools/measure/Meter";
import { pool } from "../../tools/measure/pool";
import { scripts } from "../support/play";

let subject;
beforeAll(async () => (subject = await loadSubject(listLevels([])[0])), 60_000);

/** A tour and a random walk of the course, pooled. */
async function walk(settings) {
  const level = new Level(subject.level.boxes);
  const runs = ["tour", "random"].map((walk) => {
    const plan = { base: { level: subject.level, settings, fps: 30 }, seed: 1, duration: 100, walk, lyra: true };
    const meter = new Meter(level);
    for (const sample of new Tour(plan, subject.survey, level, scripts).play()) meter.add(sample);
    return meter.result();
  });
  return pool(runs);
}

let usual;
beforeAll(async () => (usual = await walk({})));

test("on the course, the arm never clips, and loses the subject for no longer than a quarter of a second", () => {
  const { clips, longestHidden, longestOffScreen } = usual.jib;
  expect(clips).toBe(0);
  expect(Math.max(longestHidden, longestOffScreen)).toBeLessThanOrEqual(0.25);
});

test.each(["jolts", "roughness", "pops", "blind"])("it has under half the %s of Lyra's rule", (measure) => {
  expect(usual.jib[measure]).toBeLessThan(usual.lyra[measure] / 2);
});

test("it pumps less than Lyra's rule, and not by staying nearer", () => {
  expect(usual.jib.reversals).toBeLessThan(usual.lyra.reversals);
  expect(usual.jib.meanReach).toBeGreaterThan(usual.lyra.meanReach);
});

test("looking ahead is what keeps the subject in sight", async () => {
  expect((await walk({ Anticipation: 0 })).jib.hidden).toBeGreaterThan(2 * usual.jib.hidden);
});
