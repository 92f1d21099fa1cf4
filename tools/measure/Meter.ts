import { Vector3 } from "three";
import type { Sample } from "../sim/Sample";
import { judge } from "./judge";
import { Solids, type Geometry } from "./Solids";
import { Tally, type Incident, type Measures } from "./Tally";

export type { Incident, Measures };

export interface Comparison {
  /** The frames that count: all but those of a fall out of the level. */
  frames: number;
  /** Their length, and how many of them had the camera on its arm. */
  seconds: number;
  armFrames: number;
  jib: Measures;
  stock: Measures;
  lyra?: Measures;
  meanSweeps: number;
  maxSweeps: number;
  /** Jib's, in order of time. */
  incidents: Incident[];
}

/** Game seconds over the void, after which no landing is expected. */
const LONGEST_LEAP = 20;

/** Measures Jib and the baselines over a run, frame by frame. */
export class Meter {
  private readonly solids: Solids;
  private readonly jib = new Tally();
  private readonly stock = new Tally();
  private lyra?: Tally;
  /** Frames with nothing under the character. They count if it turns out to be a leap over a gap. */
  private overVoid: Sample[] = [];
  private frames = 0;
  private seconds = 0;
  private armFrames = 0;
  private sweeps = 0;
  private maxSweeps = 0;

  constructor(level: Geometry) {
    this.solids = new Solids(level);
  }

  add(sample: Sample): void {
    const first = this.overVoid[0];
    if (first && (sample.teleported || sample.gameTime - first.gameTime > LONGEST_LEAP)) this.dropFall();
    this.solids.time = sample.gameTime;
    this.overVoid.push(sample);
    const down = new Vector3(...sample.subject.up).negate();
    if (sample.grounded || this.solids.blocks(new Vector3(...sample.trace.character), down, Infinity)) {
      for (const held of this.overVoid.splice(0)) this.count(held);
    }
  }

  result(): Comparison {
    return {
      frames: this.frames,
      seconds: this.seconds,
      armFrames: this.armFrames,
      jib: this.jib.measures(),
      stock: this.stock.measures(),
      lyra: this.lyra?.measures(),
      meanSweeps: this.sweeps / (this.frames || 1),
      maxSweeps: this.maxSweeps,
      incidents: this.jib.incidents.map((incident) => ({ ...incident })),
    };
  }

  private dropFall(): void {
    this.overVoid = [];
    for (const tally of [this.jib, this.stock, this.lyra]) tally?.interrupt();
  }

  private count(sample: Sample): void {
    const { solids } = this;
    const { trace, stock, lyra } = sample;
    solids.time = sample.gameTime;
    this.jib.add(sample, judge(solids, sample, trace), trace.cut && !sample.cutAsked);
    this.stock.add(sample, judge(solids, sample, stock));
    if (lyra) (this.lyra ??= new Tally()).add(sample, judge(solids, sample, lyra));
    this.frames++;
    this.seconds += trace.dt;
    if (sample.tethered) this.armFrames++;
    this.sweeps += trace.sweeps;
    this.maxSweeps = Math.max(this.maxSweeps, trace.sweeps);
  }
}
