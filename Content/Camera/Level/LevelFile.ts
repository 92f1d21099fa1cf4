import type { Triple } from "../Math/Vec";
import type { Change } from "../Settings/Style";
import type { SettingsPatch } from "../Settings/Table";
import type { Collision } from "./Collision";

export const LEVEL_FILE = {
  extension: ".jiblevel",
  version: 1,
  /** The game writes no file that the tools would refuse. */
  mostBytes: 128_000_000,
  mostTriangles: 12_000_000,
};

export function isExported(path: string): boolean {
  return path.toLowerCase().endsWith(LEVEL_FILE.extension);
}

/** A box: its middle, its full size, and its pitch, yaw and roll. */
export interface Bounds {
  readonly center: Triple;
  readonly size: Triple;
  readonly rotation?: Triple;
}

/** A BP_CameraZone. It has one of `mode`, `layer` and `style`. */
export interface Zone extends Bounds {
  name?: string;
  mode?: string;
  layer?: string;
  /** The zone's own. */
  style?: readonly Change[];
  points?: readonly Triple[];
  priority?: number;
  blend?: number;
}

/** What Jib.ExportLevel writes. */
export interface LevelFile {
  version: number;
  /** The centre of the capsule at each player start, and then where the player stood. */
  starts: readonly Triple[];
  zones: readonly Zone[];
  /** The camera's, which have the styles that zones name. */
  settings?: SettingsPatch;
  collision: Collision;
}
