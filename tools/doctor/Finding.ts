import type { Change } from "../install/Change";

/** One reason for a missing camera. */
export interface Finding {
  /** What is wrong, and what to do. */
  text: string;
  /** What `--fix` does about it, where that can lose nothing. */
  fix?: Change;
}

/** The first few names, and how many follow. */
export function some(names: string[], shown = 3): string {
  const rest = names.length - shown;
  return names.slice(0, shown).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
