import { movedOptions } from "../Core/Anchor";
import { ModeOptions } from "../Core/Mode";
import { RigidTransform } from "../Math/RigidTransform";
import { Triple } from "../Math/Vec";
import { CommandName } from "../Rig/Commands";
import { KEPT, keyOf } from "./KeptCommands";

/** More than one in every frame of a minute, at 240 frames a second. */
export const MOST_CALLS = 16_384;

/** A command, or without a name the end of the mode that has `handle`. */
export class Call {
  name: CommandName | undefined = undefined;
  readonly args: unknown[] = [0, 0, 0, 0];
  handle = 0;
  /** The step that it came before, and the rig's game time then. */
  step = 0;
  clock = 0;

  copy(): Call {
    return Object.assign(new Call(), this, { args: [...this.args] });
  }
}

type InForce = Map<string | number, Call>;

/** The points and bounds of what is running go through a portal too, unless they move with an actor. */
function carry(inForce: InForce, [from, fromRotation, to, toRotation]: Triple[]): void {
  const by = RigidTransform.of(from, fromRotation).inverse.on(RigidTransform.of(to, toRotation));
  if (!by.location.isFinite()) return;
  inForce.forEach((call, key) => {
    const options = call.args[1] as ModeOptions;
    if (KEPT[call.name!]![1] !== "options" || options.carrier !== undefined) return;
    const carried = call.copy();
    carried.args[1] = movedOptions(options, by);
    inForce.set(key, carried);
  });
}

function fold(inForce: InForce, call: Call): void {
  const { name, handle } = call;
  if (name === "carry") return carry(inForce, call.args as Triple[]);
  const key = handle || (name && keyOf(name, call.args[0]));
  if (!key) return;
  if (!name || name === "removeTarget") inForce.delete(key);
  else inForce.set(key, call.copy());
}

/** A ring of the latest calls. Of those that drop out of it, it keeps the ones that are still in force. */
export class CallLog {
  /** The step of the last call to have dropped out. */
  dropped = 0;
  /** How many there have been. */
  total = 0;
  private readonly inForce: InForce = new Map();
  private ring = [new Call()];
  private oldest = 0;
  private count = 0;

  /** Until this call, the ring has no room to speak of: most cameras are never recorded. */
  open(): void {
    if (this.ring.length === MOST_CALLS) return;
    while (this.count > 0) this.drop();
    this.ring = Array.from({ length: MOST_CALLS }, () => new Call());
  }

  /** The entry to fill. */
  add(): Call {
    this.total++;
    if (this.count === this.ring.length) this.drop();
    return this.ring[(this.oldest + this.count++) % this.ring.length];
  }

  /** The calls that were in force at a step, and then all that came after it. `pushes` join those in force. */
  from(step: number, pushes: Call[]): Call[] {
    const inForce = new Map(this.inForce);
    const later: Call[] = [];
    for (let i = 0; i < this.count; i++) {
      const call = this.ring[(this.oldest + i) % this.ring.length];
      if (call.step <= step) fold(inForce, call);
      else if (call.name) later.push(call);
    }
    const standing = [...inForce.values()];
    // Among equals the latest push ranks highest, so they go in the order of their times, after the styles that they name.
    const byAge = [...standing.filter(({ handle }) => handle), ...pushes].sort((a, b) => a.clock - b.clock);
    return [...standing.filter(({ handle }) => !handle), ...byAge, ...later];
  }

  private drop(): void {
    const call = this.ring[this.oldest];
    fold(this.inForce, call);
    this.dropped = call.step;
    this.oldest = (this.oldest + 1) % this.ring.length;
    this.count--;
  }
}
