// `npm run bench [-- --json] [--levels LIST.json]`. docs/measurements.md gives the method.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { listLevels } from "../check/levelList";
import { timeCalls } from "./calls";
import { countCrossings, timeLargeChecks, timeRuns } from "./commands";
import { Figure, isMet } from "./Figure";
import { measureHeap } from "./heap";
import { timeQuickJs } from "./quickjs";
import { measureRecordings, timeRecorder } from "./recorder";

function format(figure: Figure): string {
  const { what, value, unit, atMost, atLeast } = figure;
  const short = (number: number): string => String(Number(number.toPrecision(3)));
  const target = atMost !== undefined ? `at most ${short(atMost)}` : atLeast !== undefined ? `at least ${atLeast}` : "";
  return `${what.padEnd(42)}${short(value).padStart(9)} ${unit.padEnd(16)}${target.padEnd(18)}${!target ? "" : isMet(figure) ? "met" : "MISSED"}`;
}

async function bench({ json, levels }: { json?: boolean; levels?: string }): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "jib-bench-"));
  const machine = `${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`;
  const figures: Figure[] = [];
  const parts = [
    timeCalls,
    measureHeap,
    timeQuickJs,
    countCrossings,
    timeRecorder,
    measureRecordings,
    () => timeRuns(folder, levels ? listLevels([levels]) : []),
    () => timeLargeChecks(folder),
  ];
  try {
    if (!json) console.log(machine);
    for (const part of parts) {
      const measured = await part();
      figures.push(...measured);
      if (!json) console.log(measured.map(format).join("\n"));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  if (json)
    console.log(
      JSON.stringify({ machine, figures: figures.map((figure) => ({ ...figure, met: isMet(figure) })) }, null, 2),
    );
}

void new Command("bench")
  .option("--json", "print the figures as JSON")
  .option("--levels <list.json>", "also run on these levels: a list of { name, path, scale, up, spawns }")
  .action(bench)
  .parseAsync();
