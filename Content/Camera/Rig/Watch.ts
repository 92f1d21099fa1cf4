import { readerOf, SignalReader, SignalSource } from "../Core/Signals";
import { mapRange } from "../Math/Scalar";
import { Condition } from "../Settings/Rules";

/**
 * For the signals that move during a frame: the share of the frame at which the value is taken. A speed is the
 * frame's mean. Any other signal was set before the frame, and holds for all of it.
 */
const TAKEN_AT = new Map([
  ["Pitch", 1],
  ["Time", 1],
  ["Speed", 0.5],
  ["VerticalSpeed", 0.5],
]);

/** Those signals are rounded to this many steps a unit, so that a run at exactly 600 is above 600 at no frame rate. */
const STEPS = 1000;

/** Follows one condition of a rule, and finds the moment within a frame at which it came to hold or to fail. */
export class Watch {
  value = 0;
  holds = false;
  /** In game seconds. */
  changedAt = 0;
  /** That change was a number's passing a limit, and not a switch between 0 and 1. */
  crossed = false;
  private takenAt = NaN;
  private readonly read: SignalReader;
  private readonly share: number;
  private readonly above: number;
  private readonly below: number;

  constructor({ Signal, Above, Below }: Condition) {
    this.read = readerOf(Signal);
    this.share = TAKEN_AT.get(Signal) ?? 0;
    this.above = Above ?? (Below === undefined ? 0.5 : -Infinity);
    this.below = Below ?? Infinity;
  }

  /** The frame runs from `start` for `dt`. */
  update(source: SignalSource, start: number, dt: number): void {
    const { value: before, takenAt, share, above, below } = this;
    const value = share > 0 ? Math.round(this.read(source) * STEPS) / STEPS : this.read(source);
    const holds = value > above && value < below;
    this.takenAt = start + share * dt;
    if (Number.isNaN(takenAt)) this.changedAt = start;
    else if (holds !== this.holds) {
      const limit = (holds ? before : value) <= above ? above : below;
      this.changedAt = share > 0 ? mapRange(limit, before, value, takenAt, this.takenAt) : start;
      this.crossed = !isSwitch(before) || !isSwitch(value);
    }
    this.value = value;
    this.holds = holds;
  }
}

function isSwitch(value: number): boolean {
  return value === 0 || value === 1;
}
