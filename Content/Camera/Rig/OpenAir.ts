import { Vec } from "../Math/Vec";
import { Probe } from "./Probe";

/** A ray stops just short of a face. This many cm further on, it is clear of the face's other side. */
const THROUGH = 2.4;

/** Tells whether a place that the camera has not travelled to is outside every solid. */
export class OpenAir {
  private readonly entry = new Vec();
  private readonly exit = new Vec();

  constructor(private readonly probe: Probe) {}

  /**
   * A sphere finds nothing in the hollow of a mesh. So the way from a place known to be free must
   * also be clear, or enter one solid and leave it again. When in doubt, the answer is no.
   */
  contains(place: Vec, knownFree: Vec): boolean {
    const { probe, entry, exit } = this;
    const { hit } = probe;
    if (probe.sphere(place, place)) return false;
    if (!probe.ray(knownFree, place)) return true;
    entry.copy(knownFree).lerp(place, hit.time).addScaled(hit.normal, -THROUGH);
    if (!probe.ray(place, knownFree)) return false;
    exit.copy(place).lerp(knownFree, hit.time).addScaled(hit.normal, -THROUGH);
    // If both rays met the same face, the two points have passed each other.
    return entry.dot(hit.normal) < exit.dot(hit.normal) + THROUGH && !probe.ray(entry, exit);
  }
}
