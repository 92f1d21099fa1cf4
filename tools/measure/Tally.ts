import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Sample } from "../sim/Sample";
import type { Faults } from "./judge";
import { ReachHistory } from "./ReachHistory";

export interface Measures {
  /** Frames. */
  clips: number;
  hidden: number;
  inCharacter: number;
  astray: number;
  /** Seconds. */
  longestHidden: number;
  pops: number;
  reversals: number;
  /** Centimetres, over the frames in which the camera is on its arm. */
  meanReach: number;
}

/** An unbroken run of frames with one fault. */
export interface Incident {
  kind: keyof Faults | "pop";
  /** The `t` of its first frame. */
  time: number;
  duration: number;
  /** The capsule's centre in its first frame. */
  character: Triple;
}

/** Adds up the measures of one camera. */
export class Tally {
  readonly incidents: Incident[] = [];
  private readonly frames = { clip: 0, hidden: 0, inCharacter: 0, astray: 0, pop: 0 };
  private readonly open = new Map<Incident["kind"], Incident>();
  private history = new ReachHistory();
  private longestHidden = 0;
  private pops = 0;
  private reversals = 0;
  private reachSum = 0;
  private reachFrames = 0;

  add(sample: Sample, faults: Faults, reach: number): void {
    if (sample.teleported || !sample.tethered) this.history = new ReachHistory();
    for (const kind of ["clip", "hidden", "inCharacter", "astray"] as const) this.mark(kind, faults[kind], sample);
    this.longestHidden = Math.max(this.longestHidden, this.open.get("hidden")?.duration ?? 0);
    this.mark("pop", sample.tethered && this.history.pops(sample.trace.t, reach), sample);
    if (!sample.tethered) return;
    if (this.history.reverses(reach)) this.reversals++;
    this.reachSum += reach;
    this.reachFrames++;
  }

  /** Frames were left out: nothing carries over them. */
  interrupt(): void {
    this.open.clear();
    this.history = new ReachHistory();
  }

  measures(): Measures {
    const { clip: clips, hidden, inCharacter, astray } = this.frames;
    const { longestHidden, pops, reversals } = this;
    const meanReach = this.reachSum / (this.reachFrames || 1);
    return { clips, hidden, longestHidden, inCharacter, astray, pops, reversals, meanReach };
  }

  private mark(kind: Incident["kind"], holds: boolean, { trace }: Sample): void {
    if (!holds) return void this.open.delete(kind);
    let incident = this.open.get(kind);
    if (!incident) {
      incident = { kind, time: trace.t, duration: 0, character: trace.character };
      this.open.set(kind, incident);
      this.incidents.push(incident);
      if (kind === "pop") this.pops++;
    }
    incident.duration += trace.dt;
    this.frames[kind]++;
  }
}
