import { Orbit } from "../Compose/Orbit";
import { blendIntent, copyIntent, Intent } from "../Core/Intent";
import { ModeContext } from "../Core/Mode";
import { ease } from "../Math/Easing";
import { clamp, normalizeAxis } from "../Math/Scalar";
import { Passage } from "./Passage";
import { RunningMode } from "./RunningMode";

/** Scratch space: it keeps nothing between calls. */
const ORBIT = new Orbit();

/** A share that rises from 0 to 1. */
export class Ramp {
  elapsed: number;

  constructor(readonly passage: Passage) {
    // What takes no time holds for all of its frame.
    this.elapsed = passage.seconds > 0 ? passage.age : 0;
  }

  get isDone(): boolean {
    return this.elapsed >= this.passage.seconds;
  }

  after(seconds: number): number {
    const elapsed = this.elapsed + seconds;
    return elapsed >= this.passage.seconds ? 1 : ease(this.passage.curve, elapsed / this.passage.seconds);
  }
}

/** The whole turns, in degrees, that bring `yaw` nearest to `near`. */
export function turnsBetween(yaw: number, near: number): number {
  const apart = near - yaw || 0;
  return 360 * Math.round((apart - normalizeAxis(apart)) / 360);
}

/** A mode or a layer on its way into the view. */
export class Fade {
  readonly rise: Ramp;
  /** Whole turns added to its yaw. Chosen once, so that the short way cannot flip in mid-blend. */
  winding = NaN;

  /** `yaw` and `pitch` are the player's as it comes in. */
  constructor(
    readonly mode: RunningMode,
    passage: Passage,
    public yaw: number,
    public pitch: number,
  ) {
    this.rise = new Ramp(passage);
  }

  /** Moves `out` toward the mode's intent. `turn` is the yaw that has been asked of the look in this frame. */
  mixInto(out: Intent, weight: number, rising: boolean, context: ModeContext, turn = out.turnYaw): void {
    const { subject, aspect, settings } = context;
    const { intent } = this.mode;
    if (Number.isNaN(this.winding)) this.winding = turnsBetween(intent.yaw, out.yaw);
    if (weight === 1) {
      copyIntent(out, intent);
    } else {
      if (rising) this.closeIn(out, intent);
      const goesRound = this.mode.detaches || (out.tether < 1 && intent.tether === 1);
      ORBIT.between(out, intent, goesRound, subject.pivot, aspect, settings.ReducedMotion ? 0 : turn);
      blendIntent(out, intent, weight);
    }
    out.yaw += this.winding * weight;
    if (weight < 1) ORBIT.bend(out, weight, subject.pivot, aspect);
  }

  /** A narrower limit starts where the view is, and so takes the whole blend to bring it in. */
  private closeIn(out: Intent, to: Intent): void {
    if (to.yawMin > out.yawMin) out.yawMin = clamp(this.yaw, out.yawMin, to.yawMin);
    if (to.yawMax < out.yawMax) out.yawMax = clamp(this.yaw, to.yawMax, out.yawMax);
    if (to.pitchMin > out.pitchMin) out.pitchMin = clamp(this.pitch, out.pitchMin, to.pitchMin);
    if (to.pitchMax < out.pitchMax) out.pitchMax = clamp(this.pitch, to.pitchMax, out.pitchMax);
  }
}
