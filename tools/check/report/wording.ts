// The sentences and tables that the terminal, the page and JUnit share.
import type { Triple } from "../../../Content/Camera/Math/Vec";
import { comparisonRows, FAULT_NAMES, formatMeasure, MEASURES } from "../../measure/table";
import type { Verdict } from "../verdicts";
import type { Summary } from "./summary";

/** As --spawn takes it. */
function formatPoint(point: Triple): string {
  return point.map(Math.round).join(",");
}

/** How the level was read and toured. */
export function describeTour(summary: Summary): string[] {
  const { scale, up, spawn, assumed, walkableArea, coverage, duration, respawns, fps, seed, preset, mode } = summary;
  const mark = (key: Summary["assumed"][number], text: string) => text + (assumed.includes(key) ? " (assumed)" : "");
  const units = scale ? `${mark("scale", `Scale ${scale} cm per unit`)}, ${mark("up", `${up} up`)}. ` : "";
  const surveyed = summary.partialSurvey ? " The floor goes on past the part surveyed; --spawn moves that part." : "";
  return [
    `${units}Spawn at ${formatPoint(spawn)}${assumed.includes("spawn") ? " (found)" : ""}.`,
    `The tour covered ${Math.floor(coverage * 100)}% of the ${Math.round(walkableArea)} m² of walkable floor, ` +
      `in ${Number(duration.toFixed(1))} s with ${respawns} ${respawns === 1 ? "respawn" : "respawns"}.${surveyed}`,
    `${mode} mode, ${preset} preset, ${fps} fps, seed ${seed}.`,
  ];
}

export function measureRows(summary: Summary): string[][] {
  const [heading, ...rows] = comparisonRows(summary);
  const judged = rows.map((row) => {
    const check = summary.checks.find(({ measure }) => MEASURES[measure].name === row[0]);
    return [...row, check?.target ?? "", !check ? "" : check.passed ? "ok" : "FAILED"];
  });
  return [[...heading, "Limit", "Result"], ...judged];
}

export function placeRows({ places }: Summary): string[][] {
  const rows = places.map(({ kind, character, duration, replayTime, scenario }, i) => [
    String(i + 1),
    FAULT_NAMES[kind],
    formatPoint(character),
    `${duration.toFixed(2)} s`,
    scenario,
    `${replayTime.toFixed(2)} s`,
  ]);
  return [["#", "Fault", "Character at", "Lasts", "Scenario", "Happens at"], ...rows];
}

export function replayCommand({ modes }: Summary): string {
  return `jib run SCENARIO${modes ? ` --modes ${modes}` : ""}`;
}

export function describeFailure({ measure, value, target, flag }: Verdict, frames: number): string {
  return `${MEASURES[measure].name}: ${formatMeasure(measure, value, frames)}, where ${flag} asks for ${target}`;
}

/** Tells a run from every other of the same level. */
export function nameRun({ level, preset, mode, fps, walk, seed }: Summary): string {
  return `${level}, ${preset} preset, ${mode} mode, ${fps} fps, ${walk === "random" ? "random walk" : "tour"} ${seed}`;
}

export function conclusion({ checks }: Summary): string {
  const failed = checks.filter((check) => !check.passed).map((check) => check.flag);
  return failed.length ? `Failed: ${failed.join(", ")}.` : `Passed all ${checks.length} checks.`;
}
