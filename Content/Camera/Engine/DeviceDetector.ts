import * as UE from "ue";
import { Device } from "../Look/Look";
import { Outs } from "./Outs";

/** A stick that leans less than this is at rest. */
const STICK_NOISE = 0.1;

/**
 * Goes by what the player is moving. The engine's record of the last device only fills in, because it
 * never learns of a gamepad on Linux, macOS or iOS, and on Windows takes a stick's noise for use.
 */
export class DeviceDetector {
  private device: Device = "Mouse";
  private recorded: Device = "Mouse";
  private readonly axes = new Outs("X", "Y");
  private readonly finger = new Outs("X", "Y", "bPressed");
  /** Safe for script to keep: it lives as long as the engine. */
  private readonly records = UE.SubsystemBlueprintLibrary.GetEngineSubsystem(
    UE.InputDeviceSubsystem.StaticClass(),
  ) as UE.InputDeviceSubsystem;

  detect(owner: UE.Actor): Device {
    const player = owner instanceof UE.Pawn ? owner.GetController() : UE.GameplayStatics.GetPlayerController(owner, 0);
    if (player instanceof UE.PlayerController) this.device = this.moving(player) ?? this.news(player) ?? this.device;
    return this.device;
  }

  /** What can turn the view comes first: the left stick may be one on a touch screen. */
  private moving(player: UE.PlayerController): Device | undefined {
    const { axes, finger } = this;
    const leans = (stick: UE.EControllerAnalogStick): boolean => {
      player.GetInputAnalogStickState(stick, ...axes.refs);
      return Math.hypot(axes.values.X, axes.values.Y) > STICK_NOISE;
    };
    const touches = (index: UE.ETouchIndex): boolean => {
      player.GetInputTouchState(index, ...finger.refs);
      return finger.values.bPressed;
    };
    player.GetInputMouseDelta(...axes.refs);
    if (axes.values.X !== 0 || axes.values.Y !== 0) return "Mouse";
    if (leans(UE.EControllerAnalogStick.CAS_RightStick)) return "Gamepad";
    if (touches(UE.ETouchIndex.Touch1) || touches(UE.ETouchIndex.Touch2)) return "Touch";
    return leans(UE.EControllerAnalogStick.CAS_LeftStick) ? "Gamepad" : undefined;
  }

  /** The engine's record, if it has changed. It knows of keys and buttons. */
  private news(player: UE.PlayerController): Device | undefined {
    const { Gamepad, Touch } = UE.EHardwareDevicePrimaryType;
    const type = this.records?.GetMostRecentlyUsedHardwareDevice(player.GetPlatformUserId()).PrimaryDeviceType;
    const before = this.recorded;
    this.recorded = type === Gamepad ? "Gamepad" : type === Touch ? "Touch" : "Mouse";
    return this.recorded === before ? undefined : this.recorded;
  }
}
