import { Bounds } from "../../Content/Camera/Level/LevelFile";
import type { Triple } from "../../Content/Camera/Math/Vec";

export interface Box extends Bounds {
  /** What the trace calls it when it blocks the camera. */
  name?: string;
  /** In cm for each second of game time. */
  velocity?: Triple;
  /** Degrees of yaw for each second of game time. */
  spin?: number;
  /** A sphere has the same size on every axis. */
  shape?: "box" | "sphere";
  tags?: readonly string[];
}

/** As in Unreal, a tag's letter case does not count. */
export function hasTag({ tags }: Pick<Box, "tags">, tag: string): boolean {
  return !!tags?.some((each) => each.toLowerCase() === tag.toLowerCase());
}

export function moves({ velocity, spin }: Box): boolean {
  return !!(velocity || spin);
}

/** The box as it stands at a game time. */
export function boxAt(box: Box, time: number): Box {
  const { center, velocity = [0, 0, 0], rotation: [pitch, yaw, roll] = [0, 0, 0], spin = 0 } = box;
  const [x, y, z] = center.map((value, i) => value + velocity[i] * time);
  return { ...box, center: [x, y, z], rotation: [pitch, yaw + spin * time, roll] };
}
