import type { Triple } from "../../Content/Camera/Math/Vec";

export interface Box {
  center: Triple;
  /** The full size. */
  size: Triple;
  /** Pitch, yaw, roll. */
  rotation?: Triple;
  /** In cm for each second of game time. */
  velocity?: Triple;
  tags?: readonly string[];
}
