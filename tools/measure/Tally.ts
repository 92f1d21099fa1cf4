import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Sample } from "../sim/Sample";
import { Bends } from "./Bends";
import type { Faults, Judgement } from "./judge";
import { ReachHistory } from "./ReachHistory";

/** A bend of more centimetres than this is felt as a jolt. */
const JOLT = 10;

export interface Measures {
  /** Frames. */
  clips: number;
  blind: number;
  hidden: number;
  offScreen: number;
  inCharacter: number;
  astray: number;
  /** Seconds. */
  longestHidden: number;
  longestOffScreen: number;
  pops: number;
  jolts: number;
  reversals: number;
  unaskedCuts: number;
  /** Degrees. */
  slip: number;
  /** Centimetres, over the frames in which the camera is on its arm. */
  roughness: number;
  meanReach: number;
}

/** How much play a figure was taken over. */
export interface Extent {
  /** The frames that count: all but those of a fall out of the level. */
  frames: number;
  /** Their length, and how many of them had the camera on its arm. */
  seconds: number;
  armFrames: number;
}

/** An unbroken run of frames with one fault. */
export interface Incident {
  kind: keyof Faults | "pop" | "jolt" | "cut";
  /** The `t` of its first frame. */
  time: number;
  duration: number;
  /** The capsule's centre in its first frame. */
  character: Triple;
  /** What the arm first said of itself, and the node or box that was in the way. */
  cause: string;
  blocker: string;
  /** Of a jolt: its largest bend, in cm. */
  bend?: number;
}

type Kind = Incident["kind"];

/** Adds up the measures of one camera. */
export class Tally {
  readonly incidents: Incident[] = [];
  readonly extent: Extent = { frames: 0, seconds: 0, armFrames: 0 };
  private readonly frames = {
    clip: 0,
    blind: 0,
    hidden: 0,
    offScreen: 0,
    inCharacter: 0,
    astray: 0,
    pop: 0,
    jolt: 0,
    cut: 0,
  };
  private readonly open = new Map<Kind, Incident>();
  private history = new ReachHistory();
  private bends = new Bends();
  private bend = 0;
  private reversals = 0;
  private slip = 0;
  private reachSum = 0;
  private squaredBends = 0;
  private bendCount = 0;

  add(sample: Sample, { faults, reach, slip, correction }: Judgement, unaskedCut = false): void {
    const { tethered, trace } = sample;
    if (sample.teleported || sample.cutAsked || !tethered) this.forgetMotion();
    for (const kind in faults) this.mark(kind as Kind, faults[kind as keyof Faults], sample);
    this.mark("cut", unaskedCut, sample);
    this.mark("pop", tethered && this.history.pops(trace.t, reach), sample);
    const bends = tethered ? this.bends.add(trace.t, correction) : [];
    // A bend stands until the next, which at a high frame rate is some frames away.
    if (bends.length) this.bend = Math.max(...bends);
    const jolt = this.mark("jolt", this.bend > JOLT, sample);
    if (jolt) jolt.bend = Math.max(jolt.bend ?? 0, this.bend);
    this.slip += slip;
    this.extent.frames++;
    this.extent.seconds += trace.dt;
    if (!tethered) return;
    this.extent.armFrames++;
    if (this.history.reverses(reach)) this.reversals++;
    this.reachSum += reach;
    for (const bend of bends) this.squaredBends += bend * bend;
    this.bendCount += bends.length;
  }

  /** Frames were left out: nothing carries over them. */
  interrupt(): void {
    this.open.clear();
    this.forgetMotion();
  }

  measures(): Measures {
    const { frames } = this;
    const runs = (kind: Kind) => this.incidents.filter((incident) => incident.kind === kind);
    const longest = (kind: Kind) => runs(kind).reduce((most, { duration }) => Math.max(most, duration), 0);
    return {
      clips: frames.clip,
      blind: frames.blind,
      hidden: frames.hidden,
      longestHidden: longest("hidden"),
      offScreen: frames.offScreen,
      longestOffScreen: longest("offScreen"),
      inCharacter: frames.inCharacter,
      astray: frames.astray,
      pops: runs("pop").length,
      jolts: runs("jolt").length,
      roughness: Math.sqrt(this.squaredBends / (this.bendCount || 1)),
      reversals: this.reversals,
      unaskedCuts: frames.cut,
      slip: this.slip,
      meanReach: this.reachSum / (this.extent.armFrames || 1),
    };
  }

  private forgetMotion(): void {
    this.history = new ReachHistory();
    this.bends = new Bends();
    this.bend = 0;
  }

  private mark(kind: Kind, holds: boolean, { trace, obstacle }: Sample): Incident | undefined {
    if (!holds) return void this.open.delete(kind);
    let incident = this.open.get(kind);
    if (!incident) {
      incident = { kind, time: trace.t, duration: 0, character: trace.character, cause: "", blocker: "" };
      this.open.set(kind, incident);
      this.incidents.push(incident);
    }
    incident.cause ||= trace.cause;
    incident.blocker ||= trace.blocker || obstacle;
    incident.duration += trace.dt;
    this.frames[kind]++;
    return incident;
  }
}
