import * as UE from "ue";
import { ufunction, uproperty } from "ue";
import { DeviceDetector } from "../Engine/Input/DeviceDetector";

/** Tells which kind of device its pawn's player used last. */
// Puerts drops a decorator's setting that is in brackets, which Prettier would add.
// prettier-ignore
class AC_InputDevice extends UE.ActorComponent {
  @uproperty.uproperty(uproperty.EditAnywhere, uproperty.Category = "Camera|Device")
  @uproperty.umeta(uproperty.ToolTip = "Overrides detection. Empty detects.", uproperty.GetOptions = "/Script/Jib.JibLibrary:GetDeviceNames")
  ForcedDevice!: string;

  //@no-blueprint
  private detector?: DeviceDetector;

  @ufunction.ufunction(ufunction.BlueprintPure, ufunction.Category = "Camera|Device")
  @ufunction.umeta(ufunction.ToolTip = "Whether the player used a gamepad last.")
  IsGamepad(): boolean {
    return this.device() === "gamepad";
  }

  @ufunction.ufunction(ufunction.BlueprintPure, ufunction.Category = "Camera|Device")
  @ufunction.umeta(ufunction.ToolTip = "Whether the player touched the screen last.")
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
