import { eachMeasure, rateOf, type Measures, type Part } from "./measures";
import { poolParts } from "./pool";

const MOST_PARTS = 30;

/**
 * The standard error of each rate, by the jackknife: from how far it moves when one part of a run is left out.
 * A part is several neighbouring stretches, since those tend to be alike.
 */
export function noiseOf(stretches: Part[]): Measures | undefined {
  const size = Math.max(2, Math.ceil(stretches.length / MOST_PARTS));
  const count = Math.ceil(stretches.length / size);
  if (count < 2) return undefined;
  const parts = Array.from({ length: count }, (_, i) => poolParts(stretches.slice(i * size, (i + 1) * size)));
  const lessOne = parts.map((left) => poolParts(parts.filter((part) => part !== left)));
  return eachMeasure((key) => {
    const rates = lessOne.map((rest) => rateOf(key, rest));
    const mean = rates.reduce((a, b) => a + b) / count;
    return Math.sqrt((rates.reduce((sum, rate) => sum + (rate - mean) ** 2, 0) * (count - 1)) / count);
  });
}
