import * as UE from "ue";
import { $ref, $unref } from "puerts";
import AC_Camera from "../Camera/Components/AC_Camera";
import AC_InputDevice from "../Camera/Components/AC_InputDevice";
import { CharacterInput } from "./CharacterInput";

/** The sample character: it moves relative to the camera under any gravity, jumps and crouches. */
class BP_MainCharacter extends UE.MyGameCharacter {
  Camera!: AC_Camera;
  InputDevice!: AC_InputDevice;

  //@no-blueprint
  private input?: CharacterInput;

  ReceiveRestarted(): void {
    const player = this.localPlayer();
    if (!player) return;
    this.input = this.input ?? new CharacterInput();
    this.input.context.apply(player, true);
    // Input is read in Tick, so movement must come after it. The C++ base has cleared bTickBeforeOwner.
    this.AddTickPrerequisiteActor(player);
    this.CharacterMovement.AddTickPrerequisiteActor(this);
  }

  /** The engine raises this on a client too, where it does not raise Unpossessed. */
  ReceiveControllerChanged(OldController: UE.Controller, NewController: UE.Controller): void {
    if (OldController instanceof UE.PlayerController) this.input?.context.apply(OldController, false);
  }

  ReceiveEndPlay(EndPlayReason: UE.EEndPlayReason): void {
    this.input?.context.apply(this.localPlayer(), false);
  }

  ReceiveTick(DeltaSeconds: number): void {
    const { input } = this;
    const player = this.localPlayer();
    if (!input || !player) return;
    input.context.apply(player, true);
    const move = UE.JibLibrary.GetActionValue(player, input.move);
    const [forward, right] = [$ref(new UE.Vector()), $ref(new UE.Vector())];
    this.Camera?.GetMovementAxes(forward, right);
    this.AddMovementInput($unref(right), move.X, false);
    this.AddMovementInput($unref(forward), move.Y, false);

    const jumping = UE.JibLibrary.GetActionValue(player, input.jump).X > 0;
    if (jumping && !input.wasJumping) this.Jump();
    if (!jumping && input.wasJumping) this.StopJumping();
    input.wasJumping = jumping;
    if (UE.JibLibrary.GetActionValue(player, input.crouch).X > 0) this.Crouch();
    else this.UnCrouch();
  }

  /** Asked anew each time: a Details edit in play resets a Blueprint variable. */
  //@no-blueprint
  private localPlayer(): UE.PlayerController | undefined {
    const player = this.GetController();
    return player instanceof UE.PlayerController && player.IsLocalPlayerController() ? player : undefined;
  }
}

export default BP_MainCharacter;
