import * as UE from "ue";

/** Tells which kind of device its pawn's player used last. */
class AC_InputDevice extends UE.ActorComponent {
  /** "Mouse", "Gamepad" or "Touch" overrides detection. Empty detects. */
  @UE.uproperty.uproperty(UE.uproperty.EditAnywhere)
  ForcedDevice!: string;

  /** Safe for script to keep: it lives as long as the engine. */
  //@no-blueprint
  private subsystem?: UE.InputDeviceSubsystem;

  IsGamepad(): boolean {
    return this.uses("gamepad", UE.EHardwareDevicePrimaryType.Gamepad);
  }

  IsTouch(): boolean {
    return this.uses("touch", UE.EHardwareDevicePrimaryType.Touch);
  }

  //@no-blueprint
  private uses(name: string, type: UE.EHardwareDevicePrimaryType): boolean {
    const forced = this.ForcedDevice;
    if (forced) return forced.toLowerCase() === name;
    const owner = this.GetOwner();
    if (!(owner instanceof UE.Pawn)) return false;
    const devices = (this.subsystem = this.subsystem ?? findSubsystem());
    return !!devices && devices.GetMostRecentlyUsedHardwareDevice(owner.GetPlatformUserId()).PrimaryDeviceType === type;
  }
}

function findSubsystem(): UE.InputDeviceSubsystem | undefined {
  return UE.SubsystemBlueprintLibrary.GetEngineSubsystem(
    UE.InputDeviceSubsystem.StaticClass(),
  ) as UE.InputDeviceSubsystem;
}

export default AC_InputDevice;
