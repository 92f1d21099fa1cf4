import * as UE from "ue";
import { Rig } from "../Rig/Rig";
import { LookBinding } from "./LookBinding";
import { PlayerState } from "./Seat";

/**
 * Sees to it that a frame has one look. It is read early, before the pawn turns and moves, or else in the
 * camera's own tick; and a hand call replaces it.
 */
export class LookTurn {
  private wasEarly = false;
  private inputByHand = false;
  private advancedByHand = false;
  private lastWasByHand = false;
  private retracted = false;
  private readonly before = { CurrentYaw: 0, CurrentPitch: 0, TargetYaw: 0, TargetPitch: 0 };

  constructor(
    private readonly rig: Rig,
    private readonly input: LookBinding,
    private readonly state: PlayerState,
  ) {}

  /** A game that made hand calls in the last frame will probably make them in this one, perhaps later. */
  get canBeEarly(): boolean {
    return !(this.wasEarly || this.inputByHand || this.advancedByHand || this.lastWasByHand);
  }

  early(player: UE.PlayerController): void {
    const { before, rig } = this;
    const { state } = rig.look;
    before.CurrentYaw = state.CurrentYaw;
    before.CurrentPitch = state.CurrentPitch;
    before.TargetYaw = state.TargetYaw;
    before.TargetPitch = state.TargetPitch;
    this.read(player);
    rig.advanceLook(this.state.RealDelta);
    this.wasEarly = true;
  }

  /** Call it before a hand call changes the look. */
  byHand(call: "Input" | "Advance"): void {
    if (this.wasEarly && !this.retracted) {
      const { state } = this.rig.look;
      const { CurrentYaw, CurrentPitch } = this.before;
      Object.assign(state, call === "Input" ? this.before : { CurrentYaw, CurrentPitch });
      this.retracted = true;
    }
    if (call === "Input") this.inputByHand = true;
    else this.advancedByHand = true;
  }

  /** Ends the frame's look. `player` is the one who steers, if any does. */
  late(player: UE.PlayerController | undefined): void {
    if (!this.wasEarly) this.read(player);
    else if (this.retracted && !this.advancedByHand) this.rig.advanceLook(this.state.RealDelta);
    this.lastWasByHand = this.inputByHand || this.advancedByHand;
    this.wasEarly = this.inputByHand = this.advancedByHand = this.retracted = false;
  }

  private read(player: UE.PlayerController | undefined): void {
    if (!this.inputByHand) this.rig.look.rest();
    if (player) this.input.poll(player, this.state, this.inputByHand);
    else this.input.touch.lift();
  }
}
