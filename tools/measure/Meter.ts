import { Vector3 } from "three";
import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Sample } from "../sim/Sample";
import { judge } from "./judge";
import type { Extent, Measures, Part } from "./measures";
import { Slip } from "./Slip";
import { Solids, type Geometry } from "./Solids";
import { Tally, type Incident } from "./Tally";
import { Totals } from "./Totals";

export type { Incident };

/** A mode or layer that threw or gave no number, so that what was measured is not the camera that was asked for. */
export interface Failure {
  what: "mode" | "layer";
  name: string;
  reason: string;
}

/** A few seconds of a run: when they begin, and where the capsule's centre is then. */
export interface Stretch extends Part {
  time: number;
  character: Triple;
}

export interface Comparison extends Extent {
  jib: Measures;
  stock: Measures;
  lyra?: Measures;
  /** The frames in which what lay between the subject and the camera shortened the arm. */
  armFrames: number;
  meanSweeps: number;
  maxSweeps: number;
  /** Jib's, in order of time. */
  incidents: Incident[];
  failures: Failure[];
  /** The modes that said they look away from the subject, whose frames were therefore never off screen. */
  lookingAway: string[];
  /** Frames in which solids covered the subject, but did not count, since the camera was asked to look through them. */
  seenThrough: number;
}

/** Game seconds over the void, after which no landing is expected. */
const LONGEST_LEAP = 20;
/** Long enough that one incident seldom spans two stretches, and short enough to watch. */
const STRETCH_SECONDS = 2;

/** Measures Jib and the baselines over a run, frame by frame. */
export class Meter {
  private readonly solids: Solids;
  private readonly jib = new Tally();
  private readonly stock = new Tally();
  private lyra?: Tally;
  private readonly slips = { jib: new Slip(), stock: new Slip(), lyra: new Slip() };
  private readonly begun: { time: number; character: Triple; totals: Totals }[] = [];
  private readonly failures = new Map<string, Failure>();
  private readonly lookingAway = new Set<string>();
  /** Frames of a fall with nothing under the subject. They count if it turns out to be a leap over a gap. */
  private overVoid: Sample[] = [];
  private armFrames = 0;
  private seenThrough = 0;
  private sweeps = 0;
  private maxSweeps = 0;

  constructor(level: Geometry) {
    this.solids = new Solids(level);
  }

  add(sample: Sample): void {
    for (const { type, name, reason } of sample.failures) {
      const what = type === "ModeFailed" ? "mode" : "layer";
      if (!this.failures.has(what + name)) this.failures.set(what + name, { what, name, reason });
    }
    if (sample.looksAway) this.lookingAway.add(sample.looksAway);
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
      ...this.jib.whole.part(),
      stock: this.stock.measures(),
      lyra: this.lyra?.measures(),
      armFrames: this.armFrames,
      meanSweeps: this.sweeps / (this.jib.whole.extent.frames || 1),
      maxSweeps: this.maxSweeps,
      incidents: this.jib.incidents.map((incident) => ({ ...incident })),
      failures: [...this.failures.values()],
      lookingAway: [...this.lookingAway],
      seenThrough: this.seenThrough,
    };
  }

  /** Jib's figures again, a few seconds at a time. */
  stretches(): Stretch[] {
    return this.begun.map(({ totals, ...start }) => ({ ...start, ...totals.part() }));
  }

  private dropFall(): void {
    this.overVoid = [];
    for (const tally of [this.jib, this.stock, this.lyra]) tally?.interrupt();
  }

  private count(sample: Sample): void {
    const { solids, slips } = this;
    const { trace, stock, lyra } = sample;
    solids.moveTo(sample.gameTime, sample.subject);
    const stretch = this.begun.at(-1);
    if (!stretch || sample.teleported || trace.t + trace.dt / 2 > stretch.time + STRETCH_SECONDS) {
      this.begun.push({ time: trace.t, character: trace.character, totals: (this.jib.stretch = new Totals()) });
    }
    const judgement = judge(solids, sample, trace, slips.jib);
    if (sample.tethered) this.armFrames++;
    if (judgement.seenThrough) this.seenThrough++;
    this.jib.add(sample, judgement, trace.cut && !sample.cutAsked);
    this.stock.add(sample, judge(solids, sample, stock, slips.stock));
    if (lyra) (this.lyra ??= new Tally()).add(sample, judge(solids, sample, lyra, slips.lyra));
    this.sweeps += trace.sweeps;
    this.maxSweeps = Math.max(this.maxSweeps, trace.sweeps);
  }
}
