import * as UE from "ue";
import { Vec } from "../Math/Vec";
import { Outs } from "./Outs";

/** The one camera that takes a player's look input and writes the control rotation. */
const steering = new WeakMap<UE.PlayerController, Seat>();

/** The local player whom a camera serves. On a server, or for a pawn that nobody here views, there is none. */
export class Seat {
  // prettier-ignore
  private readonly outs = new Outs("bPossesses", "bViews", "bTakesLook", "bPaused", "RealDelta", "Aspect", "NearPlane",
    "Pitch", "Yaw", "Roll", "OriginX", "OriginY", "OriginZ");
  /** As of the last `read` that found a player. */
  readonly state = this.outs.values;
  private origin: Vec | undefined;
  private readonly offset = new Vec();

  /** `onShift` hears how far everything has moved when the world's origin has been shifted. */
  constructor(
    private readonly component: UE.ActorComponent,
    private readonly onShift: (offset: Vec) => void,
  ) {}

  read(): UE.PlayerController | undefined {
    const player = UE.JibBridge.ReadPlayer(this.component, ...this.outs.refs);
    if (!player) return undefined;
    const { OriginX, OriginY, OriginZ } = this.state;
    const origin = this.origin ?? (this.origin = new Vec(OriginX, OriginY, OriginZ));
    const offset = this.offset.copy(origin).subtract(origin.set(OriginX, OriginY, OriginZ));
    if (offset.length() > 0) this.onShift(offset);
    return player;
  }

  /** Whether this camera steers. A possessed pawn's does; one that is only viewed does if no other does. */
  claim(player: UE.PlayerController): boolean {
    if (this.state.bPossesses || !steering.has(player)) steering.set(player, this);
    return steering.get(player) === this;
  }

  /** `player` may have been destroyed. */
  leave(player: UE.PlayerController): void {
    if (steering.get(player) === this) steering.delete(player);
  }
}

export type PlayerState = Seat["state"];
