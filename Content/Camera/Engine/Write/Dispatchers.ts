import * as UE from "ue";
import { CameraEvent, CameraEventType } from "../../Core/Events";
import { SealedRig } from "../../Rig/SealedRig";

/** A failure has no dispatcher: it is in the log. */
const BROADCASTS: Partial<Record<CameraEventType, (camera: UE.JibCameraBase, event: CameraEvent) => void>> = {
  ModeStarted: (camera, { name, handle }) => camera.OnModeStarted.Broadcast(name, handle),
  ModeEnded: (camera, { name, handle, reason }) => camera.OnModeEnded.Broadcast(name, handle, reason),
  ModeChanged: (camera, { name, handle }) => camera.OnModeChanged.Broadcast(name, handle),
  LayerStarted: (camera, { name, handle }) => camera.OnLayerStarted.Broadcast(name, handle),
  LayerEnded: (camera, { name, handle, reason }) => camera.OnLayerEnded.Broadcast(name, handle, reason),
  LockOnLost: (camera, { reason }) => camera.OnLockOnLost.Broadcast(reason),
  TargetLost: (camera, { name, reason }) => camera.OnTargetLost.Broadcast(name, reason),
  Cut: (camera, { reason }) => camera.OnCut.Broadcast(reason),
  WaterEntered: (camera) => camera.OnWaterEntered.Broadcast(),
  WaterLeft: (camera) => camera.OnWaterLeft.Broadcast(),
};

/** Sends the rig's events to the component's dispatchers, as the last thing in its tick: a handler may do anything. */
export class Dispatchers {
  private waiting: CameraEvent[] = [];
  private closed = false;

  constructor(
    private readonly component: UE.JibCameraBase,
    rig: SealedRig,
  ) {
    rig.listen((event) => this.waiting.push(event));
  }

  /** The next update cuts again, and one call of CutCamera is one event. */
  dropCuts(): void {
    this.waiting = this.waiting.filter(({ type }) => type !== "Cut");
  }

  flush(): void {
    if (this.waiting.length === 0) return;
    for (const event of this.waiting.splice(0)) if (!this.closed) BROADCASTS[event.type]?.(this.component, event);
  }

  /** The component is going, perhaps at a handler's wish. */
  close(): void {
    this.closed = true;
  }
}
