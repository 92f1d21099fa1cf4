import type { Comparison, Measures } from "./Meter";

export const MEASURE_NAMES: Record<keyof Measures, string> = {
  clips: "Clipped frames",
  hidden: "Hidden frames",
  longestHidden: "Longest hidden",
  inCharacter: "Frames in character",
  astray: "Frames astray",
  pops: "Pops",
  reversals: "Reversals",
  meanReach: "Mean reach",
};

export function formatMeasure(name: keyof Measures, value: number, frames: number): string {
  if (name === "longestHidden") return `${value.toFixed(2)} s`;
  if (name === "meanReach") return `${value.toFixed(0)} cm`;
  if (name === "pops" || name === "reversals" || value === 0) return String(value);
  return `${value} (${((100 * value) / frames).toFixed(2)}%)`;
}

/** A heading, then a row for each measure: its name, Jib's figure and the stock arm's. */
export function comparisonRows({ jib, stock, frames }: Comparison): string[][] {
  const names = Object.keys(MEASURE_NAMES) as (keyof Measures)[];
  return [
    ["Measure", "Jib", "Stock arm"],
    ...names.map((name) => [MEASURE_NAMES[name], ...[jib, stock].map((of) => formatMeasure(name, of[name], frames))]),
  ];
}

export function formatTable(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column])).join("   ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

export function formatSweeps({ meanSweeps, maxSweeps }: Comparison): string {
  return `Sweeps a frame: ${meanSweeps.toFixed(2)} on average, ${maxSweeps} at most`;
}

export function formatComparison(result: Comparison): string {
  return `${formatTable(comparisonRows(result))}\n${formatSweeps(result)}`;
}
