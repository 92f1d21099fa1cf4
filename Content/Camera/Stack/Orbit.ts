import { Intent } from "../Core/Intent";
import { Axes } from "../Math/Axes";
import { halfHeightAt, REFERENCE_ASPECT } from "../Math/Lens";
import { lerp, mapRange, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** How far from the middle of the picture, where 1 is its edge, a straight blend may take the subject. */
const COMFORTABLE = 0.9;

/** A camera that has the subject this far out has lost it, or is looking at something else. */
const ELSEWHERE = 1.2;

/** The straight way is tried at this many places. */
const TRIALS = 7;

/**
 * A straight blend to a camera in front flies past the subject, and loses it. Blending where the subject is in the
 * picture cannot, and takes the camera round it. This bends the way by as much as that needs.
 */
export class Orbit {
  private readonly axes = new Axes();
  /** The subject as each end sees it: forward, right and up. */
  private readonly from = new Vec();
  private readonly to = new Vec();
  private readonly straight = new Vec();
  private readonly scratch = new Vec();

  /** What to add to the pivot of the mix of `a` and `b`. `winding` is added to `b`'s yaw. */
  detour(a: Intent, b: Intent, winding: number, weight: number, subject: Vec, out: Vec): Vec {
    const fov = Math.min(a.fov, b.fov);
    const atEnds = Math.max(
      offCentre(this.seen(a, b, winding, 0, subject, this.from), a.fov),
      offCentre(this.seen(a, b, winding, 1, subject, this.to), b.fov),
    );
    let worst = 0;
    for (let i = 1; i <= TRIALS; i++)
      worst = Math.max(worst, offCentre(this.seen(a, b, winding, i / (TRIALS + 1), subject, this.straight), fov));
    const share =
      smoothStep(mapRange(worst, COMFORTABLE, ELSEWHERE, 0, 1)) * smoothStep(mapRange(atEnds, 1, ELSEWHERE, 1, 0));
    const gap = this.seen(a, b, winding, weight, subject, this.straight).subtract(this.from.lerp(this.to, weight));
    return this.axes.offset(out.set(0, 0, 0), gap).scale(share);
  }

  /** Where the straight blend has the subject, in camera space. It leaves `axes` at that blend's rotation. */
  private seen(a: Intent, b: Intent, winding: number, weight: number, subject: Vec, out: Vec): Vec {
    const { front, right, up } = this.axes.set(lerp(a.yaw, b.yaw + winding, weight), lerp(a.pitch, b.pitch, weight));
    const way = this.scratch.copy(a.pivot).lerp(b.pivot, weight).scale(-1).add(subject);
    out.set(way.dot(front) + lerp(a.armLength, b.armLength, weight), way.dot(right), way.dot(up));
    return out.subtract(this.scratch.copy(a.socket).lerp(b.socket, weight));
  }
}

function offCentre(point: Vec, fov: number): number {
  const height = halfHeightAt(fov) * point.x;
  return height > 1 ? Math.max(Math.abs(point.y) / REFERENCE_ASPECT, Math.abs(point.z)) / height : Infinity;
}
