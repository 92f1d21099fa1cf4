import type { Triple } from "../../Content/Camera/Math/Vec";
import { FAULTS } from "../measure/faults";
import type { Incident } from "../measure/Meter";
import type { Mark } from "./Played";

/** Incidents that came together, told by one of them. */
export interface Place extends Incident {
  /** The other kinds of fault that came with it. */
  also: Incident["kind"][];
}

interface Told {
  event: Incident[];
  place: Place;
}

export const MOST_PLACES = 10;
/** Centimetres. Events of a kind that are nearer than this have one cause. */
const APART = 300;
/** Seconds. An incident that begins this soon after another is part of the same event, and a scenario plays on as long. */
export const AFTERMATH = 0.5;
const KINDS = Object.keys(FAULTS) as Incident["kind"][];

/**
 * The worst events of each kind, taken in turns so that a common kind does not crowd out a rare one. An event with
 * several kinds is told by the one that it ranks highest in, so a long fault is not lost behind a graver instant.
 */
export function worstPlaces(incidents: Incident[]): Place[] {
  const events = groupInTime(incidents);
  const ranked = KINDS.flatMap((kind) =>
    worstApart(events.flatMap((event) => toldBy(kind, event) ?? [])).map((told, rank) => ({ ...told, rank })),
  ).sort((a, b) => a.rank - b.rank);
  return ranked
    .filter(({ event }, i) => ranked.findIndex((other) => other.event === event) === i)
    .slice(0, MOST_PLACES)
    .map(({ place }) => place)
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || largestFirst(a, b));
}

export function markOf({ kind, time, duration }: Place): Mark {
  return { label: "place", title: FAULTS[kind].name, time, seconds: duration };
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

function toldBy(kind: Incident["kind"], event: Incident[]): Told | undefined {
  const [largest] = event.filter((incident) => incident.kind === kind).sort(largestFirst);
  const also = KINDS.filter((each) => each !== kind && event.some((incident) => incident.kind === each));
  return largest && { event, place: { ...largest, also } };
}

function largestFirst(a: Incident, b: Incident): number {
  return (b.bend ?? b.duration) - (a.bend ?? a.duration);
}

function worstApart(all: Told[]): Told[] {
  const isNear = (a: Triple, b: Triple) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) < APART;
  const kept: Told[] = [];
  for (const told of all.sort((a, b) => largestFirst(a.place, b.place))) {
    const isNew = !kept.some(({ place }) => isNear(place.character, told.place.character));
    if (kept.length < MOST_PLACES && isNew) kept.push(told);
  }
  return kept;
}
