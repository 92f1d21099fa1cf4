import { Intent } from "../Core/Intent";
import { Context } from "./Context";
import { Fade } from "./Fade";
import { Passage } from "./Passage";
import { RunningMode } from "./RunningMode";

/**
 * Mixes the modes in view. Each change of mode starts a fade, with no weight, over those that go on running
 * beneath it. So an interruption keeps position and, with a curve that starts at rest, velocity.
 */
export class Blend {
  private readonly fades: Fade[] = [];
  /** Of the last mix. A mode that takes over at once goes on from it by the short way. */
  private yaw = 0;

  constructor(private readonly context: Context) {}

  get inProgress(): boolean {
    return this.fades.length > 1;
  }

  /** A blend to or from a mode that runs on real time does so too, or it would stop half way in a pause. */
  get realTime(): boolean {
    for (let i = 0; i < this.fades.length; i++) if (this.fades[i].mode.realTime) return true;
    return false;
  }

  /** The latest mode in view that passes `test`. */
  find(test: (mode: RunningMode) => boolean): RunningMode | undefined {
    for (let i = this.fades.length - 1; i >= 0; i--) if (test(this.fades[i].mode)) return this.fades[i].mode;
    return undefined;
  }

  /** Each mode in view with its share, from the latest. */
  each(visit: (name: string, weight: number) => void): void {
    for (let i = this.fades.length - 1; i >= 0; i--) {
      const { mode } = this.fades[i];
      if (this.firstFadeOf(mode) === i) visit(mode.name, mode.influence);
    }
  }

  shows(mode: RunningMode): boolean {
    return this.firstFadeOf(mode) < this.fades.length;
  }

  to(mode: RunningMode, passage: Passage): void {
    this.fades.push(new Fade(mode, passage, this.context.follow.heldYaw, this.context.follow.heldPitch));
  }

  /** Ends every blend, and restarts the mode that remains. */
  cut(yawShift: number | undefined): void {
    this.dropBelow(this.fades.length - 1);
    this.fades[0].mode.cut(yawShift);
  }

  /** Makes the view's yaw the look's own again, after the look was reset. */
  unwind(): void {
    this.yaw = NaN;
    for (const fade of this.fades) fade.winding = NaN;
  }

  /** Runs the modes, and fills `intent` with their mix. */
  update(intent: Intent): void {
    const { fades, context } = this;
    if (fades.length > 1) this.advance((this.realTime ? context.real : context.game).dt);
    else fades[0].mode.influence = 1;
    let turnYaw = 0;
    let turnPitch = 0;
    let cut = false;
    for (let i = 0; i < fades.length; i++) {
      const { mode } = fades[i];
      if (this.firstFadeOf(mode) < i) continue;
      mode.update(context.follow);
      turnYaw += mode.intent.turnYaw * mode.influence;
      turnPitch += mode.intent.turnPitch * mode.influence;
      cut = cut || mode.intent.cut;
    }
    this.mixInto(intent, turnYaw);
    intent.turnYaw = turnYaw;
    intent.turnPitch = turnPitch;
    intent.cut = cut;
  }

  /** Fills `intent` with the mix of what the modes last gave. */
  mixInto(intent: Intent, turnYaw = 0): void {
    const { fades } = this;
    intent.yaw = this.yaw;
    for (let i = 0; i < fades.length; i++)
      fades[i].mixInto(intent, i === 0 ? 1 : fades[i].rise.after(0), true, this.context, turnYaw);
    this.yaw = intent.yaw;
  }

  /** Ages the fades, drops those that are covered, and gives each mode its share of the frame. */
  private advance(dt: number): void {
    const { fades } = this;
    let covering = fades.length - 1;
    while (covering > 0 && !fades[covering].rise.isDone) covering--;
    this.dropBelow(covering);
    for (let i = 0; i < fades.length; i++) fades[i].mode.influence = 0;
    let uncovered = 1;
    for (let i = fades.length - 1; i >= 0; i--) {
      const { mode, rise } = fades[i];
      const share = i === 0 ? uncovered : uncovered * rise.after(dt / 2);
      mode.influence += share;
      rise.elapsed += dt;
      uncovered -= share;
    }
  }

  private firstFadeOf(mode: RunningMode): number {
    let index = 0;
    while (index < this.fades.length && this.fades[index].mode !== mode) index++;
    return index;
  }

  private dropBelow(index: number): void {
    for (let i = 0; i < index; i++) (this.fades.shift() as Fade).mode.influence = 0;
  }
}
