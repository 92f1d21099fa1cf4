import type { Comparison, Extent, Measures } from "./Meter";

type Figure<Run> = (run: Run) => number;

function sum<Run>(runs: Run[], figure: Figure<Run>): number {
  return runs.reduce((total, run) => total + figure(run), 0);
}

function mean<Run>(runs: Run[], figure: Figure<Run>, weight: Figure<Run>): number {
  return sum(runs, (run) => figure(run) * weight(run)) / (sum(runs, weight) || 1);
}

/** Some play, and Jib's figures over it. */
export type Part = Extent & { jib: Measures };

/** Several parts as if they were one. */
export function poolParts(parts: Part[]): Part {
  const names = Object.keys(parts[0].jib) as (keyof Measures)[];
  const sums = Object.fromEntries(names.map((name) => [name, sum(parts, ({ jib }) => jib[name])]));
  const armSeconds = (part: Part) => (part.seconds * part.armFrames) / (part.frames || 1);
  return {
    frames: sum(parts, (part) => part.frames),
    seconds: sum(parts, (part) => part.seconds),
    armFrames: sum(parts, (part) => part.armFrames),
    jib: {
      ...(sums as Record<keyof Measures, number>),
      longestHidden: Math.max(...parts.map(({ jib }) => jib.longestHidden)),
      longestOffScreen: Math.max(...parts.map(({ jib }) => jib.longestOffScreen)),
      roughness: Math.sqrt(mean(parts, ({ jib }) => jib.roughness ** 2, armSeconds)),
      meanReach: mean(
        parts,
        ({ jib }) => jib.meanReach,
        (part) => part.armFrames,
      ),
    },
  };
}

/** Several runs as if they were one. Incidents are left out, since their times and places belong to one run. */
export function pool(runs: Comparison[]): Comparison {
  const poolOf = (baseline: "stock" | "lyra") => poolParts(runs.map((run) => ({ ...run, jib: run[baseline]! }))).jib;
  return {
    ...poolParts(runs),
    stock: poolOf("stock"),
    lyra: runs.every((run) => run.lyra) ? poolOf("lyra") : undefined,
    meanSweeps: mean(
      runs,
      (run) => run.meanSweeps,
      (run) => run.frames,
    ),
    maxSweeps: Math.max(...runs.map((run) => run.maxSweeps)),
    incidents: [],
  };
}
