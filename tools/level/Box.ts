import type { Triple } from "../../Content/Camera/Math/Vec";

export interface Box {
  /** What the trace calls it when it blocks the camera. */
  name?: string;
  center: Triple;
  /** The full size. */
  size: Triple;
  /** Pitch, yaw, roll. */
  rotation?: Triple;
  /** In cm for each second of game time. */
  velocity?: Triple;
  tags?: readonly string[];
}

/** As in Unreal, a tag's letter case does not count. */
export function hasTag({ tags }: Box, tag: string): boolean {
  return !!tags?.some((each) => each.toLowerCase() === tag.toLowerCase());
}
