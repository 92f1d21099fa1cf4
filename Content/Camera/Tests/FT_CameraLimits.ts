import CameraTestBase from "./CameraTestBase";

class FT_CameraLimits extends CameraTestBase {
  ReceiveStartTest(): void {
    this.run(() => {
      this.look(15, -15, 30);
      this.expectTargets(720, 89, "Pitch stops at 89 and yaw passes 360");
      this.look(-15, 15, 60);
      this.expectTargets(-720, -89, "Pitch stops at -89 and yaw passes -360");
    });
  }
}

export default FT_CameraLimits;
