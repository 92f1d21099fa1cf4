import type { Comparison, Measures } from "./Meter";

/** Several runs as if they were one. Incidents are left out, since their times and places belong to one run. */
export function pool(runs: Comparison[]): Comparison {
  type Figure = (run: Comparison) => number;
  const sum = (figure: Figure) => runs.reduce((total, run) => total + figure(run), 0);
  const most = (figure: Figure) => Math.max(...runs.map(figure));
  const mean = (figure: Figure, weight: Figure) => sum((run) => figure(run) * weight(run)) / (sum(weight) || 1);
  const armSeconds: Figure = (run) => (run.seconds * run.armFrames) / (run.frames || 1);

  function measures(of: (run: Comparison) => Measures): Measures {
    const names = Object.keys(of(runs[0])) as (keyof Measures)[];
    return {
      ...(Object.fromEntries(names.map((name) => [name, sum((run) => of(run)[name])])) as unknown as Measures),
      longestHidden: most((run) => of(run).longestHidden),
      longestOffScreen: most((run) => of(run).longestOffScreen),
      roughness: Math.sqrt(mean((run) => of(run).roughness ** 2, armSeconds)),
      meanReach: mean(
        (run) => of(run).meanReach,
        (run) => run.armFrames,
      ),
    };
  }

  return {
    frames: sum((run) => run.frames),
    seconds: sum((run) => run.seconds),
    armFrames: sum((run) => run.armFrames),
    jib: measures((run) => run.jib),
    stock: measures((run) => run.stock),
    lyra: runs.every((run) => run.lyra) ? measures((run) => run.lyra!) : undefined,
    meanSweeps: mean(
      (run) => run.meanSweeps,
      (run) => run.frames,
    ),
    maxSweeps: most((run) => run.maxSweeps),
    incidents: [],
  };
}
