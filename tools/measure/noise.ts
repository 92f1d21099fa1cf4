import type { Measures } from "./Meter";
import { poolParts, type Part } from "./pool";
import { MEASURE_KEYS, MEASURES } from "./table";

/** A figure that does not grow with the length of a run: frames as a percentage, and counts by the minute. */
export function rateOf(key: keyof Measures, { jib, frames, seconds }: Part): number {
  const { unit } = MEASURES[key];
  return (
    jib[key] * (unit === "frames" ? 100 / (frames || 1) : unit === "count" || unit === "°" ? 60 / (seconds || 1) : 1)
  );
}

/** The standard error of each rate, by the jackknife: from how far it moves when one part is left out. */
export function noiseOf(parts: Part[]): Measures | undefined {
  const count = parts.length;
  if (count < 2) return undefined;
  const lessOne = parts.map((left) => poolParts(parts.filter((part) => part !== left)));
  const errors = MEASURE_KEYS.map((key) => {
    const rates = lessOne.map((rest) => rateOf(key, rest));
    const mean = rates.reduce((a, b) => a + b) / count;
    return [key, Math.sqrt((rates.reduce((sum, rate) => sum + (rate - mean) ** 2, 0) * (count - 1)) / count)];
  });
  return Object.fromEntries(errors);
}
