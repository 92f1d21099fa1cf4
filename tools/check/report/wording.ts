// The sentences and tables that the terminal, the page and JUnit share.
import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import type { Triple } from "../../../Content/Camera/Math/Vec";
import { printable } from "../../io/terminal";
import { explainIncident, FAULTS } from "../../measure/faults";
import { MEASURE_KEYS, MEASURES } from "../../measure/measures";
import { comparisonRows, describeExcuses, formatMeasure, formatTable, NOT_MEASURED } from "../../measure/table";
import type { Verdict } from "../verdicts";
import type { Summary } from "./summary";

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
    ...describeExcuses(summary),
  ].map(printable);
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

/** A table of the worst places, then what happens at them and what to try. Places that are alike share that line. */
export function describePlaces({ places }: Summary): string {
  const rows = places.map(({ kind, also, character, duration, blocker, replayTime, scenario }, i) => [
    String(i + 1),
    [kind, ...also].map((each) => FAULTS[each].name).join(", "),
    formatPoint(character),
    `${duration.toFixed(2)} s`,
    blocker,
    scenario,
    `${replayTime.toFixed(2)} s`,
  ]);
  const texts = places.map(explainIncident).map(({ happened, remedy }) => `${happened}\n  Try: ${remedy}`);
  const notes = [...new Set(texts)].map(
    (text) => `${texts.flatMap((each, i) => (each === text ? `#${i + 1}` : [])).join(", ")}: ${text}`,
  );
  const heading = ["#", "Fault", "Character at", "Lasts", "In the way", "Scenario", "Happens at"];
  return [formatTable([heading, ...rows]), "", ...notes].join("\n");
}

/** A command line that can be pasted into a shell. */
export function replayCommand(command: "run" | "play", scenario: string, { modes = [] }: Summary): string {
  const words = ["jib", command, scenario, ...[modes].flat().flatMap((file) => ["--modes", file])];
  return printable(words.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`)).join(" "));
}

export function describeVerdict({ measure, value, target, flag }: Verdict, frames: number): string {
  return `${MEASURES[measure].name}: ${formatMeasure(measure, value, frames)}, where ${flag} asks for ${target}`;
}
