import { Vec } from "../Math/Vec";

export interface Fence {
  /** Moves `place` to the nearest one inside. */
  bringIn(place: Vec): Vec;
}

/** What the camera is kept inside, each with its weight in the blend. Entries past `count` are stale. */
export class Fences {
  count = 0;
  readonly all: Fence[] = [];
  readonly weights: number[] = [];

  add(fence: Fence, weight: number): void {
    const { all, weights } = this;
    let index = 0;
    while (index < this.count && all[index] !== fence) index++;
    if (index === this.count) weights[this.count++] = 0;
    all[index] = fence;
    weights[index] += weight;
  }

  copy(from: Fences): void {
    this.count = 0;
    for (let i = 0; i < from.count; i++) this.add(from.all[i], from.weights[i]);
  }

  blend(to: Fences, weight: number): void {
    for (let i = 0; i < this.count; i++) this.weights[i] *= 1 - weight;
    for (let i = 0; i < to.count; i++) this.add(to.all[i], to.weights[i] * weight);
  }
}
