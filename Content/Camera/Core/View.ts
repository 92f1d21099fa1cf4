import { Vec } from "../Math/Vec";

/** What the player sees. Lengths are in cm and angles in degrees. */
export class View {
  readonly position = new Vec();
  /** Never wrapped. */
  yaw = 0;
  pitch = 0;
  roll = 0;
  /** Horizontal at 16:9. */
  fov = 0;
  /** The arm's length after collision. */
  arm = 0;
  /** From where the modes and effects wanted the camera to where solids let it be. */
  readonly correction = new Vec();
  /** The camera did not travel here, so motion blur and temporal effects should restart. */
  cut = false;
  /** Why the camera is not where it was wanted, and the name of the solid. Both are empty when it is. */
  cause = "";
  blocker = "";
}
