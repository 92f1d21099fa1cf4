import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Course } from "./Course";
import { Path } from "./Path";
import { Probe } from "./Probe";

/** Seconds of the subject's course that are swept: about what ducking takes. */
const LOOK_AHEAD = 0.25;

/** Seconds for which the camera stays down after it has reached the lintel. */
const PASSING_TIME = 0.1;

/** Finds a lintel that the subject is about to back under. The forecasts pass below it, but a camera over the head would hang on it. */
export class Headroom {
  /** Seconds for which the camera must still duck. */
  duckTime = 0;
  private readonly from = new Vec();
  private readonly to = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly course: Readonly<Course>,
  ) {}

  /** It makes one sweep at most. */
  look({ subject, settings }: ArmRequest, path: Path): void {
    const { probe, from, to } = this;
    const { velocity, freeTime } = this.course;
    const seconds = Math.min(LOOK_AHEAD, freeTime);
    // A camera that follows the subject through a door is only held back by it, which lengthens the arm.
    if (seconds === 0 || velocity.dot(path.out) <= 0) return;
    subject.pointOnAxis(subject.halfHeight + settings.HeadClearance * subject.scale, from);
    to.copy(from).addScaled(velocity, seconds);
    if (probe.sweep(from, to, probe.radius) && !probe.hit.startedInside)
      this.duckTime = probe.hit.time * seconds + PASSING_TIME;
  }
}
