import { Intent } from "../Core/Intent";
import { MEMORY, Mode, ModeContext, ModeFactory, ModeOptions, SETTLE } from "../Core/Mode";
import { readerOf, SignalReader } from "../Core/Signals";
import { along } from "../Math/Easing";
import { clamp, INSTANT } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Change, fieldOf, isPlaced, operationOf } from "../Settings/Style";
import { Placement } from "./Placement";
import { Effect, effectOf, StyleState } from "./StyleAccess";

interface Style {
  readonly changes: readonly Change[];
  /** Placed, it keeps the subject in the middle of the picture, and takes no composition. */
  readonly centres?: boolean;
}

/** One change of a style, and its signal as smoothed so far. */
class Step {
  /** It changes the view's angles, which a placed camera has only once it stands. */
  readonly turns: boolean;
  private readonly effect: Effect;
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
    const field = fieldOf(change);
    this.turns = field === "Yaw" || field === "Pitch";
    this.effect = effectOf(operationOf(change), field);
    this.read = readerOf(By);
    this.travels = By === "Pitch" || By === "Time";
    if (earlier?.change.By === By) this.signal = earlier.signal;
  }

  apply(intent: Intent, context: ModeContext, own: StyleState): void {
    const { By, Keys, Value, Ease } = this.change;
    const signal = By ? this.smoothed(context) : 1;
    if (Keys) this.effect(intent, along(Keys, signal, Ease), 1, own, context);
    else this.effect(intent, Value as number, clamp(signal, 0, 1), own, context);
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
  private placement: Placement | undefined;
  private readonly own = new StyleState();
  readonly [MEMORY] = this.own;

  constructor(
    private readonly style: Style,
    private readonly options: ModeOptions,
  ) {}

  update(intent: Intent, context: ModeContext): void {
    if (this.changes !== this.style.changes) this.compile();
    const { steps, own } = this;
    const { yawMin, yawMax, tether } = intent;
    if (Number.isNaN(own.facing)) own.facing = context.subject.facing;
    if (Number.isNaN(own.north)) own.north = context.space.north;
    own.beginFrame();
    for (let i = 0; i < steps.length; i++) if (!steps[i].turns) steps[i].apply(intent, context, own);
    this.placement?.apply(intent, context, own);
    own.reach = Math.max(tether, own.placed);
    for (let i = 0; i < steps.length; i++) if (steps[i].turns) steps[i].apply(intent, context, own);
    if (intent.yawMin === yawMin && intent.yawMax === yawMax) own.facing = NaN;

    if (own.duration === 0 || context.time < own.duration - INSTANT) return;
    intent.finished = true;
    intent.overdue = Math.max(0, context.time - own.duration);
  }

  /** A limit on yaw is part of the game, so a cut leaves it where it is. */
  [SETTLE](yawShift: number): void {
    this.own.facing += yawShift;
    this.own.north += yawShift;
    this.changes = this.placement = undefined;
    this.steps = [];
  }

  private compile(): void {
    const { changes, centres } = this.style;
    this.placement = isPlaced(changes) ? (this.placement ?? new Placement(this.options, !centres)) : undefined;
    this.steps = changes.map((change, i) => new Step(change, this.steps[i]));
    this.changes = changes;
  }
}

/** The mode that a style describes. Its changes have passed `checkStyle`. */
export function styleMode(style: Style): ModeFactory {
  return (options) => new StyleMode(style, options);
}
