import * as UE from "ue";
import { Angles } from "../../Core/Space";
import { clamp, normalizeAxis } from "../../Math/Scalar";
import { toTriple, Vec } from "../../Math/Vec";
import { SealedRig } from "../../Rig/SealedRig";
import { PlayerState } from "../Seat";

/** In degrees. The controller itself drops a change below 0.001. */
const TOLERANCE = 0.002;

/** Keeps the controller's rotation, which is the world's, and the rig's look, which follows gravity, as one. */
export class ControlRotation {
  /** The controller's, as last written or seen. */
  private readonly known: Angles = { yaw: 0, pitch: 0, roll: 0 };
  private readonly scratch: Angles = { yaw: 0, pitch: 0, roll: 0 };
  private placedYaw = 0;

  constructor(
    private readonly rig: SealedRig,
    private readonly state: PlayerState,
  ) {}

  /** The yaw that movement is relative to, with the look that has come since the camera was last placed. */
  get heading(): number {
    const { rig } = this;
    return rig.moveYaw + (rig.intent.yawShare === 1 ? rig.look.yaw.current - this.placedYaw : 0);
  }

  /** The rig has been updated or reset. */
  placed(): void {
    this.placedYaw = this.rig.look.yaw.current;
  }

  /** Starts the rig over, at the controller's rotation unless given another. */
  takeOver(up: Vec, rotation: Angles = this.known): void {
    this.accept();
    this.rig.send("resetInWorld", [rotation.pitch, rotation.yaw, rotation.roll], toTriple(up));
    this.placed();
  }

  /** Zeroes the look, so that all of the controller's rotation is a change to adopt. */
  reset(): void {
    this.rig.send("reset", 0, 0);
    this.placed();
    this.know(0, 0);
  }

  /** Adds to the look whatever the game has changed since the last write. */
  adopt(player: UE.PlayerController): void {
    const { known, state } = this;
    const { look, space } = this.rig;
    const pitched = change(known.pitch, state.Pitch) !== 0;
    if (!pitched && change(known.yaw, state.Yaw) === 0) return;
    const manager = pitched && player.PlayerCameraManager;
    const limited = manager ? clamp(known.pitch, manager.ViewPitchMin, manager.ViewPitchMax) : known.pitch;
    if (change(limited, state.Pitch) === 0) known.pitch = limited;
    const { yaw, pitch } = space.toLocalAngles(Object.assign(this.scratch, known));
    this.accept();
    const now = space.toLocalAngles(Object.assign(this.scratch, known));
    // A character that passes GetCameraRotation() to the controller by hand changes nothing.
    if (change(look.yaw.current, now.yaw) !== 0 || change(look.pitch.current, now.pitch) !== 0)
      this.rig.send("turnLook", change(yaw, now.yaw), change(pitch, now.pitch));
  }

  /** The controller turns its pawn to this rotation, so it is left alone while the player possesses another. */
  write(player: UE.PlayerController): void {
    if (this.state.bHasPawn && !this.state.bPossesses) return;
    const { pitch, yaw, roll } = this.know(normalizeAxis(this.heading), this.rig.look.pitch.current);
    UE.JibBridge.WriteControlRotation(player, pitch, yaw, roll);
  }

  /** Takes note of the controller's rotation, and leaves the look as it is. */
  private accept(): void {
    this.known.yaw = normalizeAxis(this.state.Yaw);
    this.known.pitch = normalizeAxis(this.state.Pitch);
  }

  private know(yaw: number, pitch: number): Angles {
    const { known } = this;
    known.yaw = yaw;
    known.pitch = pitch;
    known.roll = 0;
    return this.rig.space.toWorldAngles(known);
  }
}

function change(from: number, to: number): number {
  const degrees = normalizeAxis(to - from);
  return Math.abs(degrees) > TOLERANCE ? degrees : 0;
}
