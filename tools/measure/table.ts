// Figures as text.
import { printable } from "../io/terminal";
import { MEASURE_KEYS, MEASURES, type Measure } from "./measures";
import type { Comparison } from "./Meter";

export const NOT_MEASURED = "not measured";

export function formatMeasure(key: Measure, value: number, frames: number): string {
  const { unit } = MEASURES[key];
  if (unit === "s") return `${value.toFixed(2)} s`;
  if (unit === "°") return `${value.toFixed(1)}°`;
  if (unit === "cm") return `${value.toFixed(key === "roughness" ? 2 : 0)} cm`;
  return unit === "count" || value === 0 ? String(value) : `${value} (${((100 * value) / frames).toFixed(2)}%)`;
}

/** Jib's figure as a multiple of Lyra's, or of the stock arm's where Lyra's rule was not run. */
export function formatRatio(key: Measure, { jib, stock, lyra = stock }: Comparison): string {
  return MEASURES[key].relative && lyra[key] > 0 ? (jib[key] / lyra[key]).toFixed(2) : "";
}

/** A heading, then a row for each measure: its name, Jib's figure and the baselines'. */
export function comparisonRows(result: Comparison): string[][] {
  const { jib, stock, lyra, frames } = result;
  const rows = MEASURE_KEYS.map((key) => {
    const figures = (lyra ? [jib, stock, lyra] : [jib, stock]).map((of) =>
      frames ? formatMeasure(key, of[key], frames) : NOT_MEASURED,
    );
    return [MEASURES[key].name, ...figures, ...(lyra ? [formatRatio(key, result)] : [])];
  });
  return [["Measure", "Jib", "Stock arm", ...(lyra ? ["Lyra's rule", "Jib / Lyra"] : [])], ...rows];
}

export function formatTable(cells: string[][]): string {
  const rows = cells.map((row) => row.map(printable));
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: string[]) => row.map((cell, column) => cell.padEnd(widths[column])).join("   ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

export function formatSweeps({ meanSweeps, maxSweeps }: Comparison): string {
  return `Sweeps a frame: ${meanSweeps.toFixed(2)} on average, ${maxSweeps} at most`;
}

/** A line for each way in which the camera was excused from showing the character. */
export function describeExcuses({ lookingAway, seenThrough, frames }: Comparison): string[] {
  const lines = [...new Set(lookingAway)].map(
    (name) => `${printable(name)} looks away from the character on purpose, so its frames do not count as off screen.`,
  );
  if (!seenThrough) return lines;
  const through =
    `In ${formatMeasure("hidden", seenThrough, frames)} frames the camera looks through a solid on purpose, with PullIn ` +
    "at 0 or in a blend. They do not count as hidden: the game must fade the solid, as Occluders does.";
  return [...lines, through];
}

export function formatComparison(result: Comparison): string {
  return [formatTable(comparisonRows(result)), formatSweeps(result), ...describeExcuses(result)].join("\n");
}
