import * as UE from "ue";
import { clamp, normalizeAxis } from "../Math/Scalar";
import { Rig } from "../Rig/Rig";
import { makeRotator } from "./Bridge";

/** In degrees. The controller itself drops a change below 0.001. */
const TOLERANCE = 0.002;

/** Keeps the controller's rotation and the rig's look as one. */
export class ControlRotation {
  private readonly rotator = makeRotator(0, 0);
  private yaw = 0;
  private pitch = 0;

  constructor(private readonly rig: Rig) {}

  /** Starts the rig over at the controller's rotation. */
  takeOver(player: UE.PlayerController): void {
    const rotation = player.GetControlRotation();
    this.yaw = normalizeAxis(rotation.Yaw);
    this.pitch = normalizeAxis(rotation.Pitch);
    this.rig.reset(this.yaw, this.pitch);
  }

  /** The look was zeroed, so all of the controller's rotation is a change to adopt. */
  forget(): void {
    this.yaw = this.pitch = 0;
  }

  /** Adds to the look whatever the game has changed since the last write. */
  adopt(player: UE.PlayerController): void {
    const { Yaw, Pitch } = player.GetControlRotation();
    const { look } = this.rig;
    const yaw = change(this.yaw, Yaw);
    let pitch = change(this.pitch, Pitch);
    if (yaw === 0 && pitch === 0) return;
    const manager = pitch !== 0 && player.PlayerCameraManager;
    if (manager && change(clamp(this.pitch, manager.ViewPitchMin, manager.ViewPitchMax), Pitch) === 0) pitch = 0;
    this.yaw = Yaw;
    this.pitch = normalizeAxis(Pitch);
    // A character that passes GetCameraRotation() to the controller by hand changes nothing.
    if (change(look.state.CurrentYaw, Yaw) !== 0 || change(look.state.CurrentPitch, Pitch) !== 0) look.turn(yaw, pitch);
  }

  write(player: UE.PlayerController): void {
    this.rotator.Yaw = this.yaw = normalizeAxis(this.rig.moveYaw);
    this.rotator.Pitch = this.pitch = this.rig.look.state.CurrentPitch;
    player.SetControlRotation(this.rotator);
  }
}

function change(from: number, to: number): number {
  const degrees = normalizeAxis(to - from);
  return Math.abs(degrees) > TOLERANCE ? degrees : 0;
}
