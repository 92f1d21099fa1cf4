import { FAULTS } from "../../../measure/faults";
import type { Incident } from "../../../measure/Meter";

/** Seconds. A fault that comes this much sooner or later under other settings is still the same one. */
const SLACK = 0.5;

/** `gone` is true of one that the view as it was has, and the present one does not. */
export type Marked = Incident & { gone: boolean };

export function describeIncident({ kind, time }: Incident): string {
  return `${FAULTS[kind].name} at ${time.toFixed(2)} s`;
}

/** Those of the present view, and those that are gone, in order of time. */
export function marked(now: readonly Incident[], before: readonly Incident[]): Marked[] {
  const isSame = (a: Incident, b: Incident) =>
    a.kind === b.kind && a.time < b.time + b.duration + SLACK && b.time < a.time + a.duration + SLACK;
  const gone = before.filter((old) => !now.some((each) => isSame(old, each)));
  return [...now.map((each) => ({ ...each, gone: false })), ...gone.map((each) => ({ ...each, gone: true }))].sort(
    (a, b) => a.time - b.time,
  );
}

export function worstFirst(a: Incident, b: Incident): number {
  const kinds = Object.keys(FAULTS);
  return kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || (b.bend ?? b.duration) - (a.bend ?? a.duration);
}
