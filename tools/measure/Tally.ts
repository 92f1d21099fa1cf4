import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Sample } from "../sim/Sample";
import { Bends } from "./Bends";
import type { Faults, Judgement } from "./judge";
import { MEASURE_KEYS, type Measure, type Measures } from "./measures";
import { ReachHistory } from "./ReachHistory";
import { Totals } from "./Totals";

/** A bend of more centimetres than this is felt as a jolt. */
const JOLT = 10;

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
  /** It began while what lay between did not shorten the arm, as under a placed camera. */
  offArm?: boolean;
  /** Of a jolt: its largest bend, in cm. */
  bend?: number;
}

type Kind = Incident["kind"];

/** Adds up the measures of one camera. */
export class Tally {
  readonly incidents: Incident[] = [];
  readonly whole = new Totals();
  /** Where the frames are counted as well, if anywhere. */
  stretch?: Totals;
  private readonly open = new Map<Kind, Incident>();
  private history = new ReachHistory();
  private bends = new Bends();
  private bend = 0;
  /** What reach and the correction stand for, which must not change within a stretch of motion. */
  private kindOfShot = "";

  add(sample: Sample, { faults, reach, armReach, slip, correction }: Judgement, unaskedCut = false): void {
    const { tethered, trace } = sample;
    const kindOfShot = trace.orthoWidth ? "flat" : tethered ? "on the arm" : "off the arm";
    if (sample.teleported || sample.cutAsked || kindOfShot !== this.kindOfShot) this.forgetMotion();
    this.kindOfShot = kindOfShot;
    const earlier = { pop: this.open.get("pop"), jolt: this.open.get("jolt") };
    for (const kind in faults) this.mark(kind as Kind, faults[kind as keyof Faults], sample);
    this.mark("cut", unaskedCut, sample);
    const pop = this.mark("pop", this.history.pops(trace.t, armReach), sample);
    const bends = this.bends.add(trace.t, correction);
    // A bend stands until the next, which at a high frame rate is some frames away.
    if (bends.length) this.bend = Math.max(...bends);
    const jolt = this.mark("jolt", this.bend > JOLT, sample);
    if (jolt) jolt.bend = Math.max(jolt.bend ?? 0, this.bend);

    const figures: Record<Measure, number | boolean | number[]> = {
      clips: faults.clip,
      blind: faults.blind,
      hidden: faults.hidden,
      longestHidden: this.open.get("hidden")?.duration ?? 0,
      offScreen: faults.offScreen,
      longestOffScreen: this.open.get("offScreen")?.duration ?? 0,
      inCharacter: faults.inCharacter,
      astray: faults.astray,
      pops: !!pop && !earlier.pop,
      jolts: !!jolt && !earlier.jolt,
      roughness: bends,
      reversals: this.history.reverses(armReach),
      slip,
      unaskedCuts: unaskedCut,
      meanReach: [reach],
    };
    for (const totals of [this.whole, this.stretch]) {
      totals?.extend({ frames: 1, seconds: trace.dt });
      for (const key of MEASURE_KEYS) {
        const figure = figures[key];
        if (Array.isArray(figure)) for (const each of figure) totals?.add(key, each);
        else if (figure) totals?.add(key, +figure);
      }
    }
  }

  /** Frames were left out: nothing carries over them. */
  interrupt(): void {
    this.open.clear();
    this.forgetMotion();
  }

  measures(): Measures {
    return this.whole.part().jib;
  }

  private forgetMotion(): void {
    this.history = new ReachHistory();
    this.bends = new Bends();
    this.bend = 0;
  }

  private mark(kind: Kind, holds: boolean, { trace, obstacle, tethered }: Sample): Incident | undefined {
    if (!holds) return void this.open.delete(kind);
    let incident = this.open.get(kind);
    if (!incident) {
      incident = { kind, time: trace.t, duration: 0, character: trace.character, cause: "", blocker: "" };
      if (!tethered) incident.offArm = true;
      this.open.set(kind, incident);
      this.incidents.push(incident);
    }
    incident.cause ||= trace.cause;
    incident.blocker ||= trace.blocker || obstacle;
    incident.duration += trace.dt;
    return incident;
  }
}
