import type { Mesh } from "../level/Mesh";
import type { Extent } from "../measure/Meter";

/** What makes a result worth less than it looks. `ignoreSource` is the flag or field that gave the patterns. */
export function warningsOf({ frames }: Extent, mesh: Mesh | undefined, ignoreSource: string): string[] {
  const unmatched = (mesh?.unmatched ?? []).map((pattern) => {
    const hint = /[*?]/.test(pattern) ? "; a pattern with * or ? must match the whole name" : "";
    return `${ignoreSource} ${JSON.stringify(pattern)} matches nothing${hint}`;
  });
  const fall =
    "No frame was measured: the character had no floor under it. Check where it starts, and the level's scale.";
  return frames ? unmatched : [...unmatched, fall];
}
