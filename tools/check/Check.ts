import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Level } from "../host/Level";
import { reachOf } from "../measure/judge";
import { Meter, type Comparison } from "../measure/Meter";
import type { Sample } from "../sim/Sample";
import type { Walked } from "./baseline/read";
import { worstPlaces, type Place } from "./places";
import type { Limits } from "./thresholds";
import { inEffectAt, resultOf, type Tried } from "./trials/results";
import type { Attendance } from "./trials/Trials";
import { verdictsOf, type Verdict } from "./verdicts";

/** The play, thinned out for drawing. */
export interface Moment {
  time: number;
  character: Triple;
  jib: number;
  stock: number;
  /** The character starts afresh here. */
  cut: boolean;
}

/** What one run, a tour or a recording, came to. */
export interface Check {
  comparison: Comparison;
  stretches: Walked[];
  verdicts: Verdict[];
  tried: Tried[];
  passed: boolean;
  /** Each with the zones, rules and styles that it was under. */
  places: (Place & { under: string[] })[];
  /** Seconds. */
  duration: number;
  moments: Moment[];
}

const MOMENTS_A_SECOND = 30;
const MOST_MOMENTS = 36_000;

/** Takes in the frames of a run, and judges the camera by them. */
export class Examiner {
  private readonly meter: Meter;
  private readonly moments: Moment[] = [];
  private readonly interval: number;
  private last = { t: 0, dt: 0 };

  /** `seconds` is how long the run will be, if that is known. */
  constructor(level: Level, seconds = 0) {
    this.meter = new Meter(level);
    this.interval = Math.max(1 / MOMENTS_A_SECOND, seconds / MOST_MOMENTS);
  }

  add(sample: Sample): void {
    this.meter.add(sample);
    const { t: time, character, camera } = (this.last = sample.trace);
    if (!sample.teleported && time - (this.moments.at(-1)?.time ?? -Infinity) < this.interval * 0.99) return;
    const [jib, stock] = [reachOf(sample, camera), reachOf(sample, sample.stock.camera)];
    this.moments.push({ time, character, jib, stock, cut: sample.teleported || !this.moments.length });
  }

  judge(limits: Limits, attendance: Attendance[] = []): Check {
    const comparison = this.meter.result();
    const { frames, failures, incidents } = comparison;
    const { t: duration, dt } = this.last;
    const verdicts = verdictsOf(comparison, limits);
    const tried = attendance.map((each) => resultOf(each, incidents, dt, limits));
    // What is always on tells nothing of a place.
    const passing = attendance.filter(({ seconds }) => seconds < duration - 1);
    return {
      comparison,
      stretches: this.meter.stretches(),
      verdicts,
      tried,
      passed: frames > 0 && !failures.length && [...verdicts, ...tried].every(({ passed }) => passed),
      places: worstPlaces(incidents).map((place) => ({ ...place, under: inEffectAt(place, passing, dt) })),
      duration,
      moments: this.moments,
    };
  }
}
