import * as UE from "ue";
import { Angles } from "../Core/Space";
import { Vec } from "../Math/Vec";
import { SealedRig } from "../Rig/SealedRig";
import { readRotator } from "./Bridge";
import { ControlRotation } from "./Input/ControlRotation";
import { PlayerState } from "./Seat";

/** Makes the camera ready when a cinematic, or any other view target, gives the view back. */
export class Cinematics {
  private wasAway = false;

  constructor(
    private readonly rig: SealedRig,
    private readonly state: PlayerState,
    private readonly control: ControlRotation,
  ) {}

  /** The camera starts over, so the view's coming to it is no return. */
  forget(): void {
    this.wasAway = false;
  }

  /** Call it before the rig's update. Returns whether the view has just come back, or has set out to. */
  update(player: UE.PlayerController, subject: UE.Actor, up: Vec): boolean {
    const returns = this.wasAway && this.state.bViews;
    this.wasAway = !this.state.bViews;
    if (!returns) return false;
    const look = this.lookAfter(player, subject);
    if (look) this.control.takeOver(up, look);
    this.rig.send("cut");
    return true;
  }

  /** The manager still holds the last frame's view, which was the cinematic's. */
  private lookAfter(player: UE.PlayerController, subject: UE.Actor): Angles | undefined {
    const choice = this.rig.settings.LookAfterCinematic;
    if (choice === "AsLastShot") return readRotator(player.PlayerCameraManager.GetCameraRotation());
    return choice === "FromBehind" ? readRotator(subject.K2_GetActorRotation()) : undefined;
  }
}
