import CameraTestBase from "./CameraTestBase";

class FT_CameraSensitivity extends CameraTestBase {
  ReceiveStartTest(): void {
    this.run(() => {
      this.look(0.8, 0.6);
      this.expectTargets(1.28, -0.96, "Mouse");
      this.restart("Touch");
      this.look(50, 0);
      this.expectTargets(9.6, 0, "Touch");
      this.restart("Gamepad");
      this.look(0.8, 0.6);
      this.expectTargets(1.92, -1.44, "Gamepad");
      this.expect(this.Camera.IsCameraRotating(), "Input is rotation");
      this.look(0.005, 0);
      this.expect(!this.Camera.IsCameraRotating(), "Input under 0.01 is not");
    });
  }
}

export default FT_CameraSensitivity;
