import { Events } from "../Core/Events";
import { Intent } from "../Core/Intent";
import { Blend } from "./Blend";
import { Context } from "./Context";
import { ModeStack } from "./ModeStack";
import { RunningMode } from "./RunningMode";

const holdsYaw = (mode: RunningMode): boolean => mode.holdsYaw;
const holdsPitch = (mode: RunningMode): boolean => mode.holdsPitch;
const capturesMovement = (mode: RunningMode): boolean => mode.capturesMovement;
const looksAway = (mode: RunningMode): boolean => mode.looksAway;
const realTime = (mode: RunningMode): boolean => mode.realTime;

/** Runs the stack's modes and layers, and makes one intent of theirs. */
export class Mixer {
  readonly intent = new Intent();
  /** In the last update, a change of mode or a mode itself cut the view. */
  cut = false;
  private cutsNext = false;
  private readonly blend: Blend;

  constructor(
    private readonly stack: ModeStack,
    private readonly context: Context,
    private readonly events: Events,
  ) {
    this.blend = new Blend(context);
  }

  /** Whose camera it is: a layer that has taken its yaw from the player, or else the mode in effect. */
  get leader(): RunningMode {
    return this.stack.layerStack.find(holdsYaw) ?? this.stack.top;
  }

  /** The view shows nothing of the player's pitch. */
  get ignoresPitch(): boolean {
    return (this.stack.layerStack.find(holdsPitch) ?? this.stack.top).ignoresPitch;
  }

  get capturesMovement(): boolean {
    return this.stack.top.capturesMovement || this.stack.layerStack.find(capturesMovement) !== undefined;
  }

  get realTime(): boolean {
    const { top, layerStack } = this.stack;
    return top.realTime || this.blend.realTime || layerStack.find(realTime, true) !== undefined;
  }

  /** A mode or layer with a share of the view that need not show the subject. */
  get lookingAway(): RunningMode | undefined {
    return this.stack.layerStack.find(looksAway, true) ?? this.blend.find(looksAway);
  }

  get inProgress(): boolean {
    return this.blend.inProgress || this.stack.layerStack.inProgress;
  }

  /** Something came or went with no blend, so what it asks for held for all of the frame. */
  get sudden(): boolean {
    return this.cut || this.stack.layerStack.sudden;
  }

  /** A mode or a layer is about to come into view. */
  get hasNew(): boolean {
    return !this.blend.shows(this.stack.top) || this.stack.layerStack.hasNew;
  }

  /**
   * Runs whatever is new once, with fresh state, on the last frame. Its first real frame then has a start as well
   * as an end, and what it smooths begins at the same moment at every frame rate. Call it before `begin`.
   */
  prime(): void {
    const { blend, intent } = this;
    const { top, layerStack } = this.stack;
    if (!blend.shows(top)) {
      top.restart();
      top.prime(this.context.follow);
    }
    blend.mixInto(intent);
    layerStack.prime(intent);
  }

  /** Takes up a change of mode since the last call. */
  begin(): void {
    const { top } = this.stack;
    const passage = this.stack.takeChange();
    if (!passage) return;
    this.cutsNext = this.cutsNext || passage.seconds === 0;
    this.blend.to(top, passage);
    this.events.add("ModeChanged", top);
  }

  /** `afresh` ends every blend and restarts every mode; `RunningMode.cut` explains `yawShift`. */
  update(afresh: boolean, yawShift: number | undefined): void {
    const { blend, intent } = this;
    const { ranked, layerStack } = this.stack;
    if (afresh) {
      blend.cut(yawShift);
      layerStack.cut(yawShift);
      this.stack.passage?.end();
    }
    blend.update(intent);
    // A mode that is outranked runs on, so that it can finish.
    for (let i = 1; i < ranked.length - 1; i++) if (!blend.shows(ranked[i])) ranked[i].update(this.context.follow);
    layerStack.update(intent);
    this.cut = this.cutsNext || intent.cut;
    this.cutsNext = false;
  }

  each(visit: (name: string, weight: number) => void): void {
    this.stack.layerStack.each(visit);
    this.blend.each(visit);
  }

  /** Makes the view's yaw the look's own again, after the look was reset. */
  unwind(): void {
    this.blend.unwind();
    this.stack.layerStack.unwind();
  }
}
