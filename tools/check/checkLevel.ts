import type { Triple } from "../../Content/Camera/Math/Vec";
import { Level } from "../host/Level";
import type { Scripts } from "../host/Scripts";
import { reachOf } from "../measure/judge";
import { Meter, type Comparison, type Stretch } from "../measure/Meter";
import { Run } from "../sim/Run";
import type { Sample } from "../sim/Sample";
import { worstPlaces, type Place } from "./places";
import type { Subject } from "./subject";
import type { Spot } from "../survey/Spot";
import type { Limits } from "./thresholds";
import { Tour, type Leg, type TourPlan } from "./tour/Tour";
import { verdictsOf, type Verdict } from "./verdicts";
import { warningsOf } from "./warnings";

/** The tour, thinned out for drawing. */
export interface Moment {
  time: number;
  character: Triple;
  jib: number;
  stock: number;
  /** A new leg starts here. */
  cut: boolean;
}

export interface Check {
  comparison: Comparison;
  stretches: Stretch[];
  verdicts: Verdict[];
  passed: boolean;
  places: Place[];
  legs: Leg[];
  /** Seconds. */
  duration: number;
  respawns: number;
  covered: ReadonlySet<Spot>;
  moments: Moment[];
  warnings: string[];
  /** Plays a place again, to its very frames. */
  replay(place: Place): Iterable<Sample>;
}

const MOMENTS_A_SECOND = 30;
const MOST_MOMENTS = 36_000;

/** Tours a level and judges the camera. `onProgress` gets a share from 0 to 1. */
export async function checkLevel(
  { mesh, survey }: Subject,
  plan: TourPlan,
  scripts: Scripts,
  limits: Limits,
  onProgress: (share: number) => void = () => {},
): Promise<Check> {
  const level = Level.of(plan.base.level, mesh);
  const tour = new Tour(plan, survey, level, scripts);
  const meter = new Meter(level);
  const moments: Moment[] = [];
  const interval = Math.max(1 / MOMENTS_A_SECOND, (plan.duration ?? 0) / MOST_MOMENTS);
  for (const sample of tour.play()) {
    meter.add(sample);
    const { t: time, character, camera } = sample.trace;
    if (!sample.teleported && time - moments.at(-1)!.time < interval * 0.99) continue;
    const [jib, stock] = [reachOf(sample, camera), reachOf(sample, sample.stock.camera)];
    moments.push({ time, character, jib, stock, cut: sample.teleported });
    onProgress(tour.progress);
  }

  const comparison = meter.result();
  const verdicts = verdictsOf(comparison, limits);
  return {
    comparison,
    stretches: meter.stretches(),
    verdicts,
    passed: comparison.frames > 0 && !comparison.failures.length && verdicts.every((verdict) => verdict.passed),
    places: worstPlaces(comparison.incidents, tour.legs),
    legs: tour.legs,
    duration: tour.time,
    respawns: tour.respawns,
    covered: tour.guide.coverage.covered,
    moments,
    replay: (place) => new Run(place.scenario, level, scripts).play(),
    warnings: [...warningsOf(comparison, tour.time, mesh, "--ignore"), ...tour.warnings],
  };
}
