import type { Comparison, Extent, Incident, Measures } from "./Meter";

interface Description {
  name: string;
  unit: "frames" | "count" | "s" | "cm" | "°";
  /** It means nothing while the camera is detached. */
  needsArm?: boolean;
  /** It says little alone, so it is read against a baseline's. */
  relative?: boolean;
  meaning: string;
}

// prettier-ignore
export const MEASURES: Record<keyof Measures, Description> = {
  clips: { name: "Clipped frames", unit: "frames", meaning: "The camera is in a solid, or its near plane cuts one: the player sees through a wall." },
  blind: { name: "Blind frames", unit: "frames", meaning: "The player cannot see ahead: the way that they look is at the picture's edge, or the character's body fills over a quarter of it." },
  hidden: { name: "Hidden frames", unit: "frames", needsArm: true, meaning: "Solids cover the character's waist, chest and head." },
  longestHidden: { name: "Longest hidden", unit: "s", needsArm: true, meaning: "The longest run of hidden frames." },
  offScreen: { name: "Frames off screen", unit: "frames", meaning: "The character is out of the picture or faded away, though there is a metre of room behind its head and the player is not looking up." },
  longestOffScreen: { name: "Longest off screen", unit: "s", meaning: "The longest run of frames off screen." },
  inCharacter: { name: "Frames in character", unit: "frames", meaning: "The camera is inside the character, though there is room over its head." },
  astray: { name: "Frames astray", unit: "frames", needsArm: true, meaning: "The camera is over 120 cm from the arm that its own angles imply: it has been left behind or pushed aside." },
  pops: { name: "Pops", unit: "count", needsArm: true, relative: true, meaning: "The distance to the character jumps: faster than 30 cm in 1/60 s." },
  jolts: { name: "Jolts", unit: "count", needsArm: true, relative: true, meaning: "A solid makes the view start, stop or turn abruptly: its path bends by over 10 cm in 1/30 s." },
  roughness: { name: "Roughness", unit: "cm", needsArm: true, relative: true, meaning: "How much solids shake the view overall: the root mean square of those bends." },
  reversals: { name: "Reversals", unit: "count", needsArm: true, relative: true, meaning: "The camera pumps: its distance to the character turns back by over 10 cm." },
  slip: { name: "Crosshair slip", unit: "°", needsArm: true, relative: true, meaning: "How far the arm moves the crosshair off its point, in all, while the player aims and leaves the look alone." },
  unaskedCuts: { name: "Unasked cuts", unit: "count", meaning: "The camera gave up and jumped to a free place, though no teleport, call or mode asked it to." },
  meanReach: { name: "Mean reach", unit: "cm", needsArm: true, relative: true, meaning: "The mean distance from the camera to the character's head. More shows more of the level." },
};

/** The gravest first. */
export const FAULT_NAMES: Record<Incident["kind"], string> = {
  clip: "Clip",
  blind: "Blind",
  hidden: "Hidden",
  offScreen: "Off screen",
  cut: "Unasked cut",
  inCharacter: "In character",
  astray: "Astray",
  pop: "Pop",
  jolt: "Jolt",
};

export const MEASURE_KEYS = Object.keys(MEASURES) as (keyof Measures)[];
export const NOT_MEASURED = "not measured";

export function isMeasured(key: keyof Measures, { frames, armFrames }: Extent): boolean {
  return (MEASURES[key].needsArm ? armFrames : frames) > 0;
}

export function formatMeasure(key: keyof Measures, value: number, frames: number): string {
  const { unit } = MEASURES[key];
  if (unit === "s") return `${value.toFixed(2)} s`;
  if (unit === "°") return `${value.toFixed(1)}°`;
  if (unit === "cm") return `${value.toFixed(key === "roughness" ? 2 : 0)} cm`;
  return unit === "count" || value === 0 ? String(value) : `${value} (${((100 * value) / frames).toFixed(2)}%)`;
}

/** Jib's figure as a multiple of Lyra's, or of the stock arm's where Lyra's rule was not run. */
export function formatRatio(key: keyof Measures, { jib, stock, lyra = stock }: Comparison): string {
  return MEASURES[key].relative && lyra[key] > 0 ? (jib[key] / lyra[key]).toFixed(2) : "";
}

/** A heading, then a row for each measure: its name, Jib's figure and the baselines'. */
export function comparisonRows(result: Comparison): string[][] {
  const { jib, stock, lyra, frames } = result;
  const rows = MEASURE_KEYS.map((key) => {
    const figures = (lyra ? [jib, stock, lyra] : [jib, stock]).map((of) =>
      isMeasured(key, result) ? formatMeasure(key, of[key], frames) : NOT_MEASURED,
    );
    return [MEASURES[key].name, ...figures, ...(lyra ? [formatRatio(key, result)] : [])];
  });
  return [["Measure", "Jib", "Stock arm", ...(lyra ? ["Lyra's rule", "Jib / Lyra"] : [])], ...rows];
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
