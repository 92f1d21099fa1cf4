import type { Measure } from "../measure/measures";

export interface Threshold {
  measure: Measure;
  /** What the limit is: the measure itself, a percentage of all frames, a multiple of the stock arm's figure, or a rate. */
  unit: "frames" | "seconds" | "percent" | "ratio" | "per-minute";
  initial: number;
  help: string;
}

/**
 * By the name of the flag that sets each. One tour of one level is a small sample, so the defaults for
 * the rare and the relative measures leave more room than Jib's own targets over many levels do.
 */
// prettier-ignore
export const THRESHOLDS = {
  maxClips: { measure: "clips", unit: "frames", initial: 0, help: "frames in which the camera clips" },
  maxHidden: { measure: "hidden", unit: "percent", initial: 1, help: "frames with the character hidden" },
  maxHiddenTime: { measure: "longestHidden", unit: "seconds", initial: 0.25, help: "the character hidden at a stretch" },
  maxInCharacter: { measure: "inCharacter", unit: "percent", initial: 0.5, help: "frames with the camera in the character" },
  maxAstray: { measure: "astray", unit: "percent", initial: 0.5, help: "frames with the camera far off its arm" },
  maxPops: { measure: "pops", unit: "ratio", initial: 0.25, help: "pops, against the stock arm's" },
  maxReversals: { measure: "reversals", unit: "ratio", initial: 1.25, help: "reversals, against the stock arm's" },
  minReach: { measure: "meanReach", unit: "ratio", initial: 0.67, help: "mean reach, against the stock arm's" },
  maxOffScreen: { measure: "offScreen", unit: "percent", initial: 1, help: "frames with the character out of the picture" },
  maxOffScreenTime: { measure: "longestOffScreen", unit: "seconds", initial: 0.25, help: "the character out of the picture at a stretch" },
  maxJolts: { measure: "jolts", unit: "ratio", initial: 0.5, help: "jolts, against the stock arm's" },
  maxRoughness: { measure: "roughness", unit: "ratio", initial: 0.5, help: "roughness, against the stock arm's" },
  maxBlind: { measure: "blind", unit: "percent", initial: 1, help: "frames in which the player cannot see ahead" },
  maxSlip: { measure: "slip", unit: "ratio", initial: 0.5, help: "slip of the crosshair, against the stock arm's" },
  maxCuts: { measure: "unaskedCuts", unit: "per-minute", initial: 1, help: "cuts that nothing asked for" },
} satisfies Record<string, Threshold>;

/** `given` names the options that a flag has set. */
export type Limits = Record<keyof typeof THRESHOLDS, number> & { given?: string[] };

export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
