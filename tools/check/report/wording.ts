// The sentences and tables that the terminal, the page and JUnit share.
import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import type { Triple } from "../../../Content/Camera/Math/Vec";
import { comparisonRows, FAULT_NAMES, formatMeasure, MEASURE_KEYS, MEASURES, NOT_MEASURED } from "../../measure/table";
import type { Change, LevelChanges } from "../baseline";
import type { Verdict } from "../verdicts";
import type { Report, Summary } from "./summary";

/** As --spawn takes it. */
export function formatPoint(point: Triple): string {
  return point.map(Math.round).join(",");
}

/** How the level was read and toured. */
export function describeTour(summary: Summary): string[] {
  const { scale, up, spawn, assumed, walkableArea, coverage, duration, respawns, fps, seed, preset, mode } = summary;
  const mark = (key: Summary["assumed"][number], text: string) => text + (assumed.includes(key) ? " (assumed)" : "");
  const sides = summary.sides === 1 ? ", one-sided" : "";
  const units = scale ? `${mark("scale", `Scale ${scale} cm per unit`)}, ${mark("up", `${up} up`)}${sides}. ` : "";
  const surveyed = summary.partialSurvey ? " The floor goes on past the part surveyed; --spawn moves that part." : "";
  return [
    `${units}Spawn at ${formatPoint(spawn)}${assumed.includes("spawn") ? " (found)" : ""}.`,
    `The ${nameWalk(summary)} covered ${Math.floor(coverage * 100)}% of the ${Math.round(walkableArea)} m² of walkable floor, ` +
      `in ${Number(duration.toFixed(1))} s with ${respawns} ${respawns === 1 ? "respawn" : "respawns"}.${surveyed}`,
    `${mode} mode, ${preset} preset, ${fps} fps, seed ${seed}.`,
  ];
}

function nameWalk({ walk }: Summary): string {
  return walk === "random" ? "random walk" : "tour";
}

/** Tells a run from the others of a command, or of a pipeline. */
export function nameRun(summary: Summary): string {
  const { level, settings, preset, mode, fps, aspect, sides, seed } = summary;
  const screen = aspect !== REFERENCE_ASPECT && `aspect ${Number(aspect.toFixed(3))}`;
  const parts = [level, sides === 1 && "one-sided", settings, `${preset} preset`, `${mode} mode`, `${fps} fps`, screen];
  return [...parts, `${nameWalk(summary)} ${seed}`].filter(Boolean).join(", ");
}

export function measureRows(summary: Summary): string[][] {
  const [heading, ...rows] = comparisonRows(summary);
  const judged = rows.map((row, i) => {
    const { target, measured, passed } = summary.checks.find(({ measure }) => measure === MEASURE_KEYS[i])!;
    if (!measured) return [...row, "", NOT_MEASURED];
    return [...row, target, passed ? "ok" : "FAILED"];
  });
  return [[...heading, "Limit", "Result"], ...judged];
}

export function placeRows({ places }: Summary): string[][] {
  const rows = places.map(({ kind, character, duration, blocker, replayTime, scenario }, i) => [
    String(i + 1),
    FAULT_NAMES[kind],
    formatPoint(character),
    `${duration.toFixed(2)} s`,
    blocker,
    scenario,
    `${replayTime.toFixed(2)} s`,
  ]);
  return [["#", "Fault", "Character at", "Lasts", "In the way", "Scenario", "Happens at"], ...rows];
}

export function changeRows({ changes }: LevelChanges): string[][] {
  const rows = changes.map(({ measure, earlier, now, noise, verdict }) => [
    MEASURES[measure].name,
    formatRate(measure, earlier),
    formatRate(measure, now),
    noise === undefined ? "" : `±${formatRate(measure, noise)}`,
    verdict === "worse" ? "WORSE" : verdict,
  ]);
  return [["Measure", "Baseline", "Now", "Noise", "Change"], ...rows];
}

export function formatRate(measure: Change["measure"], rate: number | undefined): string {
  if (rate === undefined) return NOT_MEASURED;
  const { unit } = MEASURES[measure];
  if (unit === "frames") return `${rate.toFixed(2)}%`;
  if (unit === "°") return `${rate.toFixed(1)}° a minute`;
  return unit === "count" ? `${rate.toFixed(1)} a minute` : formatMeasure(measure, rate, 0);
}

/** A command line that can be pasted into a shell. */
export function replayCommand(command: "run" | "play", scenario: string, { modes = [] }: Summary): string {
  const words = ["jib", command, scenario, ...[modes].flat().flatMap((file) => ["--modes", file])];
  return words.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`)).join(" ");
}

export function describeFailure({ measure, value, target, flag }: Verdict, frames: number): string {
  return `${MEASURES[measure].name}: ${formatMeasure(measure, value, frames)}, where ${flag} asks for ${target}`;
}

export function conclusion({ checks, frames }: Summary): string {
  if (!frames) return "Failed: no frame was measured.";
  const failed = checks.filter((check) => !check.passed).map((check) => check.flag);
  if (failed.length) return `Failed: ${failed.join(", ")}.`;
  const unmeasured = checks.filter((check) => !check.measured).length;
  if (!unmeasured) return `Passed all ${checks.length} checks.`;
  return `Passed ${checks.length - unmeasured} checks; ${unmeasured} were not measured, since the camera was detached.`;
}

/** The last word on a command that had several runs, or a baseline. */
export function overallConclusion({ runs, baseline, passed }: Report): string {
  const failed = runs.filter((run) => !run.passed).length;
  const tally = failed ? `Failed: ${failed} of ${runs.length} runs.` : `All ${runs.length} runs passed.`;
  const thresholds = runs.length === 1 ? conclusion(runs[0]) : tally;
  if (!baseline) return thresholds;
  const changes = baseline.flatMap((level) => level.changes);
  if (changes.every(({ noise }) => noise === undefined))
    return `${thresholds} Nothing could be judged against the baseline.`;
  const [better, worse] = ["better", "worse"].map((verdict) => {
    const names = changes.filter((change) => change.verdict === verdict).map(({ measure }) => MEASURES[measure].name);
    return [...new Set(names)].join(", ").toLowerCase() || "nothing";
  });
  const against = `Against the baseline, worse: ${worse}; better: ${better}.`;
  return `${passed || failed ? thresholds : "Failed, though every threshold holds."} ${against}`;
}
