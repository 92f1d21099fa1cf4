import * as UE from "ue";
import { DeviceDetector } from "../Engine/DeviceDetector";

/** Tells which kind of device its pawn's player used last. */
class AC_InputDevice extends UE.ActorComponent {
  /** "Mouse", "Gamepad" or "Touch" overrides detection. Empty detects. */
  @UE.uproperty.uproperty(UE.uproperty.EditAnywhere)
  ForcedDevice!: string;

  //@no-blueprint
  private detector?: DeviceDetector;

  IsGamepad(): boolean {
    return this.device() === "gamepad";
  }

  IsTouch(): boolean {
    return this.device() === "touch";
  }

  //@no-blueprint
  private device(): string {
    this.detector = this.detector ?? new DeviceDetector();
    return (this.ForcedDevice || this.detector.detect(this.GetOwner())).toLowerCase();
  }
}

export default AC_InputDevice;
