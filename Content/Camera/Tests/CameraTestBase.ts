import * as UE from "ue";
import AC_Camera from "../Components/AC_Camera";
import AC_InputDevice from "../Components/AC_InputDevice";
import { makeVector } from "../Engine/Bridge";
import { REFERENCE_STEP } from "../Math/InterpTo";
import { Vec } from "../Math/Vec";

/** What the FT_* tests share: a camera of their own, driven by hand. */
class CameraTestBase extends UE.FunctionalTest {
  Camera!: AC_Camera;
  Device!: AC_InputDevice;

  //@no-blueprint
  private passed?: boolean;

  //@no-blueprint
  protected run(checks: () => void): void {
    this.passed = true;
    this.restart("Mouse");
    checks();
    const { Succeeded, Failed } = UE.EFunctionalTestResult;
    this.FinishTest(this.passed ? Succeeded : Failed, "");
  }

  //@no-blueprint
  protected restart(device: string): void {
    this.Device.ForcedDevice = device;
    this.Camera.InitializeCameraSystem(this.Device);
  }

  //@no-blueprint
  protected look(x: number, y: number, times = 1): void {
    for (let i = 0; i < times; i++) this.Camera.ProcessLookInput(makeVector(new Vec(x, y)), REFERENCE_STEP);
  }

  //@no-blueprint
  protected expect(condition: boolean, what: string): void {
    if (!this.AssertTrue(condition, what)) this.passed = false;
  }

  //@no-blueprint
  protected expectTargets(yaw: number, pitch: number, what: string): void {
    const state = this.Camera.CameraState;
    if (!this.AssertEqual_Double(state.TargetYaw, yaw, `${what}: yaw`, 1e-4)) this.passed = false;
    if (!this.AssertEqual_Double(state.TargetPitch, pitch, `${what}: pitch`, 1e-4)) this.passed = false;
  }
}

export default CameraTestBase;
