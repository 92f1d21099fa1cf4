import { listLevels } from "../../tools/check/levelList";
import { loadSubject } from "../../tools/check/subject";
import { Tour } from "../../tools/check/tour/Tour";
import { Level } from "../../tools/host/Level";
import { Meter } from "../../tools/measure/Meter";
import { pool } from "../../tools/measure/pool";
import { scripts } from "../support/play";

let subject;
beforeAll(async () => (subject = await loadSubject(listLevels([])[0])), 60_000);

/** A tour and a random walk of the course, as shares of Lyra's rule or of all frames. */
async function figures(settings) {
  const level = await Level.create(subject.level.boxes);
  const runs = [];
  for (const walk of ["tour", "random"] as const) {
    const plan = { base: { level: subject.level, settings, fps: 30 }, seed: 1, duration: 100, walk, lyra: true };
    const meter = new Meter(level);
    for (const sample of new Tour(plan, subject.survey, level, scripts).play()) meter.add(sample);
    runs.push(meter.result());
  }
  const { jib, lyra, frames, meanSweeps } = pool(runs);
  return {
    clips: jib.clips,
    jolts: jib.jolts / lyra.jolts,
    roughness: jib.roughness / lyra.roughness,
    reversals: jib.reversals / lyra.reversals,
    lostReach: 1 - jib.meanReach / lyra.meanReach,
    offScreen: jib.offScreen / frames,
    hidden: jib.hidden / frames,
    astray: jib.astray / frames,
    cuts: jib.unaskedCuts,
    meanSweeps,
  };
}

/** A little over what the arm does today. */
const LIMITS = {
  clips: 0,
  jolts: 0.3,
  roughness: 0.38,
  reversals: 0.68,
  lostReach: 0,
  offScreen: 0.0015,
  hidden: 0.0045,
  astray: 0.001,
  cuts: 0,
  meanSweeps: 5.8,
};

const overLimit = (found) => Object.entries(found).filter(([name, value]) => !(value <= LIMITS[name]));

test("on the course, the arm's figures are within their limits", async () => {
  expect(overLimit(await figures({}))).toEqual([]);
}, 120_000);

test("without prediction they are not", async () => {
  expect(overLimit(await figures({ Anticipation: 0 })).map(([name]) => name)).toContain("hidden");
}, 120_000);
