import CameraTestBase from "./CameraTestBase";

class FT_CameraInitialization extends CameraTestBase {
  ReceiveStartTest(): void {
    this.run(() => {
      this.look(5, 5);
      this.Camera.UpdateCameraRotation(0.1);
      this.Camera.InitializeCameraSystem(this.Device);
      const { Pitch, Yaw } = this.Camera.GetCameraRotation();
      this.expect(this.Camera.InputDeviceComponent === this.Device, "The device is stored");
      this.expect(Pitch === 0 && Yaw === 0, "The rotation is (0, 0)");
      this.expect(!this.Camera.IsCameraRotating(), "The camera is not rotating");
    });
  }
}

export default FT_CameraInitialization;
