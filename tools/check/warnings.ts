import type { Mesh } from "../level/Mesh";
import type { Extent } from "../measure/measures";

/** What makes a result worth less than it looks. `ignoreSource` is the flag or field that gave the patterns. */
export function warningsOf(
  { frames, seconds }: Extent,
  duration: number,
  mesh: Mesh | undefined,
  ignoreSource: string,
): string[] {
  const unmatched = (mesh?.unmatched ?? []).map((pattern) => {
    const hint = /[*?]/.test(pattern) ? "; a pattern with * or ? must match the whole name" : "";
    return `${ignoreSource} ${JSON.stringify(pattern)} matches nothing${hint}`;
  });
  if (frames && seconds > duration / 2) return unmatched;
  const extent = frames ? `Only ${seconds.toFixed(1)} s of ${Number(duration.toFixed(1))} were` : "No frame was";
  return [
    ...unmatched,
    `${extent} measured: the character fell out of the level. Check its spawn, and the level's scale.`,
  ];
}
