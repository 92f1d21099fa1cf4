import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Context } from "./Context";
import { copyIntent, Intent, isUsable } from "../Core/Intent";
import { Mode, ModeFactory, ModeOptions } from "../Core/Mode";

/** One pushed mode. Whatever its code does, `intent` stays usable. */
export class RunningMode {
  intent = new Intent();
  influence = 0;
  private draft = new Intent();
  private mode: Mode | undefined;
  private hasRun = false;
  private reported = false;
  private readonly lastPivot = new Vec();

  constructor(
    readonly id: number,
    readonly name: string,
    readonly options: ModeOptions,
    private readonly pushedAt: number,
    readonly factory: ModeFactory,
    private readonly warn: (message: string) => void,
  ) {}

  /** Known as soon as the mode is pushed, so that the owner stops in that very frame. */
  get capturesMovement(): boolean {
    try {
      return !this.reported && this.instance().capturesMovement === true;
    } catch {
      // The first update meets the same error, and reports it.
      return false;
    }
  }

  /** Forgets the mode's state; the factory makes it anew. */
  restart(): void {
    this.mode = undefined;
  }

  update(context: Context, clock: number): void {
    const { draft, intent } = this;
    context.time = clock - this.pushedAt;
    context.influence = this.influence;
    context.prefill(draft);
    try {
      this.instance().update(draft, context);
      if (!isUsable(draft)) this.holdLastGood(context, "gave a value that is not a finite number");
    } catch (error) {
      this.holdLastGood(context, `threw ${String(error)}`);
    }
    // A look-at yaw jumps by 360 as it passes 180, which a blend would take for a full turn.
    if (draft.tether < 1 && this.hasRun) draft.yaw = intent.yaw + normalizeAxis(draft.yaw - intent.yaw);
    this.intent = draft;
    this.draft = intent;
    this.lastPivot.copy(context.subject.pivot);
    this.hasRun = true;
  }

  private instance(): Mode {
    return this.mode ?? (this.mode = this.factory(this.options));
  }

  private holdLastGood(context: Context, cause: string): void {
    if (!this.reported) this.warn(`The camera mode "${this.name}" ${cause}. Its last good view holds.`);
    this.reported = true;
    const { draft, intent } = this;
    context.prefill(draft);
    if (!this.hasRun) return;
    copyIntent(draft, intent);
    if (draft.tether < 1) draft.moveYaw = intent.moveYaw;
    else draft.pivot.add(context.subject.pivot).subtract(this.lastPivot);
  }
}
