import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory, SETTLE } from "../Core/Mode";
import { readerOf, SignalReader } from "../Core/Signals";
import { along } from "../Math/Easing";
import { clamp, lerp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Change, StyleField } from "../Settings/Style";
import { Access, accessTo } from "./StyleAccess";

/** One change of a style, and its signal as smoothed so far. */
class Step {
  private readonly field: Access;
  private readonly read: SignalReader;
  /** The signal moves during a frame, where the others hold one value for all of it. */
  private readonly travels: boolean;
  private signal: Smoother | undefined;

  /** It carries on from `earlier`, so that an edit does not make the camera jump. */
  constructor(
    private readonly change: Change,
    earlier: Step | undefined,
  ) {
    const { By = "" } = change;
    this.field = accessTo((change.Set ?? change.Add ?? change.Scale) as StyleField);
    this.read = readerOf(By);
    this.travels = By === "Pitch" || By === "Time";
    if (earlier?.change.By === By) this.signal = earlier.signal;
  }

  apply(intent: Intent, context: ModeContext, facing: number): void {
    const { change, field } = this;
    const signal = change.By ? this.smoothed(context) : 1;
    const weight = change.Keys ? 1 : clamp(signal, 0, 1);
    if (weight === 0) return;
    const value = change.Keys ? along(change.Keys, signal) : (change.Value as number);
    const old = field.get(intent, context);
    const wanted = change.Set ? value : change.Add ? old + value : old * value;
    field.set(intent, lerp(old, wanted, weight), context, facing);
  }

  private smoothed(context: ModeContext): number {
    const { Smoothing = 0 } = this.change;
    const now = this.read(context);
    const signal = this.signal ?? (this.signal = new Smoother(now));
    return this.travels ? signal.follow(now, Smoothing, context.dt) : signal.to(now, Smoothing, context.dt);
  }
}

class StyleMode implements Mode {
  private changes: readonly Change[] | undefined;
  private steps: Step[] = [];
  /** Where the subject faced when the style began to limit yaw. */
  private facing = NaN;

  constructor(private readonly style: { readonly changes: readonly Change[] }) {}

  update(intent: Intent, context: ModeContext): void {
    if (this.changes !== this.style.changes) this.compile();
    const { steps } = this;
    const { yawMin, yawMax } = intent;
    const facing = Number.isNaN(this.facing) ? context.subject.facing : this.facing;
    for (let i = 0; i < steps.length; i++) steps[i].apply(intent, context, facing);
    this.facing = intent.yawMin === yawMin && intent.yawMax === yawMax ? NaN : facing;
  }

  /** A limit on yaw is part of the game, so a cut leaves it where it is. */
  [SETTLE](yawShift: number): void {
    this.facing += yawShift;
    this.changes = undefined;
    this.steps = [];
  }

  private compile(): void {
    this.changes = this.style.changes;
    this.steps = this.changes.map((change, i) => new Step(change, this.steps[i]));
  }
}

/** The mode that a style describes. Its changes have passed `checkStyle`. */
export function styleMode(style: { readonly changes: readonly Change[] }): ModeFactory {
  return () => new StyleMode(style);
}
