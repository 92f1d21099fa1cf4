import * as UE from "ue";
import { Vec } from "../../Math/Vec";
import { Outs } from "../Outs";

/** An actor's place, rotation, velocity and size, read in one call. */
export class ActorState {
  // prettier-ignore
  private readonly outs = new Outs("X", "Y", "Z", "Pitch", "Yaw", "Roll", "VelocityX", "VelocityY", "VelocityZ",
    "Radius", "HalfHeight");
  readonly values = this.outs.values;
  readonly position = new Vec();

  /** Returns false, and keeps what it had, for no actor. */
  read(actor: UE.Actor | undefined): boolean {
    if (!actor || !UE.JibBridge.ReadTarget(actor, ...this.outs.refs)) return false;
    this.position.set(this.values.X, this.values.Y, this.values.Z);
    return true;
  }
}
