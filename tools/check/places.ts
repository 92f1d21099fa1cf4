import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Incident } from "../measure/Meter";
import { FAULT_NAMES } from "../measure/table";
import type { Scenario } from "../sim/Scenario";
import type { Leg } from "./tour/Tour";

/** One of the worst incidents of a tour. */
export interface Place extends Incident {
  /** When it happens in `scenario`. */
  replayTime: number;
  scenario: Scenario;
}

export const MOST_PLACES = 10;
/** Centimetres. Incidents of a kind that are nearer than this have one cause. */
const APART = 300;
/** Seconds that a scenario plays on after its incident. */
const AFTERMATH = 0.5;

/** The worst incidents of each kind, taken in turns so that a common kind does not crowd out a rare one. */
export function worstPlaces(incidents: Incident[], legs: Leg[]): Place[] {
  const kinds = Object.keys(FAULT_NAMES);
  const ranked = kinds.flatMap((kind) =>
    worstApart(incidents.filter((incident) => incident.kind === kind)).map((incident, rank) => ({ incident, rank })),
  );
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_PLACES)
    .map(({ incident }) => placeOf(incident, legs))
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}

function worstApart(incidents: Incident[]): Incident[] {
  const isNear = (a: Triple, b: Triple) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) < APART;
  const kept: Incident[] = [];
  for (const incident of incidents.sort((a, b) => (b.bend ?? b.duration) - (a.bend ?? a.duration))) {
    if (kept.length < MOST_PLACES && !kept.some((other) => isNear(other.character, incident.character))) {
      kept.push(incident);
    }
  }
  return kept;
}

function placeOf(incident: Incident, legs: Leg[]): Place {
  // A leg's last frame ends at the next one's start, give or take rounding.
  const { start, scenario } = legs.findLast((leg) => leg.start < incident.time - 1e-6)!;
  const replayTime = incident.time - start;
  const duration = Number((replayTime + incident.duration + AFTERMATH).toFixed(2));
  const name = `${FAULT_NAMES[incident.kind]} at ${replayTime.toFixed(2)} s`;
  const timeline = scenario.timeline.filter((event) => event.at < duration);
  return { ...incident, replayTime, scenario: { name, ...scenario, duration, timeline } };
}
