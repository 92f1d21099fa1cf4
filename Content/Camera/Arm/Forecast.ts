import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Subject } from "../Core/Subject";
import { Correction } from "./Correction";
import { Path } from "./Path";
import { Probe } from "./Probe";

/** A surface whose normal points up by more than this is a floor. */
export const FLOOR = Math.SQRT1_2;

/** The room that a sweep finds when it starts in a solid, and so tells nothing. */
export const BURIED = -1;

/** The arm as it is about to be, and what a sweep along it has found. */
export class Forecast {
  readonly path: Path;
  /** Where the latest sweep was stopped, and by what surface. */
  readonly stop = new Vec();
  readonly normal = new Vec();
  private readonly end = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly correction: Readonly<Correction>,
  ) {
    this.path = new Path(subject, correction, probe);
  }

  /** The share of the path that is free, with its end moved by `right` and `up` cm, or BURIED. */
  room(right: number, up: number): number {
    const { probe, subject, path, stop } = this;
    const { hit } = probe;
    const { length } = path;
    // A path that goes under the feet is bent. It is followed to the floor, and on only as the camera goes there.
    const floor = path.shareAtHeight(-subject.halfHeight);
    const furthest = floor === 1 ? 1 : clamp(this.correction.share + probe.diameter / length, floor, 1);
    const end = furthest === 1 && right === 0 && up === 0 ? path.end : path.pointAt(furthest, right, up, this.end);
    if (!probe.sweep(path.eye, end, probe.feeler)) return 1;
    if (hit.startedInside) return BURIED;
    stop.copy(path.eye).lerp(end, hit.time);
    this.normal.copy(hit.normal);
    const room = path.shareAt(stop) - Math.max(0, probe.radius - probe.feeler) / length;
    const most = hit.normal.z < FLOOR ? path.shareBefore(stop) : 1;
    // The capsule itself is free, so there is always that much room.
    return Math.min(most, clamp(room, Math.max(0, subject.radius - probe.feeler) / length, 1 - 1e-6));
  }
}
