import { createHash } from "node:crypto";
import { resolveSettings } from "../../../Content/Camera/Settings/ResolveSettings";
import type { Sample } from "../../sim/Sample";
import type { Zone } from "../../sim/Scenario";
import type { Survey } from "../../survey/survey";
import { Dice } from "../tour/Dice";
import type { Tour, TourPlan } from "../tour/Tour";
import { candidatesOf, type Candidate } from "./candidates";
import { Trial } from "./Trial";

/** When a zone, a rule or a style was in effect, on the tour's clock. */
export interface Attendance {
  name: string;
  spans: [from: number, to: number][];
  seconds: number;
  /** Why it never was. */
  unreached?: string;
}

/** Seconds in effect, below which the tour has only brushed a camera, and it gets a trial. */
const ENOUGH = 3;
/** A walk may go wrong by chance, so a trial that falls short is made again. */
const ATTEMPTS = 3;

/** Plays a tour, and then a trial of each zone, rule and style that it did not take in. */
export class Trials {
  private readonly records: Map<Candidate, Attendance>;

  constructor(
    private readonly tour: Tour,
    private readonly plan: TourPlan,
    private readonly survey: Survey,
    zones: readonly Zone[],
  ) {
    const candidates = candidatesOf(resolveSettings(plan.base.settings), zones, survey);
    this.records = new Map(candidates.map((each) => [each, { name: each.name, spans: [], seconds: 0 }]));
  }

  get attendance(): Attendance[] {
    return [...this.records.values()];
  }

  *play(): Generator<Sample> {
    const { tour, plan, records } = this;
    for (const sample of tour.play()) yield this.note(sample);
    for (const [candidate, record] of records) {
      // What is always on needs no trial, however short the tour.
      if (record.seconds >= Math.min(ENOUGH, 0.9 * tour.time)) continue;
      const way = candidate.way([...records.keys()].filter((each) => records.get(each)!.seconds));
      // Each has dice of its own, so that its walk stays the same when others come or go.
      const dice = new Dice(createHash("sha256").update(`${plan.seed} ${candidate.name}`).digest().readUInt32LE());
      for (let attempt = 0; typeof way !== "string" && attempt < ATTEMPTS && record.seconds < ENOUGH; attempt++) {
        const trial = new Trial(way, this.survey, plan.base.settings, dice);
        for (const sample of tour.playLeg(trial.character, trial, candidate.name))
          yield this.note(sample, trial.isUnderWay ? candidate : undefined);
      }
      if (!record.seconds) record.unreached = typeof way === "string" ? way : candidate.whyNot();
    }
    // A later trial may have got to it after all.
    for (const record of records.values()) if (record.seconds) delete record.unreached;
  }

  private note(sample: Sample, onTrial?: Candidate): Sample {
    if (!this.records.size) return sample;
    const { t, dt, mode } = sample.trace;
    const { modes, rules } = this.tour.run.rig;
    const layers = modes.layers.filter(({ weight }) => weight > 0).map(({ name }) => name);
    const standing = { mode, layers, rules: rules.states, subject: sample.subject };
    for (const [candidate, record] of this.records) {
      if (!candidate.isInEffect(standing, candidate === onTrial)) continue;
      const last = record.spans.at(-1);
      if (last && last[1] > t - 1.5 * dt) last[1] = t;
      else record.spans.push([t - dt, t]);
      record.seconds += dt;
    }
    return sample;
  }
}
