import * as UE from "ue";
import AC_Camera from "../Camera/Components/AC_Camera";
import AC_InputDevice from "../Camera/Components/AC_InputDevice";
import { writeVector } from "../Camera/Engine/Bridge";
import { Axes } from "../Camera/Math/Axes";
import { Vec } from "../Camera/Math/Vec";
import { CharacterInput } from "./CharacterInput";

/** The sample character: it moves relative to the camera's yaw, jumps and crouches. */
class BP_MainCharacter extends UE.MyGameCharacter {
  Camera!: AC_Camera;
  InputDevice!: AC_InputDevice;
  /** The local player whose input this character reads. */
  Player!: UE.PlayerController;

  //@no-blueprint
  private input?: CharacterInput;

  ReceiveRestarted(): void {
    this.releaseInput();
    const player = this.GetController();
    if (!(player instanceof UE.PlayerController) || !player.IsLocalPlayerController()) return;
    this.Player = player;
    this.input = this.input ?? new CharacterInput(this);
    this.input.context.apply(player, true);
    // Input is read in Tick, so movement must come after it. The C++ base has cleared bTickBeforeOwner.
    this.AddTickPrerequisiteActor(player);
    this.CharacterMovement.AddTickPrerequisiteActor(this);
  }

  ReceiveUnpossessed(OldController: UE.Controller): void {
    this.releaseInput();
  }

  ReceiveEndPlay(EndPlayReason: UE.EEndPlayReason): void {
    this.releaseInput();
  }

  ReceiveTick(DeltaSeconds: number): void {
    const { input, Player: player } = this;
    if (!input || !player || player !== this.GetController()) return;
    const move = UE.JibLibrary.GetActionValue(player, input.move);
    const { front, right } = new Axes().set(this.GetControlRotation().Yaw, 0);
    this.AddMovementInput(writeVector(new Vec().addScaled(right, move.X).addScaled(front, move.Y), move), 1, false);

    const jumping = UE.JibLibrary.GetActionValue(player, input.jump).X > 0;
    if (jumping && !input.wasJumping) this.Jump();
    if (!jumping && input.wasJumping) this.StopJumping();
    input.wasJumping = jumping;
    if (UE.JibLibrary.GetActionValue(player, input.crouch).X > 0) this.Crouch();
    else this.UnCrouch();
  }

  //@no-blueprint
  private releaseInput(): void {
    this.input?.context.apply(this.Player, false);
  }
}

export default BP_MainCharacter;
