import { Bench } from "tinybench";

/** On the wall clock, a busy machine interrupts nearly every long sample and hardly any short one, which skews a ratio. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * The milliseconds of processor time that each action takes, as the median of its quickest round. They take turns,
 * because other load also slows the processor itself, and must not fall on one of them alone.
 */
export function timeInTurns(actions: (() => unknown)[], rounds: number): number[] {
  const bench = new Bench({ time: 40, iterations: 5, warmup: false, throws: true, now: cpuMilliseconds });
  actions.forEach((action, i) => bench.add(String(i), action, { async: false }));
  const medians = Array.from({ length: rounds }, () => {
    bench.reset();
    return bench.runSync().map(({ result }) => ("latency" in result ? result.latency.p50 : NaN));
  });
  return actions.map((_, i) => Math.min(...medians.map((round) => round[i])));
}
