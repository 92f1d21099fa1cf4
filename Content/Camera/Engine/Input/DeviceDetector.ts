import * as UE from "ue";
import { Device } from "../../Look/Look";
import { hypot } from "../../Math/Scalar";
import { Outs } from "../Outs";

/** A stick that leans less than this is at rest. */
const STICK_NOISE = 0.1;

/** How far a call of `deviceOf` has come. */
let asking: "no" | "unanswered" | "answered" = "no";

/** Asks an AC_InputDevice both of its questions, for the price of one: each look crosses the bridge ten times. */
export function deviceOf(component: { IsGamepad(): boolean; IsTouch(): boolean }): Device {
  asking = "unanswered";
  try {
    return component.IsGamepad() ? "Gamepad" : component.IsTouch() ? "Touch" : "Mouse";
  } finally {
    asking = "no";
  }
}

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
    if (asking === "answered") return this.device;
    if (asking === "unanswered") asking = "answered";
    const player = owner instanceof UE.Pawn ? owner.GetController() : UE.GameplayStatics.GetPlayerController(owner, 0);
    if (player instanceof UE.PlayerController) this.device = this.moving(player) ?? this.news(player) ?? this.device;
    return this.device;
  }

  /** What can turn the view comes first: the left stick may be one on a touch screen. */
  private moving(player: UE.PlayerController): Device | undefined {
    const { refs, values } = this.axes;
    player.GetInputMouseDelta(...refs);
    if (values.X !== 0 || values.Y !== 0) return "Mouse";
    if (this.leans(player, UE.EControllerAnalogStick.CAS_RightStick)) return "Gamepad";
    if (this.touches(player, UE.ETouchIndex.Touch1) || this.touches(player, UE.ETouchIndex.Touch2)) return "Touch";
    return this.leans(player, UE.EControllerAnalogStick.CAS_LeftStick) ? "Gamepad" : undefined;
  }

  private leans(player: UE.PlayerController, stick: UE.EControllerAnalogStick): boolean {
    const { refs, values } = this.axes;
    player.GetInputAnalogStickState(stick, ...refs);
    return hypot(values.X, values.Y) > STICK_NOISE;
  }

  private touches(player: UE.PlayerController, index: UE.ETouchIndex): boolean {
    player.GetInputTouchState(index, ...this.finger.refs);
    return this.finger.values.bPressed;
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
