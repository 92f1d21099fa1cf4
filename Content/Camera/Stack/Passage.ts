import { Easing, EASING_NAMES } from "../Math/Easing";
import { ChangeKind, findTransition, LONGEST_BLEND, Transition } from "../Settings/Transitions";
import { Clock } from "./Context";

/** One change of camera, with the time and the curve that it got. */
export class Passage {
  /** Its place in the setting Transitions, or -1 if none of those matched. */
  readonly index: number;
  readonly transition: Transition | undefined;
  readonly seconds: number;
  readonly curve: Easing;
  /** The call gave the time. */
  readonly timeGiven: boolean;
  private endsAt: number;

  /** A `blendTime` below 0 is none. `age` is the seconds of it that have passed as the next frame begins. */
  constructor(
    readonly kind: ChangeKind,
    readonly from: string,
    readonly to: string,
    { Transitions, BlendTime }: { Transitions: readonly Transition[]; BlendTime: number },
    private readonly clock: Clock,
    readonly age: number,
    blendTime = -1,
  ) {
    this.index = findTransition(Transitions, kind, from, to);
    this.transition = Transitions[this.index];
    this.timeGiven = blendTime >= 0;
    this.seconds = this.timeGiven ? Math.min(blendTime, LONGEST_BLEND) : (this.transition?.Time ?? BlendTime);
    this.curve = this.transition?.Curve ?? EASING_NAMES[0];
    this.endsAt = clock.now - age + this.seconds;
  }

  /** A transition asks for a cut. */
  get cuts(): boolean {
    return !this.timeGiven && this.transition?.Time === 0;
  }

  get isRunning(): boolean {
    return this.clock.now < this.endsAt;
  }

  /** @internal The camera has cut. */
  end(): void {
    this.endsAt = -Infinity;
  }
}
