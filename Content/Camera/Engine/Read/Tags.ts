import * as UE from "ue";
import { SealedRig } from "../../Rig/SealedRig";
import { toArray } from "../Bridge";

/** Keeps the rig told of the owner's gameplay tags. */
export class Tags {
  private hash = 0;

  constructor(
    private readonly owner: UE.Actor,
    private readonly rig: SealedRig,
  ) {}

  /** It costs nothing while no name could be a tag, and else one crossing of the bridge until the tags change. */
  update(): void {
    if (!this.rig.needsTags) return;
    const hash = UE.JibTags.HashTags(this.owner);
    if (hash !== this.hash) this.rig.send("tags", toArray(UE.JibTags.ReadTags(this.owner)));
    this.hash = hash;
  }
}
