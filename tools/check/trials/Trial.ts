import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import type { Condition } from "../../../Content/Camera/Settings/Rules";
import type { Run } from "../../sim/Run";
import type { Sample } from "../../sim/Sample";
import type { Scenario } from "../../sim/Scenario";
import type { Survey } from "../../survey/survey";
import type { Dice } from "../tour/Dice";
import { Navigator } from "../tour/Navigator";
import { Player } from "../tour/Player";
import type { Pilot, Step } from "../tour/Tour";
import { Acting } from "./Acting";
import type { Floor } from "./floors";

/** What brings a camera into effect. */
export interface Way {
  floor: Floor;
  conditions?: readonly Condition[];
  /** What the game's code would push. */
  push?: { as: "mode" | "layer"; name: string };
  /** Seconds that it takes to come in, to play itself out, and to leave. */
  delay?: number;
  length?: number;
  hold?: number;
}

/** Seconds: before the camera is asked for, in it at the least, and after it was let go. */
const BEFORE = 1;
const STAY = 6;
const AFTER = 1.5;
/** A leg has a minute, so longer waits are cut short. */
const LONGEST_STAY = 50;
const LONGEST_HOLD = 5;

/** A short walk like the tour's, which takes the camera into one zone, rule or style, and out again. */
export class Trial implements Pilot {
  readonly character: Scenario["character"];
  private readonly player: Player;
  private readonly acting: Acting;
  private readonly end: number;
  private stage: "before" | "during" | "after" = "before";

  constructor(
    private readonly way: Way,
    survey: Survey,
    settings: Scenario["settings"],
    dice: Dice,
  ) {
    const { floor, conditions = [], delay = 0, length = 0 } = way;
    const start = dice.pick(floor.entrances);
    const spots = [start, ...floor.spots];
    this.character = { location: start.feet.toArray(), yaw: Math.round(dice.between(-180, 180)) };
    this.player = new Player(new Navigator({ ...survey, spots }, dice), dice, resolveSettings(settings));
    this.acting = new Acting(conditions);
    this.end = Math.min(LONGEST_STAY, Math.max(BEFORE, this.acting.earliest) + delay + Math.max(STAY, length));
  }

  /** The conditions are being acted out. */
  get isUnderWay(): boolean {
    return this.stage === "during";
  }

  isDone({ trace }: Sample): boolean {
    return trace.t >= this.end + Math.min(LONGEST_HOLD, this.way.hold ?? 0) + AFTER;
  }

  decide(sample: Sample, run: Run, seconds: number): Step {
    const { acting, stage } = this;
    const { push } = this.way;
    // A character that has nowhere to go stays where it is: a fresh start would end the camera on trial.
    const walk = this.player.decide(sample, run.moveYaw, seconds) ?? { for: seconds };
    if (stage === "before" && run.time >= BEFORE) {
      this.stage = "during";
      return { ...acting.during(walk, run), ...acting.begin(sample), ...(push && { [push.as]: push.name }) };
    }
    if (stage === "during" && run.time >= this.end) {
      this.stage = "after";
      return { ...walk, ...acting.end(), ...(push && (push.as === "mode" ? { mode: null } : { release: push.name })) };
    }
    return stage === "during" ? acting.during(walk, run) : walk;
  }
}
