import { Vector3 } from "three";
import type { Sample } from "../sim/Sample";
import { judge } from "./judge";
import { noiseOf } from "./noise";
import { Slip } from "./Slip";
import { Solids, type Geometry } from "./Solids";
import { Tally, type Extent, type Incident, type Measures } from "./Tally";

export type { Extent, Incident, Measures };

export interface Comparison extends Extent {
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
const PARTS = 30;
/** Long enough that one incident seldom spans two parts. */
const PART_SECONDS = 4;

/** Measures Jib and the baselines over a run, frame by frame. */
export class Meter {
  private readonly solids: Solids;
  private readonly jib = new Tally();
  private readonly stock = new Tally();
  private lyra?: Tally;
  private readonly slips = { jib: new Slip(), stock: new Slip(), lyra: new Slip() };
  /** Jib's frames again, dealt out among these a few seconds at a time. */
  private readonly parts = Array.from({ length: PARTS }, () => new Tally());
  private part = this.parts[0];
  /** Frames of a fall with nothing under the subject. They count if it turns out to be a leap over a gap. */
  private overVoid: Sample[] = [];
  private sweeps = 0;
  private maxSweeps = 0;

  constructor(level: Geometry) {
    this.solids = new Solids(level);
  }

  add(sample: Sample): void {
    const first = this.overVoid[0];
    if (first && (sample.teleported || sample.gameTime - first.gameTime > LONGEST_LEAP)) this.dropFall();
    this.solids.moveTo(sample.gameTime, sample.subject);
    this.overVoid.push(sample);
    const { falling, center, up } = sample.subject;
    if (!falling || this.solids.blocks(new Vector3(...center), new Vector3(...up).negate(), Infinity)) {
      for (const held of this.overVoid.splice(0)) this.count(held);
    }
  }

  result(): Comparison {
    return {
      ...this.jib.extent,
      jib: this.jib.measures(),
      stock: this.stock.measures(),
      lyra: this.lyra?.measures(),
      meanSweeps: this.sweeps / (this.jib.extent.frames || 1),
      maxSweeps: this.maxSweeps,
      incidents: this.jib.incidents.map((incident) => ({ ...incident })),
    };
  }

  /** The standard error of each of Jib's rates, by how much the parts of the run differ. */
  noise(): Measures | undefined {
    return noiseOf(
      this.parts.filter(({ extent }) => extent.frames).map((part) => ({ ...part.extent, jib: part.measures() })),
    );
  }

  private partAt(time: number): Tally {
    const part = this.parts[Math.floor(time / PART_SECONDS) % PARTS];
    if (part !== this.part) part.interrupt();
    return (this.part = part);
  }

  private dropFall(): void {
    this.overVoid = [];
    for (const tally of [this.jib, this.part, this.stock, this.lyra]) tally?.interrupt();
  }

  private count(sample: Sample): void {
    const { solids, slips } = this;
    const { trace, stock, lyra } = sample;
    solids.moveTo(sample.gameTime, sample.subject);
    const judgement = judge(solids, sample, trace, slips.jib);
    for (const tally of [this.jib, this.partAt(trace.t)]) tally.add(sample, judgement, trace.cut && !sample.cutAsked);
    this.stock.add(sample, judge(solids, sample, stock, slips.stock));
    if (lyra) (this.lyra ??= new Tally()).add(sample, judge(solids, sample, lyra, slips.lyra));
    this.sweeps += trace.sweeps;
    this.maxSweeps = Math.max(this.maxSweeps, trace.sweeps);
  }
}
