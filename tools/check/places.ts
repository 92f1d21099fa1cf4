import type { Triple } from "../../Content/Camera/Math/Vec";
import { FAULTS } from "../measure/faults";
import type { Incident } from "../measure/Meter";
import type { Scenario } from "../sim/Scenario";
import type { Leg } from "./tour/Tour";

/** A moment of a tour, as a scenario that replays it exactly. */
export interface Excerpt {
  /** When it happens in `scenario`. */
  replayTime: number;
  scenario: Scenario;
}

/** Incidents that came together, told by the gravest of them. */
interface Event extends Incident {
  /** The other kinds of fault that came with it. */
  also: Incident["kind"][];
}

/** One of the worst events of a tour. */
export type Place = Event & Excerpt;

export const MOST_PLACES = 10;
/** Centimetres. Events of a kind that are nearer than this have one cause. */
const APART = 300;
/** Seconds. An incident that begins this soon after another is part of the same event, and a scenario plays on as long. */
const AFTERMATH = 0.5;
const KINDS = Object.keys(FAULTS) as Incident["kind"][];

/** The worst events of each kind, taken in turns so that a common kind does not crowd out a rare one. */
export function worstPlaces(incidents: Incident[], legs: Leg[]): Place[] {
  const events = groupInTime(incidents).map(eventOf);
  const ranked = KINDS.flatMap((kind) =>
    worstApart(events.filter((event) => event.kind === kind)).map((event, rank) => ({ event, rank })),
  );
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_PLACES)
    .map(({ event }) => ({ ...event, ...excerptOf(legs, FAULTS[event.kind].name, event.time, event.duration) }))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || largestFirst(a, b));
}

/** The playground finds the moment by the time at the end of the scenario's name. */
export function excerptOf(legs: Leg[], label: string, time: number, seconds: number): Excerpt {
  // A leg's last frame ends at the next one's start, give or take rounding.
  const { start, scenario } = legs.findLast((leg) => leg.start < time - 1e-6)!;
  const replayTime = time - start;
  const duration = Number((replayTime + seconds + AFTERMATH).toFixed(2));
  const timeline = scenario.timeline.filter((event) => event.at < duration);
  return { replayTime, scenario: { name: `${label} at ${replayTime.toFixed(2)} s`, ...scenario, duration, timeline } };
}

function groupInTime(incidents: Incident[]): Incident[][] {
  const groups: Incident[][] = [];
  let end = -Infinity;
  for (const incident of incidents) {
    if (incident.time > end + AFTERMATH) groups.push([]);
    groups.at(-1)!.push(incident);
    end = Math.max(end, incident.time + incident.duration);
  }
  return groups;
}

function eventOf(incidents: Incident[]): Event {
  const [kind, ...also] = KINDS.filter((each) => incidents.some((incident) => incident.kind === each));
  return { ...incidents.filter((incident) => incident.kind === kind).sort(largestFirst)[0], also };
}

function largestFirst(a: Incident, b: Incident): number {
  return (b.bend ?? b.duration) - (a.bend ?? a.duration);
}

function worstApart(events: Event[]): Event[] {
  const isNear = (a: Triple, b: Triple) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) < APART;
  const kept: Event[] = [];
  for (const event of events.sort(largestFirst)) {
    if (kept.length < MOST_PLACES && !kept.some((other) => isNear(other.character, event.character))) kept.push(event);
  }
  return kept;
}
