import { Vector3 } from "three";
import { STOCK_LENS, type Sample } from "../sim/Sample";
import { judge, reachOf } from "./judge";
import { DOWN, Solids, type Geometry } from "./Solids";
import { Tally, type Incident, type Measures } from "./Tally";

export type { Incident, Measures };

export interface Comparison {
  /** The frames that count: all but those of a fall out of the level. */
  frames: number;
  jib: Measures;
  stock: Measures;
  meanSweeps: number;
  maxSweeps: number;
  /** Jib's, in order of time. */
  incidents: Incident[];
}

/** Game seconds over the void, after which no landing is expected. */
const LONGEST_LEAP = 20;

/** Measures Jib and the stock arm over a run, frame by frame. */
export class Meter {
  private readonly solids: Solids;
  private readonly jib = new Tally();
  private readonly stock = new Tally();
  /** Frames with nothing under the character. They count if it turns out to be a leap over a gap. */
  private overVoid: Sample[] = [];
  private frames = 0;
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
    if (sample.grounded || this.solids.blocks(new Vector3(...sample.trace.character), DOWN, Infinity)) {
      for (const held of this.overVoid.splice(0)) this.count(held);
    }
  }

  result(): Comparison {
    return {
      frames: this.frames,
      jib: this.jib.measures(),
      stock: this.stock.measures(),
      meanSweeps: this.sweeps / (this.frames || 1),
      maxSweeps: this.maxSweeps,
      incidents: this.jib.incidents.map((incident) => ({ ...incident })),
    };
  }

  private dropFall(): void {
    this.overVoid = [];
    this.jib.interrupt();
    this.stock.interrupt();
  }

  private count(sample: Sample): void {
    const { trace, armStart, armEnd, stock } = sample;
    this.solids.time = sample.gameTime;
    const jib = { camera: trace.camera, armStart, armEnd };
    this.jib.add(sample, judge(this.solids, sample, jib), reachOf(sample, jib.camera));
    const stockSample = { ...sample, trace: { ...trace, ...STOCK_LENS } };
    this.stock.add(sample, judge(this.solids, stockSample, stock), reachOf(sample, stock.camera));
    this.frames++;
    this.sweeps += trace.sweeps;
    this.maxSweeps = Math.max(this.maxSweeps, trace.sweeps);
  }
}
