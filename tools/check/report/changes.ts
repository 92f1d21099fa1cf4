// The sentences and tables that tell how a check differs from its baseline.
import { printable } from "../../io/terminal";
import { MEASURES, type Measure } from "../../measure/measures";
import { formatMeasure, formatTable, NOT_MEASURED } from "../../measure/table";
import type { Change } from "../baseline/change";
import type { Side } from "../baseline/compare";
import type { Compared, Summary } from "./summary";
import { count, formatPoint, playCommand } from "./wording";

const MOST_DIFFERENCES = 12;
const LONGEST_VALUE = 60;
/** Four times the play halves the least change that can be told from chance. */
const MORE_PLAY = 4;

/** What was compared with what. */
export function describeSides({ earlier, now, differences, leftOut, sameWalk }: Compared): string[] {
  if (!earlier) return ["The baseline has no run of it, so it is not compared."];
  const side = ({ level, settings, runs, areRecordings }: Side) =>
    areRecordings
      ? `${count(runs, "recording")} with ${settings ?? "the settings recorded"}`
      : `${level} with ${settings ?? "no settings file"}`;
  const short = (value: string) => (value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value);
  const listed = differences.map((each) => `${each.name} ${short(each.earlier)} → ${short(each.now)}`);
  if (listed.length > MOST_DIFFERENCES)
    listed.push(`and ${listed.splice(MOST_DIFFERENCES).length} more, which --json lists`);
  const lines = [
    `The baseline is ${side(earlier)}; this check is ${side(now)}.`,
    earlier.level !== now.level &&
      "The baseline is of another level, so a change may be the level's and not the camera's.",
    listed.length ? `What differs: ${listed.join("; ")}.` : earlier.settingsRecorded && "No setting differs.",
    !earlier.settingsRecorded && "The baseline is from an earlier release, which did not record its settings.",
    leftOut.length > 0 && `Not in the baseline, so not compared: ${leftOut.join(", ")}.`,
    sameWalk
      ? "Both took the same walk, so they are compared stretch by stretch."
      : "They took different walks, so only a large change can be told from chance.",
  ];
  return lines.filter((line) => typeof line === "string").map(printable);
}

export function changeRows({ changes, sameWalk }: Compared): string[][] {
  const evidence = ({ measure, stretches, noise }: Change) =>
    stretches
      ? `${stretches.worse} / ${stretches.better}`
      : noise === undefined
        ? ""
        : `±${formatRate(measure, noise)}`;
  const rows = changes.map((change) => [
    MEASURES[change.measure].name,
    formatRate(change.measure, change.earlier),
    formatRate(change.measure, change.now),
    evidence(change),
    describeVerdict(change),
  ]);
  return [["Measure", "Baseline", "Now", sameWalk ? "Stretches worse / better" : "Noise", "Change"], ...rows];
}

function describeVerdict({ measure, earlier = 0, now = 0, verdict, crossesLimit }: Change): string {
  const isNoWorse = MEASURES[measure].moreIsBetter ? now >= earlier : now <= earlier;
  if (verdict === "worse" && isNoWorse) return "WORSE: now past a limit that has moved";
  if (verdict === "worse") return crossesLimit ? "WORSE: now past its limit" : "WORSE";
  return crossesLimit ? "better: now within its limit" : verdict;
}

export function stretchRows({ stretches }: Compared, modes: Summary["modes"]): string[][] {
  const rows = stretches.map((stretch) => [
    stretch.verdict,
    formatPoint(stretch.character),
    stretch.figures
      .map(({ measure, earlier, now }) => `${nameOf(measure)} ${Math.round(earlier)} → ${Math.round(now)}`)
      .join(", "),
    playCommand(stretch, modes),
  ]);
  return [["Got", "Character at", "What changed", "Watch it with"], ...rows];
}

/** A level's whole comparison, for a terminal or a log. */
export function describeChanges(level: Compared, modes: Summary["modes"]): string {
  const parts = [`${printable(level.level)}, against the baseline:`, ...describeSides(level)];
  if (level.earlier) parts.push("", formatTable(changeRows(level)));
  if (level.stretches.length) parts.push("", "Where it changed most:", formatTable(stretchRows(level, modes)));
  return parts.join("\n");
}

export function formatRate(measure: Measure, rate: number | undefined): string {
  if (rate === undefined) return NOT_MEASURED;
  const { unit } = MEASURES[measure];
  if (unit === "frames") return `${rate.toFixed(2)}%`;
  if (unit === "°") return `${rate.toFixed(1)}° a minute`;
  return unit === "count" ? `${rate.toFixed(1)} a minute` : formatMeasure(measure, rate, 0);
}

/** The measures that have a verdict on some level, by name. */
export function measuresThatAre(verdict: Change["verdict"], levels: Compared[]): string[] {
  const changes = levels.flatMap((level) => level.changes).filter((change) => change.verdict === verdict);
  return [...new Set(changes.map(({ measure }) => nameOf(measure)))];
}

/** Did the change help? */
export function baselineConclusion(levels: Compared[]): string {
  const [worse, better, unsure] = (["worse", "better", "cannot tell"] as const).map((verdict) =>
    measuresThatAre(verdict, levels).join(", "),
  );
  const found = [worse && `worse: ${worse}`, better && `better: ${better}`].filter(Boolean).join("; ");
  const others = new Set(
    levels.flatMap(({ earlier, now }) => (earlier && earlier.level !== now.level ? earlier.level : [])),
  );
  const against = `Against the baseline${others.size ? ` of another level, ${printable([...others].join())}` : ""}`;
  const missing = levels.filter((level) => !level.earlier).map(({ level }) => printable(level));
  const sentences = [
    found
      ? `${against}, ${found}.`
      : `${against}, ${unsure ? "no change is certain" : "nothing has changed enough to matter"}.`,
    unsure && `Cannot tell from chance: ${unsure}. To tell, run both checks again with ${morePlay(levels)}.`,
    missing.length && `Not in the baseline: ${missing.join("; ")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function morePlay(levels: Compared[]): string {
  if (levels.every(({ now }) => now.areRecordings)) return `${MORE_PLAY} times the recordings`;
  const runs = Math.max(...levels.map(({ now }) => now.runs));
  if (runs > MORE_PLAY) return `${MORE_PLAY} times the seeds or the --duration`;
  return `--seed ${Array.from({ length: MORE_PLAY * runs }, (_, i) => i + 1)}`;
}

function nameOf(measure: Measure): string {
  return MEASURES[measure].name.toLowerCase();
}
