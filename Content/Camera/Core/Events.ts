export type CameraEventType =
  | "ModeStarted"
  | "ModeEnded"
  | "ModeChanged"
  | "ModeFailed"
  | "LayerStarted"
  | "LayerEnded"
  | "LayerFailed"
  | "LockOnLost"
  | "TargetLost"
  | "Cut"
  | "WaterEntered"
  | "WaterLeft";

export interface CameraEvent {
  readonly type: CameraEventType;
  /** Of the mode or layer; for a lost target, its own name and the mode's handle. Empty and 0 where there is none. */
  readonly name: string;
  readonly handle: number;
  /** Why a mode ended or failed, a lock-on was lost, or the camera cut. */
  readonly reason: string;
}

/** A camera that nobody views is not updated, and keeps no more events than this. */
const MOST_WAITING = 256;

/** Events wait until the update is over, so that what a listener does cannot disturb it. */
export class Events {
  /** Those of the last update. */
  delivered: CameraEvent[] = [];
  private waiting: CameraEvent[] = [];
  private listeners: ((event: CameraEvent) => void)[] = [];

  constructor(private readonly warn: (message: string) => void) {}

  add(type: CameraEventType, mode?: { readonly name: string; readonly id: number }, reason = ""): void {
    if (this.waiting.push({ type, name: mode?.name ?? "", handle: mode?.id ?? 0, reason }) > MOST_WAITING)
      this.waiting.shift();
  }

  listen(listener: (event: CameraEvent) => void): () => void {
    this.listeners = [...this.listeners, listener];
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  deliver(): void {
    if (this.waiting.length + this.delivered.length === 0) return;
    this.delivered = this.waiting;
    this.waiting = [];
    for (const event of this.delivered) {
      for (const listener of this.listeners) {
        try {
          listener(event);
        } catch (error) {
          this.warn(`A listener to ${event.type} threw ${String(error)}.`);
        }
      }
    }
  }
}
