import { SealedRig } from "../Rig/SealedRig";

/** The layers that anim notify states are running. */
export class NotifyLayers {
  /** The oldest first. A montage that is played again may begin a notify before its last run has ended. */
  private readonly running: { notify: number; handle: number }[] = [];

  constructor(private readonly rig: SealedRig) {}

  begin(notify: number, name: string, order: number, blendTime: number): void {
    this.running.push({ notify, handle: this.rig.send("pushLayer", name, { order, blendTime, transient: true }) });
  }

  /** An end may come with no beginning, to a camera that was added or rebuilt in between. */
  end(notify: number): void {
    const index = this.running.findIndex((each) => each.notify === notify);
    if (index >= 0) this.rig.send("release", this.running.splice(index, 1)[0].handle, -1);
  }
}
