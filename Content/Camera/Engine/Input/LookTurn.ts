import * as UE from "ue";
import { SealedRig } from "../../Rig/SealedRig";
import { LookBinding } from "./LookBinding";
import { PlayerState } from "../Seat";

/**
 * Applies look input exactly once a frame. It is read early, before the pawn turns and moves, or else in the
 * camera's own tick; and a hand call replaces it.
 */
export class LookTurn {
  private wasEarly = false;
  private inputByHand = false;
  private advancedByHand = false;
  private lastWasByHand = false;

  constructor(
    private readonly rig: SealedRig,
    private readonly input: LookBinding,
    private readonly state: PlayerState,
  ) {}

  /** A game that made hand calls in the last frame will probably make them in this one, perhaps later. */
  get canBeEarly(): boolean {
    return !(this.wasEarly || this.inputByHand || this.advancedByHand || this.lastWasByHand);
  }

  early(player: UE.PlayerController): void {
    this.rig.send("markLook");
    this.read(player);
    this.rig.send("advanceLook", this.state.RealDelta);
    this.wasEarly = true;
  }

  /** Call it before a hand call changes the look. The first takes back what was done early. */
  byHand(call: "Input" | "Advance"): void {
    if (this.wasEarly && !this.inputByHand && !this.advancedByHand) this.rig.send("rewindLook", call === "Input");
    if (call === "Input") this.inputByHand = true;
    else this.advancedByHand = true;
  }

  /** Ends the frame's look. `player` is the one who steers, if any does. */
  late(player: UE.PlayerController | undefined): void {
    if (!this.wasEarly) this.read(player);
    else if (this.inputByHand && !this.advancedByHand) this.rig.send("advanceLook", this.state.RealDelta);
    this.lastWasByHand = this.inputByHand || this.advancedByHand;
    this.wasEarly = this.inputByHand = this.advancedByHand = false;
  }

  private read(player: UE.PlayerController | undefined): void {
    if (!this.inputByHand) this.rig.send("restLook");
    if (player) this.input.poll(player, this.state, this.inputByHand);
    else this.input.touch.lift();
  }
}
