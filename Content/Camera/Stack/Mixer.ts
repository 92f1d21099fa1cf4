import { Events } from "../Core/Events";
import { copyIntent, Intent } from "../Core/Intent";
import { Blend } from "./Blend";
import { Context } from "./Context";
import { ModeStack } from "./ModeStack";
import { RunningMode } from "./RunningMode";

const detaches = (mode: RunningMode): boolean => mode.detaches;
const capturesMovement = (mode: RunningMode): boolean => mode.capturesMovement;
const realTime = (mode: RunningMode): boolean => mode.realTime;

/** Runs the stack's modes and layers, and makes one intent of theirs. */
export class Mixer {
  readonly intent = new Intent();
  /** The mode that the blend is heading for. */
  shown: RunningMode | undefined;
  /** In the last update, a change of mode or a mode itself cut the view. */
  cut = false;
  private readonly blend: Blend;
  /** A mode that comes into view in this frame, with fresh state. */
  private entering: RunningMode | undefined;

  constructor(
    private readonly stack: ModeStack,
    private readonly context: Context,
    private readonly events: Events,
  ) {
    this.blend = new Blend(context);
  }

  /** Whose camera it is: a layer that has detached it, or else the mode in effect. */
  get leader(): RunningMode {
    return this.stack.layerStack.find(detaches) ?? this.stack.top;
  }

  get capturesMovement(): boolean {
    return this.stack.top.capturesMovement || this.stack.layerStack.find(capturesMovement) !== undefined;
  }

  get realTime(): boolean {
    const { top, layerStack } = this.stack;
    return top.realTime || this.blend.realTime || layerStack.find(realTime, true) !== undefined;
  }

  get inProgress(): boolean {
    return this.blend.inProgress || this.stack.layerStack.inProgress;
  }

  /** Something came or went with no blend, so what it asks for held for all of the frame. */
  get sudden(): boolean {
    return this.cut || this.stack.layerStack.sudden;
  }

  /** Takes up what was pushed and released since the last frame. Returns whether there is something to `prime`. */
  begin(): boolean {
    const { stack, blend } = this;
    const { top } = stack;
    this.entering = undefined;
    this.cut = false;
    if (top !== this.shown) {
      if (!blend.shows(top)) (this.entering = top).restart();
      blend.to(top, stack.changeTime, stack.changeAge);
      this.events.add("ModeChanged", top);
      this.cut = stack.changeTime === 0;
      this.shown = top;
    }
    return this.entering !== undefined || stack.layerStack.hasNew;
  }

  /**
   * Runs whatever is new once on the last frame, with no time passing. Its first real frame then has a start as
   * well as an end, and what it smooths begins at the same moment at every frame rate.
   */
  prime(): void {
    this.entering?.prime(this.context.follow);
    copyIntent(this.intent, this.blend.intent);
    this.stack.layerStack.prime(this.intent);
  }

  /** `afresh` ends every blend and restarts every mode. */
  update(afresh: boolean): void {
    const { blend, intent } = this;
    const { ranked, layerStack } = this.stack;
    if (afresh) {
      blend.cut();
      layerStack.cut();
    }
    blend.update();
    // A mode that is outranked runs on, so that it can finish.
    for (let i = 1; i < ranked.length - 1; i++) if (!blend.shows(ranked[i])) ranked[i].update(this.context.follow);
    copyIntent(intent, blend.intent);
    intent.cut = blend.intent.cut;
    layerStack.update(intent);
    this.cut = this.cut || intent.cut;
  }

  /** Makes the view's yaw the look's own again, after the look was reset. */
  unwind(): void {
    this.blend.unwind();
    this.stack.layerStack.unwind();
  }
}
