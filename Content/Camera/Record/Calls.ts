import { Pose } from "../Core/Anchor";
import { Vec } from "../Math/Vec";
import { CommandName } from "../Rig/Commands";
import { Rig } from "../Rig/Rig";
import { Call, CallLog } from "./CallLog";
import { keep, KEPT } from "./KeptCommands";
import { MOST_CARRIERS } from "./Tracks";

/** Logs the rig's commands. It does so even while the recorder is off, to know what is in force when it comes on. */
export class Calls {
  readonly log = new CallLog();
  /** The step that comes next. */
  step = 0;
  /** What carries the points of modes, by the slot of its tracks. */
  readonly carriers: ({ pose: Pose; handle: number } | undefined)[] = [];
  private lastSlot = -1;
  /** Of the pushes that have not ended. */
  private readonly handles: number[] = [];
  private handle = 0;

  constructor(
    private readonly rig: Rig,
    private readonly origin: Vec,
  ) {
    rig.onCommand = (name, result, a, b, c, d) => KEPT[name] && this.hear(name, result, a, b, c, d);
    rig.listen(() => this.noteEnds());
  }

  /** Frees the slots of modes that have ended. */
  sweepCarriers(): void {
    const { carriers, rig } = this;
    for (let i = 0; i < carriers.length; i++) if (!rig.modes.has(carriers[i]?.handle ?? 0)) carriers[i] = undefined;
  }

  private hear(name: CommandName, result: unknown, a: unknown, b: unknown, c: unknown, d: unknown): void {
    const kinds = KEPT[name]!;
    this.noteEnds();
    const handle = (this.handle = typeof result === "number" ? result : 0);
    if (handle !== 0 && !this.handles.includes(handle)) this.handles.push(handle);
    const { args } = this.add(name, handle);
    args[0] = a;
    args[1] = b;
    args[2] = c;
    args[3] = d;
    for (let i = 0; i < kinds.length; i++) args[i] = keep(kinds[i], args[i], this.origin, this.slotOf);
  }

  private noteEnds(): void {
    const { handles, rig } = this;
    for (let i = handles.length - 1; i >= 0; i--)
      if (!rig.modes.has(handles[i])) this.add(undefined, handles.splice(i, 1)[0]);
  }

  private add(name: CommandName | undefined, handle: number): Call {
    const call = this.log.add();
    call.name = name;
    call.handle = handle;
    call.step = this.step;
    call.clock = this.rig.modes.clock;
    return call;
  }

  /** Slots take turns, since a mode that has ended goes on using its carrier while it fades. */
  private readonly slotOf = (pose: Pose): number | undefined => {
    for (let tries = 0; tries < MOST_CARRIERS; tries++) {
      const slot = (this.lastSlot = (this.lastSlot + 1) % MOST_CARRIERS);
      if (this.rig.modes.has(this.carriers[slot]?.handle ?? 0)) continue;
      this.carriers[slot] = { pose, handle: this.handle };
      return slot;
    }
    return undefined;
  };
}
