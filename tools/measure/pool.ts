import { MEASURE_KEYS, MEASURES, type Part } from "./measures";
import type { Comparison } from "./Meter";
import { Totals } from "./Totals";

/** Several parts as if they were one. */
export function poolParts(parts: Part[]): Part {
  const totals = new Totals();
  for (const part of parts) {
    totals.extend(part);
    // Reach is taken in each frame, and bends at one rate whatever the frame rate.
    for (const key of MEASURE_KEYS)
      totals.add(key, part.jib[key], MEASURES[key].pool === "rms" ? part.seconds : part.frames);
  }
  return totals.part();
}

/** Several runs as if they were one. Incidents are left out, since their times and places belong to one run. */
export function pool(runs: Comparison[]): Comparison {
  const poolOf = (baseline: "stock" | "lyra") => poolParts(runs.map((run) => ({ ...run, jib: run[baseline]! }))).jib;
  const sumOf = (key: "armFrames" | "seenThrough") => runs.reduce((sum, run) => sum + run[key], 0);
  const whole = poolParts(runs);
  return {
    ...whole,
    stock: poolOf("stock"),
    lyra: runs.every((run) => run.lyra) ? poolOf("lyra") : undefined,
    armFrames: sumOf("armFrames"),
    meanSweeps: runs.reduce((sum, run) => sum + run.meanSweeps * run.frames, 0) / (whole.frames || 1),
    maxSweeps: Math.max(...runs.map((run) => run.maxSweeps)),
    incidents: [],
    failures: runs.flatMap((run) => run.failures),
    lookingAway: runs.flatMap((run) => run.lookingAway),
    seenThrough: sumOf("seenThrough"),
  };
}
