export interface Description {
  name: string;
  unit: "frames" | "count" | "s" | "cm" | "°";
  /** How the figures of frames, of stretches or of runs become one: "rms" is the root mean square. */
  pool: "sum" | "max" | "mean" | "rms";
  moreIsBetter?: boolean;
  /** It says little alone, so it is read against a baseline's. */
  relative?: boolean;
  meaning: string;
}

// prettier-ignore
const TABLE = {
  clips: { name: "Clipped frames", unit: "frames", pool: "sum", meaning: "The camera is in a solid, or its near plane cuts one: the player sees through a wall." },
  blind: { name: "Blind frames", unit: "frames", pool: "sum", meaning: "The player cannot see ahead: the way that they look is at the picture's edge, or the character's body fills over a quarter of it." },
  hidden: { name: "Hidden frames", unit: "frames", pool: "sum", meaning: "Solids cover the character's waist, chest and head." },
  longestHidden: { name: "Longest hidden", unit: "s", pool: "max", meaning: "The longest run of hidden frames." },
  offScreen: { name: "Frames off screen", unit: "frames", pool: "sum", meaning: "The character is out of the picture or faded away, though there is a metre of room behind its head and the player is not looking up." },
  longestOffScreen: { name: "Longest off screen", unit: "s", pool: "max", meaning: "The longest run of frames off screen." },
  inCharacter: { name: "Frames in character", unit: "frames", pool: "sum", meaning: "The camera is inside the character, though there is room over its head." },
  astray: { name: "Frames astray", unit: "frames", pool: "sum", meaning: "The camera is over 120 cm from the arm that its own angles imply: it has been left behind or pushed aside." },
  pops: { name: "Pops", unit: "count", pool: "sum", relative: true, meaning: "The distance to the character jumps: faster than 30 cm in 1/60 s." },
  jolts: { name: "Jolts", unit: "count", pool: "sum", relative: true, meaning: "A solid makes the view start, stop or turn abruptly: its path bends by over 10 cm in 1/30 s." },
  roughness: { name: "Roughness", unit: "cm", pool: "rms", relative: true, meaning: "How much solids shake the view overall: the root mean square of those bends." },
  reversals: { name: "Reversals", unit: "count", pool: "sum", relative: true, meaning: "The camera pumps: its distance to the character turns back by over 10 cm." },
  slip: { name: "Crosshair slip", unit: "°", pool: "sum", relative: true, meaning: "How far the arm moves the crosshair off its point, in all, while the player aims and leaves the look alone." },
  unaskedCuts: { name: "Unasked cuts", unit: "count", pool: "sum", meaning: "The camera gave up and jumped to a free place, though no teleport, call or mode asked it to." },
  meanReach: { name: "Mean reach", unit: "cm", pool: "mean", moreIsBetter: true, relative: true, meaning: "The mean distance from the camera to the character's head. More shows more of the level." },
} satisfies Record<string, Description>;

export type Measure = keyof typeof TABLE;
export type Measures = Record<Measure, number>;

export const MEASURES: Record<Measure, Description> = TABLE;
export const MEASURE_KEYS = Object.keys(MEASURES) as Measure[];

export function eachMeasure(figure: (key: Measure) => number): Measures {
  return Object.fromEntries(MEASURE_KEYS.map((key) => [key, figure(key)])) as Measures;
}

/** How much play a figure was taken over. */
export interface Extent {
  /** The frames that count: all but those of a fall out of the level. */
  frames: number;
  /** Their length. */
  seconds: number;
}

/** Some play, and Jib's figures over it. */
export type Part = Extent & { jib: Measures };

/** A figure that does not grow with the length of a run: frames as a percentage, and other sums by the minute. */
export function rateOf(key: Measure, { jib, frames, seconds }: Part): number {
  const { unit, pool } = MEASURES[key];
  if (pool !== "sum") return jib[key];
  return jib[key] * (unit === "frames" ? 100 / (frames || 1) : 60 / (seconds || 1));
}
