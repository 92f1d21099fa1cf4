import { Vec } from "../Math/Vec";
import { Probe, ROUNDING } from "./Probe";

/** A ray stops just short of a face. This many cm further on, it is clear of the face's other side. */
const THROUGH = 2.4;

/** Free ways, in cm, that the hollow of a prop or a pillar does not offer. */
const SKY = 10_000;
const ROOM = 700;

/** A surface is a ceiling if its normal points down by more than this. */
const CEILING = 0.3;

/** Sweeps: the way back, and through the solid, and one left for the caller. Before them, the place and the way there. */
const THROUGH_SWEEPS = 3;
const SWEEPS_NEEDED = 2 + THROUGH_SWEEPS;

/** Tells whether a place that the camera has not travelled to is outside every solid. */
export class OpenAir {
  private readonly entry = new Vec();
  private readonly exit = new Vec();
  private readonly far = new Vec();

  constructor(private readonly probe: Probe) {}

  /**
   * A sphere finds nothing in the hollow of a mesh. So among meshes, the way from a place known to be free
   * must also be clear, enter one solid and leave it again, or lead through a roof to the open sky.
   * When in doubt, the answer is no.
   */
  contains(place: Vec, knownFree: Vec): boolean {
    const { probe, entry, exit, far } = this;
    const { hit } = probe;
    if (probe.left < SWEEPS_NEEDED || probe.overlaps(place)) return false;
    if (!probe.sweep(knownFree, place, ROUNDING)) return true;
    if (hit.startedInside) {
      // The subject stands in a bush or the like. The place will do if nothing else is in the way.
      const cover = hit.blocker;
      return probe.left > 1 && probe.ray(place, knownFree) && hit.blocker === cover;
    }
    entry.copy(knownFree).lerp(place, hit.time).addScaled(hit.normal, -THROUGH);
    // A roof may be a single face, or have storeys over it. Under the open sky, neither matters.
    if (hit.normal.z < -CEILING && this.isClear(place, far.set(0, 0, SKY))) return true;
    if (probe.left < THROUGH_SWEEPS || !probe.ray(place, knownFree)) return false;
    exit.copy(place).lerp(knownFree, hit.time).addScaled(hit.normal, -THROUGH);
    // If both rays met the same face, the two points have passed each other.
    const metTwoFaces = entry.dot(hit.normal) < exit.dot(hit.normal) + THROUGH;
    if (probe.ray(entry, exit)) return false;
    // If what is in the way is filled and not hollow, the sphere's answer stands. A graze tells nothing.
    if (hit.startedInside) return hit.depth > THROUGH / 2;
    // Where meshes touch or overlap, the second face may lead into the next solid.
    if (!metTwoFaces) return false;
    far.set(place.x - knownFree.x, place.y - knownFree.y, 0).normalize();
    return this.isClear(place, far.scale(ROOM)) || this.isClear(place, far.set(0, 0, SKY));
  }

  private isClear(from: Vec, way: Vec): boolean {
    const { probe } = this;
    // Both ways, since a one-sided mesh lets a ray out of its hollow.
    return probe.left > 1 && way.length() > 0 && !probe.ray(from, way.add(from)) && !probe.ray(way, from);
  }
}
