// The sentences and tables that the terminal, the page and JUnit share.
import { REFERENCE_ASPECT } from "../../../Content/Camera/Math/Lens";
import type { Triple } from "../../../Content/Camera/Math/Vec";
import { printable } from "../../io/terminal";
import { explainIncident, FAULTS } from "../../measure/faults";
import { MEASURE_KEYS, MEASURES } from "../../measure/measures";
import { comparisonRows, describeExcuses, formatMeasure, formatTable, NOT_MEASURED } from "../../measure/table";
import type { TourFacts } from "../checkLevel";
import type { Kept } from "../Played";
import type { Verdict } from "../verdicts";
import type { Summary } from "./summary";

/** As --spawn takes it. */
export function formatPoint(point: Triple): string {
  return point.map(Math.round).join(",");
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** What was played, and with which camera. */
export function describePlay(summary: Summary): string[] {
  const { recording, duration, settings, fps, seed, preset, mode } = summary;
  const camera = `${mode} mode, ${preset} preset, ${fps} fps`;
  const lines = recording
    ? [`${tenths(duration)} s of play, with ${settings ?? "its own settings"}.`, `${camera}.`]
    : [...describeTour(summary as TourFacts, duration), `${camera}, seed ${seed}.`];
  return [...lines, ...describeExcuses(summary)].map(printable);
}

function describeTour(facts: TourFacts, duration: number): string[] {
  const { scale, up, spawn, assumed, walkableArea, coverage, respawns, trialSeconds } = facts;
  const mark = (key: TourFacts["assumed"][number], text: string) => text + (assumed.includes(key) ? " (assumed)" : "");
  const sides = facts.sides === 1 ? ", one-sided" : "";
  const units = scale ? `${mark("scale", `Scale ${scale} cm per unit`)}, ${mark("up", `${up} up`)}${sides}. ` : "";
  const surveyed = facts.partialSurvey ? " The floor goes on past the part surveyed; --spawn moves that part." : "";
  const trials = trialSeconds ? ` Then ${tenths(trialSeconds)} s went to trials of zones, rules and styles.` : "";
  return [
    `${units}Spawn at ${formatPoint(spawn)}${assumed.includes("spawn") ? " (found)" : ""}.`,
    `The ${nameWalk(facts.walk)} covered ${Math.floor(coverage * 100)}% of the ${Math.round(walkableArea)} m² of walkable floor, ` +
      `in ${tenths(duration - trialSeconds)} s with ${count(respawns, "respawn")}.${surveyed}${trials}`,
  ];
}

function tenths(seconds: number): number {
  return Number(seconds.toFixed(1));
}

function nameWalk(walk: Summary["walk"]): string {
  return walk === "random" ? "random walk" : "tour";
}

/** Tells a run from the others of a command, or of a pipeline. */
export function nameRun(summary: Summary): string {
  const { level, recording, settings, preset, mode, fps, aspect, sides, walk, seed } = summary;
  if (recording) return [recording, settings, `${preset} preset`].filter(Boolean).join(", ");
  const screen = aspect !== REFERENCE_ASPECT && `aspect ${Number(aspect.toFixed(3))}`;
  const parts = [level, sides === 1 && "one-sided", settings, `${preset} preset`, `${mode} mode`, `${fps} fps`, screen];
  return [...parts, `${nameWalk(walk)} ${seed}`].filter(Boolean).join(", ");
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
  const under = places.map((place) => (place.under.length ? `In effect: ${printable(place.under.join("; "))}.` : ""));
  const notes = places.map(explainIncident).map(({ happened, remedy }) => `${happened}\n  Try: ${remedy}`);
  const heading = ["#", "Fault", "Character at", "Lasts", "In the way", "Scenario", "Happens at"];
  return [formatTable([heading, ...rows]), "", ...byPlace(under), ...byPlace(notes)].join("\n");
}

function byPlace(texts: string[]): string[] {
  return [...new Set(texts)]
    .filter(Boolean)
    .map((text) => `${texts.flatMap((each, i) => (each === text ? `#${i + 1}` : [])).join(", ")}: ${text}`);
}

/** A command line that can be pasted into a shell. */
export function replayCommand(command: "run" | "play", kept: Kept, modes: Summary["modes"] = [], at?: string): string {
  const words = ["jib", command, kept.scenario];
  if (kept.isWhole && at) words.push("--at", at);
  if (kept.settings) words.push("--settings", kept.settings);
  words.push(...[modes].flat().flatMap((file) => ["--modes", file]));
  return printable(words.map((word) => (/^[\w./\\:-]+$/.test(word) ? word : `"${word}"`)).join(" "));
}

export function playCommand(kept: Kept, modes: Summary["modes"]): string {
  return replayCommand("play", kept, modes, kept.replayTime.toFixed(2));
}

export function describeVerdict({ measure, value, target, flag }: Verdict, frames: number): string {
  return `${MEASURES[measure].name}: ${formatMeasure(measure, value, frames)}, where ${flag} asks for ${target}`;
}
