import { toTriple, Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";
import { ModeNotes } from "./ModeNotes";
import { Keyframe } from "./Recording";
import { RuleNotes } from "./RuleNotes";
import { StageCopy, Stages } from "./Stages";

/** A step that a recording can start at, with all that the rig had built up by its end. It is filled again and again. */
export class Start {
  step = 0;
  /** Where the tape had got to, and the real seconds that had been recorded. */
  position = -Infinity;
  seconds = 0;
  /** The rig's game time. */
  clock = 0;
  readonly rules = new RuleNotes();
  private readonly modes = new ModeNotes();
  private defaultModeTime = 0;
  private readonly origin = new Vec();
  private readonly values: StageCopy;

  constructor(private readonly stages: Stages) {
    this.values = stages.newCopy();
  }

  /** `origin` is where the world's origin lies in the level. */
  take(rig: Rig, origin: Vec): void {
    this.clock = rig.modes.clock;
    this.defaultModeTime = rig.modes.ranked[0].time;
    rig.space.pointToWorld(this.origin.set(0, 0, 0)).add(origin);
    this.rules.take(rig);
    this.modes.take(rig);
    this.stages.copyTo(this.values);
  }

  /** For a recording that starts at the step `first`. */
  keyframe(first: number): Keyframe {
    return {
      step: this.step - first,
      clock: this.clock,
      defaultModeTime: this.defaultModeTime,
      origin: toTriple(this.origin),
      modes: this.modes.all,
      stages: this.stages.named(this.values),
    };
  }
}
