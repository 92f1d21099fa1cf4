import { Vec } from "../Math/Vec";
import { copyEngineNumbers, EngineNumbers } from "./Numbers";

/** What the player sees. Lengths are in cm and angles in degrees. */
export class View extends EngineNumbers {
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
  /** A teleport, a call or a mode asked for that cut. Otherwise it was the arm's last resort, and `cause` says why. */
  cutAsked = false;
  /** Why the camera is not where it was wanted, and the name of the solid. Both are empty when it is. */
  cause = "";
  blocker = "";
  /** The whole picture is below the surface of the water. */
  underwater = false;
  /** The view is from the subject's own eyes, so its body should not be drawn. */
  hidesSubject = false;
  /** What to draw the subject with, from 0 to 1, as OwnerFade has it. Less than 1 while its body is in the way. */
  opacity = 1;
}

export function copyView(out: View, from: View): void {
  copyEngineNumbers(out, from);
  out.position.copy(from.position);
  out.yaw = from.yaw;
  out.pitch = from.pitch;
  out.roll = from.roll;
  out.fov = from.fov;
  out.arm = from.arm;
  out.correction.copy(from.correction);
  out.cut = from.cut;
  out.cutAsked = from.cutAsked;
  out.cause = from.cause;
  out.blocker = from.blocker;
  out.opacity = from.opacity;
  out.hidesSubject = from.hidesSubject;
}
