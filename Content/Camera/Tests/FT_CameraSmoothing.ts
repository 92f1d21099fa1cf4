import { REFERENCE_STEP } from "../Math/InterpTo";
import CameraTestBase from "./CameraTestBase";

class FT_CameraSmoothing extends CameraTestBase {
  ReceiveStartTest(): void {
    this.run(() => {
      this.look(15, 0);
      let yaw = 0;
      let seconds = 0;
      for (; 24 - yaw > 0.01 && seconds < 1; seconds += REFERENCE_STEP) {
        this.Camera.UpdateCameraRotation(REFERENCE_STEP);
        const next = this.Camera.GetCameraRotation().Yaw;
        this.expect(next > yaw, "Every frame makes progress");
        this.expect(next < this.Camera.CameraState.TargetYaw, "The target leads");
        yaw = next;
      }
      this.expect(seconds >= 0.2 && seconds <= 0.5, "It settles in 0.2 to 0.5 s");
    });
  }
}

export default FT_CameraSmoothing;
