import * as UE from "ue";
import { Vec } from "../Math/Vec";
import { Held, Kept } from "./Kept";
import { Outs } from "./Outs";

/** Where a method gets a player, it is undefined if that player has been destroyed. */
export interface SeatListener {
  /** The camera has a new player, or its owner has just been possessed. */
  start(): void;
  /** The camera begins, or ceases, to take the look input. */
  steer(player: UE.PlayerController): void;
  stopSteering(player: UE.PlayerController | undefined): void;
  leave(player: UE.PlayerController | undefined): void;
  /** The world's origin has been shifted, and everything in it has moved by `offset`. */
  shift(offset: Vec): void;
}

/** The one camera that steers for each player. */
const steering = new WeakMap<UE.PlayerController, Seat>();

/** The local player whom a camera serves. On a server, or for a pawn that nobody here views, there is none. */
export class Seat {
  // prettier-ignore
  private readonly outs = new Outs("bPossesses", "bHasPawn", "bViews", "bBlends", "bTakesLook", "bPaused", "RealDelta",
    "Aspect", "LensAspect", "bHasBars", "KeptAxis", "NearPlane", "Pitch", "Yaw", "Roll", "OriginX", "OriginY", "OriginZ",
    "WorldTime", "ViewX", "ViewY", "ViewZ", "ViewPitch", "ViewYaw", "ViewRoll", "ViewFov");
  /** As of the last read that found a player. */
  readonly state = this.outs.values;
  /** Where the world's origin lies in the level. */
  readonly origin = new Vec();
  steers = false;
  /** `player` is only compared: it may have been destroyed. */
  private served: { player: UE.PlayerController; held: Held<UE.PlayerController>; possesses: boolean } | undefined;
  private hasOrigin = false;
  private readonly offset = new Vec();

  constructor(
    private readonly component: UE.ActorComponent,
    private readonly kept: Kept,
    private readonly listener: SeatListener,
  ) {}

  /** Whether it had a player when it last looked for one. */
  get serves(): boolean {
    return !!this.served;
  }

  get player(): UE.PlayerController | undefined {
    return this.served?.held.get();
  }

  /** The player who is already served, with `state` read anew. */
  refresh(): UE.PlayerController | undefined {
    const player = this.served && this.read();
    return player === this.served?.player ? player : undefined;
  }

  /** Finds whom to serve, and tells the listener what has changed. */
  find(): UE.PlayerController | undefined {
    const player = this.read();
    if (player !== this.served?.player) this.leave();
    if (!player) return undefined;
    const { bPossesses, bViews } = this.state;
    const starts = !this.served || (bPossesses && !this.served.possesses);
    this.served = this.served ?? { player, held: this.kept.hold(player), possesses: bPossesses };
    this.served.possesses = bPossesses;
    if (starts) this.listener.start();
    // The camera that the player looks through steers. Any other does only while none does, to keep the keys from the game.
    if (!this.steers && (bViews || !steering.has(player))) {
      steering.get(player)?.stopSteering();
      steering.set(player, this);
      this.steers = true;
      this.listener.steer(player);
    }
    return player;
  }

  leave(): void {
    const { served } = this;
    if (!served) return;
    this.stopSteering();
    this.listener.leave(served.held.get());
    served.held.drop();
    this.served = undefined;
  }

  private stopSteering(): void {
    if (!this.served || !this.steers) return;
    steering.delete(this.served.player);
    this.steers = false;
    this.listener.stopSteering(this.player);
  }

  private read(): UE.PlayerController | undefined {
    const player = UE.JibBridge.ReadPlayer(this.component, ...this.outs.refs);
    if (!player) return undefined;
    const { OriginX, OriginY, OriginZ } = this.state;
    const { origin } = this;
    const offset = this.offset.copy(origin).subtract(origin.set(OriginX, OriginY, OriginZ));
    if (this.hasOrigin && offset.length() > 0) this.listener.shift(offset);
    this.hasOrigin = true;
    return player;
  }
}

export type PlayerState = Seat["state"];
