import { Vec } from "../Math/Vec";
import { Intent } from "../Core/Intent";

/** What last moved the camera off its intent. */
export type ArmAction = "Nothing" | "Easing in" | "Holding" | "Returning" | "Sliding" | "Cut";

/** What the parts of the arm share. */
export class ArmPose {
  intent = new Intent();
  /** The camera. Always a place that a sweep has found free. */
  readonly position = new Vec();
  /** How far along its path the camera is: 0 over the head, 1 at full length. */
  fraction = 1;
  /** The tethered mode's own, also in a blend with a detached one. Never 0. */
  armLength = 1;
  /** How far above the pivot the path starts, in cm. */
  lift = 0;
  /** How far a ceiling has lowered the whole path, in cm. */
  duck = 0;
  /** In this frame, sliding may not bring the camera nearer to the pivot than this, in cm. */
  leastReach = 0;
  action: ArmAction = "Nothing";
}
