import { Shot } from "../Compose/Shot";
import { Anchor } from "../Core/Anchor";
import { copyIntent, Intent, isUsable } from "../Core/Intent";
import { MEMORY, Mode, ModeFactory, ModeOptions, SETTLE } from "../Core/Mode";
import { Target } from "../Core/Target";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Clock, Context } from "./Context";
import { Question } from "./Tracer";

/** Scratch space: it keeps nothing between calls. */
const SHOT = new Shot();

/** One pushed mode or layer. Whatever its code does, `intent` stays usable. */
export class RunningMode {
  intent = new Intent();
  influence = 0;
  /** It has taken the camera off the arm. */
  detaches = false;
  /** It gives the view an angle that is not the player's: by detaching, by holding an axis, or by a swing. */
  turnsView = false;
  /** It has taken that axis from the player; and, having done so, shows nothing of their input on it. */
  holdsYaw = false;
  holdsPitch = false;
  ignoresYaw = false;
  ignoresPitch = false;
  /** It lets the camera stay behind what hides the subject. */
  letsGo = false;
  /** It is first person, or has said that it need not show the subject. */
  looksAway = false;
  /** The player's angles when it first had a share of the view. */
  yawBefore = NaN;
  pitchBefore = 0;
  /** It has been released or has finished, and may still be fading out. */
  hasEnded = false;
  readonly anchor: Anchor;
  private draft = new Intent();
  private mode: Mode | undefined;
  private hasRun = false;
  private reported = false;
  private priming = false;
  private readonly lastPivot = new Vec();
  private readonly questions: Question[] = [];
  private readonly pushedAt: number;
  private readonly pushedAtReal: number;
  private targets: readonly Target[] = [];
  private chosenFrom: readonly Target[] | undefined;

  constructor(
    readonly id: number,
    readonly name: string,
    readonly options: ModeOptions,
    readonly factory: ModeFactory,
    private readonly context: Context,
    private readonly warn: (message: string) => void,
  ) {
    this.pushedAt = context.game.now - (options.age ?? 0);
    this.pushedAtReal = context.real.now - (options.age ?? 0);
    this.anchor = new Anchor(context.space, options.carrier);
  }

  /** These three are known as soon as the mode is pushed, so that the owner stops in that very frame. */
  get capturesMovement(): boolean {
    return this.traits()?.capturesMovement === true;
  }

  get realTime(): boolean {
    return this.traits()?.realTime === true;
  }

  get restoresView(): boolean {
    return this.options.restoreView ?? this.traits()?.restoresView === true;
  }

  get clock(): Clock {
    return this.realTime ? this.context.real : this.context.game;
  }

  /** Seconds since it was pushed. */
  get time(): number {
    const { clock } = this;
    return clock.now - (clock === this.context.real ? this.pushedAtReal : this.pushedAt);
  }

  get memory(): Record<string, number> | undefined {
    return this.mode?.[MEMORY] as Record<string, number> | undefined;
  }

  /** Forgets the mode's state; the factory makes it anew. */
  restart(): void {
    this.mode = undefined;
  }

  /** `yawShift` is as for `SETTLE`, or undefined if the subject is now somewhere else. */
  cut(yawShift: number | undefined): void {
    if (yawShift !== undefined && this.mode?.[SETTLE]) this.mode[SETTLE]?.(yawShift);
    else this.restart();
  }

  /** Shows a new mode the last frame. One that cannot take a frame of no time starts with its first real one. */
  prime(base: Intent): void {
    this.influence = 0;
    this.priming = true;
    this.update(base);
    this.priming = false;
  }

  /** Runs the mode on `base`: the follow camera or, for a layer, all that lies beneath it. */
  update(base: Intent): void {
    const { draft, intent, context } = this;
    this.prepare();
    if (this.influence > 0 && Number.isNaN(this.yawBefore)) {
      this.yawBefore = base.heldYaw;
      this.pitchBefore = base.heldPitch;
    }
    copyIntent(draft, base);
    draft.turnYaw = draft.turnPitch = 0;
    const isLayer = base !== context.follow;
    try {
      const mode = this.instance();
      if (mode.looksAway === true) draft.looksAway = 1;
      mode.update(draft, context);
      if (!isUsable(draft)) this.recover(base, isLayer, "gave a value that is not a finite number");
    } catch (error) {
      this.recover(base, isLayer, `threw ${String(error)}`);
    }
    this.detaches = draft.detached || draft.tether < base.tether;
    this.looksAway = draft.looksAway > base.looksAway || draft.firstPerson > base.firstPerson;
    this.turnsView = this.detaches || draft.turned;
    this.holdsYaw = this.detaches || draft.holdsYaw;
    this.holdsPitch = this.detaches || draft.holdsPitch;
    this.ignoresYaw = draft.yawShare === 0 && (!this.detaches || draft.pans === 1);
    this.ignoresPitch = this.detaches ? draft.tether === 0 && !context.pitchRead : draft.pitchShare === 0;
    this.letsGo = this.detaches || draft.pullIn < base.pullIn;
    if (!this.turnsView) {
      draft.yaw = base.yaw;
      draft.pitch = base.pitch;
    } else if (this.detaches && this.hasRun) {
      // A look-at yaw jumps by 360 as it passes 180, which a blend would take for a full turn.
      draft.yaw = intent.yaw + normalizeAxis(draft.yaw - intent.yaw);
    }
    if (this.detaches) draft.aimedElsewhere = SHOT.misses(draft, context.subject.pivot, context.aspect);
    this.intent = draft;
    this.draft = intent;
    this.lastPivot.copy(context.subject.pivot);
    this.hasRun = true;
  }

  /** Fills the part of the context that is this mode's own. */
  private prepare(): void {
    const { context, clock } = this;
    context.dt = clock.dt;
    context.time = this.time;
    context.influence = this.influence;
    if (!this.hasEnded) this.anchor.followCarrier();
    context.anchor = this.anchor;
    context.questions = this.questions;
    context.asked = 0;
    context.handle = this.id;
    context.pitchRead = false;
    if (this.chosenFrom !== context.allTargets) this.chooseTargets();
    context.targets = this.targets;
  }

  private chooseTargets(): void {
    const { context } = this;
    const names = this.options.targets;
    this.chosenFrom = context.allTargets;
    this.targets = Array.isArray(names) ? names.flatMap((name) => context.target(String(name)) ?? []) : this.chosenFrom;
  }

  private instance(): Mode {
    return this.mode ?? (this.mode = this.factory(this.options));
  }

  private traits(): Mode | undefined {
    try {
      return this.reported ? undefined : this.instance();
    } catch {
      // The first update meets the same error, and reports it.
      return undefined;
    }
  }

  /** A mode's last good view holds. A layer's would hold all that lies beneath it too, so it is skipped. */
  private recover(base: Intent, isLayer: boolean, cause: string): void {
    const outcome = isLayer ? "It is skipped" : "Its last good view holds";
    if (this.priming) this.restart();
    else if (!this.reported) {
      this.reported = true;
      this.warn(`The camera ${isLayer ? "layer" : "mode"} "${this.name}" ${cause}. ${outcome}.`);
      this.context.events.add(isLayer ? "LayerFailed" : "ModeFailed", this, cause);
    }
    const { draft } = this;
    const holds = this.hasRun && !isLayer;
    copyIntent(draft, holds ? this.intent : base);
    draft.turnYaw = draft.turnPitch = 0;
    if (holds && draft.tether === 1) draft.pivot.add(this.context.subject.pivot).subtract(this.lastPivot);
  }
}
