import { Level } from "../host/Level";
import type { Scripts } from "../host/Scripts";
import { Run } from "../sim/Run";
import { squareMetres } from "../survey/survey";
import { Examiner } from "./Check";
import { markOf } from "./places";
import type { Played } from "./Played";
import { excerptOf, replaceLatest, tourKeeper, type Shelf } from "./savePlaces";
import type { Subject } from "./subject";
import type { Limits } from "./thresholds";
import { legAt, Tour, type TourPlan } from "./tour/Tour";
import { Trials } from "./trials/Trials";
import { warningsOf } from "./warnings";

/** How a level was read and walked. */
export type TourFacts = ReturnType<typeof factsOf>;

/** Tours a level, judges the camera, and saves the worst places as the latest. `onProgress` gets a share from 0 to 1. */
export function checkLevel(
  subject: Subject,
  plan: TourPlan,
  scripts: Scripts,
  limits: Limits,
  shelf: Shelf,
  onProgress: (share: number) => void = () => {},
): Played {
  const { mesh, survey, drawn } = subject;
  const { settings = {}, fps, aspect } = plan.base;
  const zones = subject.level.zones ?? [];
  const level = Level.of(plan.base.level, mesh);
  const tour = new Tour(plan, survey, level, scripts);
  const trials = new Trials(tour, plan, survey, zones);
  const examiner = new Examiner(level, plan.duration);
  for (const sample of trials.play()) {
    examiner.add(sample);
    onProgress(tour.progress);
  }

  const { legs } = tour;
  const check = { ...examiner.judge(limits, trials.attendance), duration: tour.time };
  for (const stretch of check.stretches) stretch.trial = legAt(legs, stretch.time).trial;
  replaceLatest(legs, check.places.map(markOf), shelf);
  return {
    level: subject.name,
    facts: factsOf(subject, plan, tour),
    settings,
    fps,
    aspect,
    check,
    warnings: [...warningsOf(check.comparison, tour.time, mesh, "--ignore"), ...tour.warnings],
    drawn: [drawn],
    zones,
    floor: { survey, covered: tour.guide.coverage.covered },
    keep: tourKeeper(legs, shelf),
    replay: (place) => new Run(excerptOf(legs, markOf(place)).scenario, level, scripts).play(),
  };
}

function factsOf({ level, mesh, survey, assumed }: Subject, { walk = "tour", seed }: TourPlan, tour: Tour) {
  const { spawn, spots, spacing, partial } = survey;
  const { scale, up, sides } = level.mesh ?? {};
  return {
    scale,
    up,
    sides,
    spawn,
    assumed,
    triangles: mesh && mesh.indices.length / 3,
    walkableArea: squareMetres(spots.length, spacing),
    partialSurvey: partial,
    coverage: tour.guide.coverage.covered.size / spots.length,
    walk,
    seed,
    respawns: tour.respawns,
    trialSeconds: tour.time - (tour.legs.find((leg) => leg.trial)?.start ?? tour.time),
  };
}
