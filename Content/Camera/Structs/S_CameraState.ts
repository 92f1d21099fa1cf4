import { Vec } from "../Math/Vec";

/** What the look stage remembers. AC_Camera mirrors it into the C++ struct of the same name. */
export class S_CameraState {
  CurrentPitch = 0;
  CurrentYaw = 0;
  TargetPitch = 0;
  TargetYaw = 0;
  readonly LastInputDelta = new Vec();
  InputMagnitude = 0;
}
