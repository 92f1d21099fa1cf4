import CameraTestBase from "./CameraTestBase";

class FT_CameraRotation extends CameraTestBase {
  ReceiveStartTest(): void {
    this.run(() => {
      this.look(2.5, 0);
      this.expectTargets(4, 0, "+X raises yaw");
      this.look(0, 1.2);
      this.expectTargets(4, -1.92, "+Y lowers pitch");
      this.look(2.5, -1.2, 2);
      this.expectTargets(12, 1.92, "Inputs add up");
      this.look(0, 0);
      this.expectTargets(12, 1.92, "Zero input holds");
    });
  }
}

export default FT_CameraRotation;
