import type { Key, Track } from "./Collision";
import { RigidTransform } from "../Math/RigidTransform";

/** A key is left out if its neighbours put the solid within this many cm of it, as far out as the lever. */
const TOLERANCE = 0.002;
const LEVER = 500;

function placementOf([, x, y, z, pitch, yaw, roll]: Key): RigidTransform {
  return RigidTransform.of([x, y, z], [pitch, yaw, roll]);
}

/** Plays a track. */
export class Motion {
  private readonly placements: RigidTransform[];
  /** All the queries of a frame name one time. */
  private last?: { time: number; placement: RigidTransform };

  constructor(private readonly track: Track) {
    this.placements = track.keys.map(placementOf);
  }

  isThere(time: number): boolean {
    const { since = -Infinity, until = Infinity } = this.track;
    return since <= time && time < until;
  }

  /** Change nothing in the result. */
  at(time: number): RigidTransform {
    if (this.last?.time !== time) this.last = { time, placement: this.find(time) };
    return this.last.placement;
  }

  private find(time: number): RigidTransform {
    const { placements } = this;
    const { keys } = this.track;
    let [from, to] = [0, keys.length - 1];
    if (time >= keys[to][0]) return placements[to];
    if (time <= keys[from][0]) return placements[from];
    while (to - from > 1) {
      const middle = (from + to) >> 1;
      if (keys[middle][0] <= time) from = middle;
      else to = middle;
    }
    return placements[from].toward(placements[to], (time - keys[from][0]) / (keys[to][0] - keys[from][0]));
  }
}

/** Only the keys that a Motion needs: a lift that moved in every frame keeps those at which it set off and stopped. */
export function thinKeys(keys: readonly Key[]): Key[] {
  const placements = keys.map(placementOf);
  const needed = new Set([0, keys.length - 1]);
  const spans = [[0, keys.length - 1]];
  for (const [from, to] of spans) {
    let [worst, mostError] = [-1, TOLERANCE];
    for (let i = from + 1; i < to; i++) {
      const share = (keys[i][0] - keys[from][0]) / (keys[to][0] - keys[from][0]);
      const guess = placements[from].toward(placements[to], share);
      const error = guess.location.distanceTo(placements[i].location) + LEVER * guess.turnTo(placements[i]).length();
      if (error > mostError) [worst, mostError] = [i, error];
    }
    if (worst < 0) continue;
    // A split near an end would make the work grow as the square, for something that swings to and fro all minute.
    const isLopsided = to - from > 256 && Math.min(worst - from, to - worst) < (to - from) / 8;
    const split = isLopsided ? (from + to) >> 1 : worst;
    needed.add(split);
    spans.push([from, split], [split, to]);
  }
  return keys.filter((_, i) => needed.has(i));
}
