import { clamp, lerp, smoothStep } from "./Scalar";
import { Triple, Vec } from "./Vec";

const SAMPLES_PER_SPAN = 24;

/** The point at `t` from `b` to `c`. Tangents are in proportion to the span, so a short one makes no loop. */
function curveBetween(a: Vec, b: Vec, c: Vec, d: Vec, t: number): Vec {
  const span = b.distanceTo(c);
  if (span === 0) return b;
  const leave = ((t * (1 - t) * (1 - t)) / (a.distanceTo(b) + span)) * span;
  const arrive = ((t * t * (t - 1)) / (span + c.distanceTo(d))) * span;
  const point = new Vec().copy(b).lerp(c, smoothStep(t));
  return point.addScaled(c, leave).addScaled(a, -leave).addScaled(d, arrive).addScaled(b, -arrive);
}

/** A smooth curve through one or more points, addressed by distance along it. */
export class Spline {
  readonly length: number;
  private readonly samples: Vec[] = [];
  private readonly distances = [0];
  private readonly scratch = new Vec();

  constructor(points: readonly Triple[]) {
    const at = (index: number): Vec => new Vec(...points[clamp(index, 0, points.length - 1)]);
    for (let i = 0; i <= Math.max(1, (points.length - 1) * SAMPLES_PER_SPAN); i++) {
      const span = Math.floor(i / SAMPLES_PER_SPAN);
      const t = i / SAMPLES_PER_SPAN - span;
      this.samples.push(curveBetween(at(span - 1), at(span), at(span + 1), at(span + 2), t));
      if (i > 0) this.distances.push(this.distances[i - 1] + this.samples[i].distanceTo(this.samples[i - 1]));
    }
    this.length = this.distances[this.distances.length - 1];
  }

  pointAt(distance: number, out: Vec): Vec {
    const { samples, distances } = this;
    let low = 0;
    let high = samples.length - 1;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distances[middle] <= distance) low = middle;
      else high = middle;
    }
    const fraction = (distance - distances[low]) / (distances[high] - distances[low] || 1);
    return out.copy(samples[low]).lerp(samples[high], clamp(fraction, 0, 1));
  }

  /** The distance along the curve at which it comes nearest to `point`. */
  nearest(point: Vec): number {
    const { samples, distances } = this;
    let bestGap = Infinity;
    let best = 0;
    for (let i = 1; i < samples.length; i++) {
      const fraction = clamp(point.fractionAlong(samples[i - 1], samples[i]), 0, 1);
      const gap = point.distanceTo(this.scratch.copy(samples[i - 1]).lerp(samples[i], fraction));
      if (gap >= bestGap) continue;
      bestGap = gap;
      best = lerp(distances[i - 1], distances[i], fraction);
    }
    return best;
  }
}
