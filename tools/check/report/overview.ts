import type { Comparison } from "../../measure/Meter";
import { pool } from "../../measure/pool";
import { MEASURE_KEYS, MEASURES } from "../../measure/measures";
import { formatMeasure, formatRatio, NOT_MEASURED } from "../../measure/table";
import type { Summary } from "./summary";
import { count } from "./wording";

/** All runs of a preset as one, and those of each level. */
export interface Pooled extends Comparison {
  preset: string;
  levels: (Comparison & { level: string })[];
}

export function poolByPreset(runs: Summary[]): Pooled[] {
  return groups(runs, "preset").map(([preset, ofPreset]) => ({
    preset,
    ...pool(ofPreset),
    levels: groups(ofPreset, "level").map(([level, ofLevel]) => ({ level, ...pool(ofLevel) })),
  }));
}

function groups(runs: Summary[], key: "preset" | "level"): [string, Summary[]][] {
  const names = new Set<string>(runs.map((run) => run[key]));
  return [...names].map((name) => [name, runs.filter((run) => run[key] === name)]);
}

export function describePool({ preset, seconds }: Pooled, runs: Summary[]): string {
  const own = runs.filter((run) => run.preset === preset);
  const levels = new Set(own.filter((run) => !run.recording).map((run) => run.level)).size;
  const recordings = own.filter((run) => run.recording).length;
  const sources = [levels && `on ${count(levels, "level")}`, recordings && `in ${count(recordings, "recording")}`];
  return `${preset} preset, pooled over ${Math.round(seconds)} s ${sources.filter(Boolean).join(" and ")}`;
}

/** Jib's figures, with a column for each level. */
export function levelRows({ levels, lyra }: Pooled): string[][] {
  const rows = MEASURE_KEYS.map((key) => [
    MEASURES[key].name,
    ...levels.map((level) => {
      if (!level.frames) return NOT_MEASURED;
      const ratio = formatRatio(key, level);
      return formatMeasure(key, level.jib[key], level.frames) + (ratio && ` (×${ratio})`);
    }),
  ]);
  return [[`Jib (× ${lyra ? "Lyra's rule" : "the stock arm"})`, ...levels.map(({ level }) => level)], ...rows];
}
