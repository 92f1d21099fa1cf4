import * as UE from "ue";
import { SealedRig } from "../../Rig/SealedRig";
import { holdOnError } from "../Bridge";
import type { CameraComponent } from "../CameraComponent";
import { Kept } from "../Kept";
import { SettingsReader } from "../Read/SettingsReader";
import { Seat } from "../Seat";
import { ControlRotation } from "./ControlRotation";
import { FlyBinding } from "./FlyBinding";
import { LookBinding } from "./LookBinding";
import { LookTurn } from "./LookTurn";

/** All that turns or flies the camera from outside: the player's devices, hand calls, and the control rotation. */
export class PlayerInput {
  readonly look: LookBinding;
  readonly turn: LookTurn;
  readonly fly: FlyBinding;
  readonly control: ControlRotation;
  private cutPending = false;

  constructor(
    private readonly component: CameraComponent,
    private readonly owner: UE.Actor,
    private readonly rig: SealedRig,
    private readonly seat: Seat,
    kept: Kept,
    private readonly settings: SettingsReader,
  ) {
    this.look = new LookBinding(component, rig, kept, this.lookEarly);
    this.turn = new LookTurn(rig, this.look, seat.state);
    this.fly = new FlyBinding(rig);
    this.control = new ControlRotation(rig, seat.state);
  }

  /** False while the player could not see what input does, in a cinematic or a pause. It would pile up. */
  acceptsHandCalls(): boolean {
    const { seat } = this;
    return !seat.refresh() || (seat.state.bViews && (!seat.state.bPaused || this.rig.runsInPause));
  }

  /** The component's BindLookInput or LookAction may have changed. */
  rebind(): void {
    const player = this.seat.steers && this.seat.player;
    if (player) this.look.bind(player);
  }

  /** Takes this frame's input, but for what was taken early. */
  poll(player: UE.PlayerController): void {
    this.turn.late(this.seat.steers ? player : undefined);
    this.fly.poll(player, this.rig.capturesMovement);
  }

  /** Ends a frame in which the camera does not run. */
  rest(): void {
    this.turn.late(undefined);
  }

  /** Gives the movement keys to the mode in effect, or back, before the next frame's input is read. */
  syncMovement(): void {
    const { player } = this.seat;
    if (player) this.fly.poll(player, this.rig.capturesMovement);
  }

  /** Turns the look as the game has turned the controller, and as the subject's floor has turned. */
  followGame(player: UE.PlayerController, subject: UE.Actor, groundTurn: number): void {
    const { owner, rig } = this;
    // The engine turns the controller with a possessed character's platform, which is right for that character
    // under level gravity. Otherwise its turn is dropped, and the subject's ground turns the look here.
    const engineTurns = this.seat.state.bPossesses && owner instanceof UE.Character;
    const turnsHere = groundTurn !== 0 && !(engineTurns && subject === owner && rig.space.isLevel);
    if (!(turnsHere && engineTurns)) this.control.adopt(player);
    if (turnsHere) rig.send("turnLook", groundTurn, 0);
  }

  adoptControlRotation(): void {
    const player = this.seat.refresh();
    if (player) this.control.adopt(player);
  }

  /** A cut drops the lag of smoothing, so in its frame the look is not taken early. */
  awaitCut(): void {
    this.cutPending = true;
  }

  /** The rig has been updated. */
  placed(player: UE.PlayerController): void {
    this.cutPending = false;
    this.control.placed();
    if (this.seat.steers || this.seat.state.bPossesses) this.control.write(player);
  }

  publishState(): void {
    const { CurrentPitch, CurrentYaw, TargetPitch, TargetYaw, LastInputDelta: input } = this.rig.look.state;
    this.component.SetCameraState(CurrentPitch, CurrentYaw, TargetPitch, TargetYaw, input.x, input.y);
  }

  /** Turns the view before the pawn faces it and moves by it. */
  private readonly lookEarly = holdOnError(this.rig, () => {
    const player = this.seat.refresh();
    if (!player) return;
    this.look.dropGameInput(!this.seat.state.bViews);
    if (!this.turn.canBeEarly || this.cutPending || this.seat.state.bPaused) return;
    this.settings.refresh();
    this.control.adopt(player);
    this.turn.early(player);
    this.control.write(player);
  });
}
