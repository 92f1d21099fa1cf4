import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { SWEEPS_PER_FRAME } from "../../Content/Camera/Core/ArmRequest";
import type { ListedLevel } from "../check/levelList";
import type { Summary } from "../check/report/summary";
import { loadScripts } from "../load/loadScripts";
import { Level } from "../host/Level";
import { COURSE } from "../level/course";
import { Run } from "../sim/Run";
import { Scenario, TimelineEvent } from "../sim/Scenario";
import { Figure } from "./Figure";
import { writeTown } from "./town";

const RUN_SECONDS = 300;

/** Makes the child print what it has used, as its last line. */
const REPORT_USAGE =
  "data:text/javascript,process.on('exit',()=>console.error('\\n'+JSON.stringify(process.resourceUsage())))";

/** Runs a jib command as a user would, start-up included. `seconds` is the processor time of all its threads. */
function jib(folder: string, ...args: string[]): { result: Summary; seconds: number; megabytes: number } {
  const child = spawnSync(
    process.execPath,
    ["--import", REPORT_USAGE, require.resolve("../cli/main"), ...args, "--json"],
    { cwd: folder, encoding: "utf8", maxBuffer: 1e9 },
  );
  if (child.status !== 0 && child.status !== 1) throw new Error(child.stderr);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(
    child.stderr.trim().split("\n").at(-1)!,
  );
  return { result: JSON.parse(child.stdout), seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** Runs and turns, and goes back to the spawn often enough not to be timed in free fall. */
export function walk(level: Scenario["level"], spawn: readonly [number, number, number]): Scenario {
  const timeline = Array.from({ length: RUN_SECONDS / 2 }, (_, i): TimelineEvent => ({
    at: 2 * i,
    for: 2,
    move: [Math.sin(i), Math.cos(i)],
    stick: [Math.sin(i * 2.4) * 0.7, i % 2 ? -0.08 : 0.08],
    teleport: i % 5 === 0 ? spawn : undefined,
  }));
  return { version: 2, level, character: { location: spawn }, duration: RUN_SECONDS, timeline };
}

export function countCrossings(): Figure[] {
  const run = new Run(walk({}, COURSE.spawn), new Level(COURSE.boxes), loadScripts());
  const counts = [...run.play()].map((sample) => sample.crossings);
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return [{ what: "mean bridge crossings", value: mean, unit: "a frame", atMost: 60 }];
}

export function timeRuns(folder: string, levels: ListedLevel[]): Figure[] {
  const scenarios = levels.map(({ name, path, scale, up, spawns }): [string, Scenario] => [
    name,
    walk({ mesh: { path: resolve(path!), scale, up } }, spawns?.[0] ?? [0, 0, 0]),
  ]);
  scenarios.unshift(["the course", walk({ boxes: COURSE.boxes }, COURSE.spawn)]);
  return scenarios.flatMap(([name, scenario]) => {
    writeFileSync(join(folder, "walk.json"), JSON.stringify(scenario));
    const { result, seconds } = jib(folder, "run", "walk.json");
    return [
      { what: `jib run, ${name}`, value: RUN_SECONDS / seconds, unit: "times real time", atLeast: 30 },
      { what: `  mean sweeps`, value: result.meanSweeps, unit: "a frame", atMost: 6.5 },
      { what: `  most sweeps`, value: result.maxSweeps, unit: "a frame", atMost: SWEEPS_PER_FRAME },
    ];
  });
}

export function timeLargeChecks(folder: string): Figure[] {
  const [small, large] = [100_000, 1_000_000].map((triangles) => {
    writeTown(join(folder, "town.obj"), triangles);
    return jib(folder, "check", "town.obj");
  });
  return [
    { what: "jib check, a million triangles", value: large.seconds, unit: "s", atMost: 60 },
    { what: "  peak memory", value: large.megabytes, unit: "MB", atMost: 2000 },
    { what: "  against a tenth of the size", value: large.seconds / small.seconds, unit: "times as long", atMost: 12 },
  ];
}
