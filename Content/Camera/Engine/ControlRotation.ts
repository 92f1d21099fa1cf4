import * as UE from "ue";
import { clamp, normalizeAxis } from "../Math/Scalar";
import { Rig } from "../Rig/Rig";
import { PlayerState } from "./Seat";

/** In degrees. The controller itself drops a change below 0.001. */
const TOLERANCE = 0.002;

/** Keeps the controller's rotation and the rig's look as one. */
export class ControlRotation {
  private yaw = 0;
  private pitch = 0;

  constructor(
    private readonly rig: Rig,
    private readonly state: PlayerState,
  ) {}

  /** Starts the rig over at the controller's rotation. */
  takeOver(): void {
    this.accept();
    this.rig.reset(this.yaw, this.pitch);
  }

  /** Takes note of the controller's rotation, and leaves the look as it is. */
  accept(): void {
    this.yaw = normalizeAxis(this.state.Yaw);
    this.pitch = normalizeAxis(this.state.Pitch);
  }

  /** The look was zeroed, so all of the controller's rotation is a change to adopt. */
  forget(): void {
    this.yaw = this.pitch = 0;
  }

  /** Adds to the look whatever the game has changed since the last write. */
  adopt(player: UE.PlayerController): void {
    const { Yaw, Pitch } = this.state;
    const { look } = this.rig;
    const yaw = change(this.yaw, Yaw);
    let pitch = change(this.pitch, Pitch);
    if (yaw === 0 && pitch === 0) return;
    const manager = pitch !== 0 && player.PlayerCameraManager;
    if (manager && change(clamp(this.pitch, manager.ViewPitchMin, manager.ViewPitchMax), Pitch) === 0) pitch = 0;
    this.accept();
    // A character that passes GetCameraRotation() to the controller by hand changes nothing.
    if (change(look.state.CurrentYaw, Yaw) !== 0 || change(look.state.CurrentPitch, Pitch) !== 0) look.turn(yaw, pitch);
  }

  write(player: UE.PlayerController, yaw: number): void {
    this.yaw = normalizeAxis(yaw);
    this.pitch = this.rig.look.state.CurrentPitch;
    UE.JibBridge.WriteControlRotation(player, this.pitch, this.yaw, 0);
  }
}

function change(from: number, to: number): number {
  const degrees = normalizeAxis(to - from);
  return Math.abs(degrees) > TOLERANCE ? degrees : 0;
}
