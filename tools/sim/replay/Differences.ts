import type { View } from "../../../Content/Camera/Core/View";
import { normalizeAxis } from "../../../Content/Camera/Math/Scalar";
import { toTriple, Triple, Vec } from "../../../Content/Camera/Math/Vec";
import { valuesOf } from "../../../Content/Camera/Record/Clip";
import { type Recording, SETTLING } from "../../../Content/Camera/Record/Recording";
import type { Step } from "./Step";

/** Less than this, in cm and in degrees, is the same view. */
const SAME_PLACE = 2;
const SAME_ANGLE = 0.5;

/** Seconds of agreement that end a difference. */
const GAP = 0.5;

/** A stretch of time in which the replay is not what was recorded. */
export interface Difference {
  from: number;
  to: number;
  /** Where the subject was as it began. */
  place: Triple;
  /** At most. The degrees are those of the view's direction, roll or width. */
  cm: number;
  degrees: number;
}

/** The seconds that a replay is still given from 0 s on. There are none after a lead-in. */
export function settlingTime({ midGame, leadIn = 0, tracks }: Recording): number {
  const unseen = valuesOf(tracks["frame.realDelta"]).slice(0, leadIn + 1);
  return midGame ? unseen.reduce((left, dt) => Math.max(0, left - dt), SETTLING) : 0;
}

/** How far a rig's view is from the one that the recorded rig gave. */
export function apart(view: Readonly<View>, { shown, added }: Step): { cm: number; degrees: number } {
  const angles = (["pitch", "yaw", "roll", "fov"] as const).map((name) => view[name] - shown[name] + added[name]);
  return {
    cm: new Vec().copy(shown.position).subtract(added.position).distanceTo(view.position),
    degrees: Math.max(...angles.map((angle) => Math.abs(normalizeAxis(angle)))),
  };
}

export class Differences {
  readonly all: Difference[] = [];
  private seconds = 0;

  /** Nothing counts before the time `from`. */
  constructor(readonly from: number) {}

  add(time: number, dt: number, view: Readonly<View>, step: Step): void {
    const { cm, degrees } = apart(view, step);
    if (time < this.from || !(cm > SAME_PLACE || degrees > SAME_ANGLE)) return;
    this.seconds += dt;
    const last = this.all.at(-1);
    if (!last || time - dt - last.to > GAP)
      this.all.push({ from: time, to: time, place: toTriple(step.frame.location), cm, degrees });
    else Object.assign(last, { to: time, cm: Math.max(cm, last.cm), degrees: Math.max(degrees, last.degrees) });
  }

  describe(): string[] {
    if (!this.all.length) return [];
    const [{ from, place }] = this.all;
    const most = (name: "cm" | "degrees") => this.all.reduce((size, each) => Math.max(size, each[name]), 0);
    return [
      `The replay differs from what was recorded from ${from.toFixed(2)} s on, with the subject at ` +
        `[${place.map(Math.round).join(", ")}]: for ${this.seconds.toFixed(2)} s in all, by up to ` +
        `${most("cm").toFixed(0)} cm and ${most("degrees").toFixed(1)}°. With the recorded settings, ` +
        "the cause is a mode that is not loaded, another release of Jib, or collision that the file lacks.",
    ];
  }
}
