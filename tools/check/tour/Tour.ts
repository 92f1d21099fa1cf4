import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import { CHARACTER } from "../../host/CharacterSize";
import type { Level } from "../../host/Level";
import type { Scripts } from "../../host/Scripts";
import { Run } from "../../sim/Run";
import type { Sample } from "../../sim/Sample";
import type { Scenario, TimelineEvent } from "../../sim/Scenario";
import { squareMetres, type Survey } from "../../survey/survey";
import { Dice } from "./Dice";
import { Navigator, type Guide } from "./Navigator";
import { feetOf, Player } from "./Player";
import { Wanderer } from "./Wanderer";

export interface TourPlan {
  /** What every leg shares. */
  base: Pick<Scenario, "level" | "settings" | "aspect"> & { fps: number };
  seed: number;
  /** Seconds. Without it, the tour goes on until it has covered the level. */
  duration?: number;
  /** A random walk starts each leg at a spawn, and does not try to cover the level. */
  walk?: "tour" | "random";
  /** Runs Lyra's rule as well. */
  lyra?: boolean;
}

/** A part of the tour that was played from a fresh start, so that its scenario replays it exactly. */
export interface Leg {
  /** The tour's time when it began. */
  start: number;
  /** The zone, rule or style that it was added for, after the tour proper. */
  trial?: string;
  scenario: Scenario & { timeline: TimelineEvent[] };
}

/** A leg's last frame ends at the next one's start, give or take rounding. */
export function legAt(legs: Leg[], time: number): Leg {
  return legs.findLast((leg) => leg.start < time - 1e-6)!;
}

export type Step = Omit<TimelineEvent, "at">;

/** Plays one leg. */
export interface Pilot {
  /** The input for the next `seconds`, or undefined when the character must respawn. */
  decide(sample: Sample, run: Run, seconds: number): Step | undefined;
  isDone(sample: Sample): boolean;
}

/** Seconds. */
const SHORTEST_TOUR = 120;
const LONGEST_TOUR = 600;
const LEG = 20;
const REACTION = 1 / 15;
const LONGEST_FALL = 3;

const ENOUGH_COVERAGE = 0.97;
/** Square metres. One walk cannot cover more, so each leg starts somewhere new. */
const WALKABLE_IN_ONE_TOUR = 8000;

/** A seeded walk over a level, which reacts to where the character really gets to. */
export class Tour {
  readonly legs: Leg[] = [];
  readonly warnings = new Set<string>();
  readonly guide: Guide;
  respawns = 0;
  /** That of the leg being played. */
  run!: Run;
  private readonly dice: Dice;
  private frames = 0;

  constructor(
    private readonly plan: TourPlan,
    private readonly survey: Survey,
    private readonly level: Level,
    private readonly scripts: Scripts,
  ) {
    this.dice = new Dice(plan.seed);
    this.guide = new (plan.walk === "random" ? Wanderer : Navigator)(survey, this.dice);
  }

  get time(): number {
    return this.frames / this.plan.base.fps;
  }

  /** From 0 to 1. */
  get progress(): number {
    const { walk, duration = walk === "random" ? SHORTEST_TOUR : undefined } = this.plan;
    if (duration) return Math.min(1, this.time / duration);
    const covered = Math.min(this.time / SHORTEST_TOUR, this.guide.coverage.share / ENOUGH_COVERAGE);
    return Math.min(1, Math.max(covered, this.time / LONGEST_TOUR));
  }

  /** The frames of all legs, on one clock. The first of each leg is marked as a teleport. */
  *play(): Generator<Sample> {
    const { spots, spacing } = this.survey;
    const scatters = this.plan.walk === "random" || squareMetres(spots.length, spacing) > WALKABLE_IN_ONE_TOUR;
    let character: Scenario["character"] = { location: this.survey.spawn, yaw: 0 };
    while (this.progress < 1) {
      const last: Sample | undefined = yield* this.playLeg(character, this.tourist());
      if (!last) this.respawns++;
      character =
        last && !scatters
          ? { location: feetOf(last).toArray(), yaw: last.wanted.yaw % 360 }
          : { location: this.guide.respawn().toArray(), yaw: Math.round(this.dice.between(-180, 180)) };
    }
  }

  /** Plays on from a fresh start. Returns the last frame, or nothing if the character fell or got stuck. */
  *playLeg(character: Scenario["character"], pilot: Pilot, trial?: string): Generator<Sample, Sample | undefined> {
    const { base } = this.plan;
    const scenario = { version: 2 as const, ...base, character, duration: 3 * LEG };
    const leg: Leg = { start: this.time, trial, scenario: { ...scenario, timeline: [] } };
    this.legs.push(leg);
    const run = (this.run = new Run(scenario, this.level, this.scripts));
    run.withLyra = !!this.plan.lyra;
    const framesToReact = Math.max(1, Math.round(REACTION * base.fps));
    let frame = 0;
    let lastHeldUp = 0;
    for (const sample of run.play()) {
      const { t } = sample.trace;
      this.frames++;
      for (const warning of run.warnings.splice(0)) this.warnings.add(warning);
      yield { ...sample, trace: { ...sample.trace, t: leg.start + t }, teleported: frame === 0 };

      if (!sample.subject.falling) lastHeldUp = t;
      if (pilot.isDone(sample)) return sample;
      if (t - lastHeldUp > LONGEST_FALL) return undefined;
      if (frame++ % framesToReact) continue;
      const step = pilot.decide(sample, run, framesToReact / base.fps);
      if (!step) return undefined;
      leg.scenario.timeline.push({ at: run.time, ...step });
      run.add({ at: run.time, ...step });
    }
    return undefined;
  }

  private tourist(): Pilot {
    const player = new Player(this.guide, this.dice, resolveSettings(this.plan.base.settings));
    return {
      decide: (sample, run, seconds) => player.decide(sample, run.moveYaw, seconds),
      isDone: ({ grounded, trace }) => {
        const canResume = grounded && trace.halfHeight === CHARACTER.halfHeight;
        return this.progress === 1 || (trace.t >= LEG && canResume);
      },
    };
  }
}
