import type { Measure } from "../../measure/measures";
import type { Incident } from "../../measure/Meter";
import type { Limits } from "../thresholds";
import type { Attendance } from "./Trials";

/** How one zone, rule or style did. */
export interface Tried {
  name: string;
  /** In effect. */
  seconds: number;
  /** Why it never was. */
  unreached?: string;
  /** The percentage of that time with each fault that it had. */
  faults: { measure: Measure; percent: number; passed: boolean }[];
  passed: boolean;
}

/** The faults that last, each with its measure and its limit in percent. */
const LASTING = [
  ["clip", "clips", undefined],
  ["blind", "blind", "maxBlind"],
  ["hidden", "hidden", "maxHidden"],
  ["offScreen", "offScreen", "maxOffScreen"],
  ["inCharacter", "inCharacter", "maxInCharacter"],
  ["astray", "astray", "maxAstray"],
] as const;

/**
 * A camera that is broken for all of its few seconds would be lost among a long tour's frames, so each is also judged
 * alone. So short a time may hold one incident by chance, and so only a fault for this percentage of it fails.
 */
export const BROKEN = 25;
/** Seconds. A shorter time is judged as if it were this long. */
const LEAST_TIME = 3;

export function resultOf(
  { spans, ...attendance }: Attendance,
  incidents: Incident[],
  dt: number,
  limits: Limits,
): Tried {
  const { seconds } = attendance;
  const faults = LASTING.flatMap(([kind, measure, flag]) => {
    const time = incidents
      .filter((incident) => incident.kind === kind)
      .reduce((sum, incident) => sum + overlap(spans, incident, dt), 0);
    const limit = flag ? Math.max(BROKEN, limits[flag]) : Infinity;
    const passed = (100 * time) / Math.max(seconds, LEAST_TIME) <= limit + 1e-6;
    return time > dt / 2 ? [{ measure, percent: (100 * time) / seconds, passed }] : [];
  });
  return { ...attendance, faults, passed: faults.every(({ passed }) => passed) };
}

/** The names of what was in effect for some of an incident. */
export function inEffectAt(incident: Incident, attendance: Attendance[], dt: number): string[] {
  return attendance.filter(({ spans }) => overlap(spans, incident, dt) > dt / 2).map(({ name }) => name);
}

/** An incident's time is the end of its first frame. */
function overlap(spans: Attendance["spans"], { time, duration }: Incident, dt: number): number {
  const [start, end] = [time - dt, time - dt + duration];
  return spans.reduce((sum, [from, to]) => sum + Math.max(0, Math.min(to, end) - Math.max(from, start)), 0);
}
