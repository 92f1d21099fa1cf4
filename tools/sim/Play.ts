import type { CameraEvent } from "../../Content/Camera/Core/Events";
import { copyEngineNumbers, EngineNumbers } from "../../Content/Camera/Core/Numbers";
import { toTriple, Vec } from "../../Content/Camera/Math/Vec";
import type { Rig } from "../../Content/Camera/Rig/Rig";
import { Engine, SweepRecord } from "../host/Engine";
import { Level } from "../host/Level";
import { Scripts } from "../host/Scripts";
import { LyraArm } from "./LyraArm";
import { Sample, Shot, TraceLine } from "./Sample";
import { BaselineArm, stockArm } from "./StockArm";
import { UpwardLook } from "./UpwardLook";

/** What a sample says of a frame that the rig does not know. */
export interface Seen
  extends
    Pick<TraceLine, "character" | "halfHeight" | "cut" | "opacity">,
    Pick<Sample, "aspect" | "grounded" | "teleported" | "looking" | "crossings"> {
  /** The view after the engine's modifiers. */
  shot: Shot;
  inCinematic: boolean;
}

/** A camera on a level, frame by frame. What moves its subject is up to the subclass. */
export abstract class Play {
  /** Real seconds so far. */
  time = 0;
  recordSweeps = false;
  /** The camera's sweeps in the last frame, while `recordSweeps` is on. */
  sweeps: SweepRecord[] = [];
  /** Set it to have Lyra's rule in the samples too. It takes up to seven more sweeps a frame. */
  withLyra = false;
  abstract readonly rig: Rig;
  protected readonly engine: Engine;
  private readonly lyra = new LyraArm();
  private readonly upwardLook = new UpwardLook();
  private timeError = 0;
  private sweepsBefore = 0;
  /** Events that no sample has had yet. */
  private readonly unheard: CameraEvent[] = [];
  private lastEvents?: Rig["events"];

  constructor(level: Level, scripts: Scripts) {
    this.engine = new Engine(level, scripts);
    // In Node that is stderr, so a mode's own logging spoils no trace or summary.
    this.engine.print = (...parts) => console.error(...parts);
  }

  get warnings(): string[] {
    return this.engine.warnings;
  }

  abstract play(): Generator<Sample>;

  abstract debugText(): string;

  /** Call it once there is a rig, which may have had its first update already. */
  protected listen(): void {
    this.unheard.push(...this.rig.events);
    this.rig.listen((event) => this.unheard.push(event));
  }

  protected beginFrame(): void {
    this.sweepsBefore = this.engine.sweepCount;
    this.engine.sweepLog = this.recordSweeps ? (this.sweeps = []) : undefined;
  }

  /** A compensated sum: a plain one would drift off the timeline's times within hours. */
  protected advanceTime(dt: number): void {
    const step = dt - this.timeError;
    const time = this.time + step;
    this.timeError = time - this.time - step;
    this.time = time;
  }

  protected sample(dt: number, { shot, inCinematic, character, halfHeight, cut, opacity, ...facts }: Seen): Sample {
    const { engine, rig } = this;
    const { subject, space } = rig;
    // Script sees the level less the shifts of its origin.
    const inLevel = (point: Vec) => toTriple(point.add(engine.origin));
    const fromSpace = (point: Vec) => inLevel(space.pointToWorld(new Vec().copy(point)));
    const wantedPlace = inLevel(new Vec().copy(rig.view.position).subtract(rig.view.correction));
    const lens = new EngineNumbers();
    if (!inCinematic) copyEngineNumbers(lens, rig.view);
    const { orthoWidth } = lens;
    // What a cinematic shows is what the game asked for.
    const wanted = inCinematic
      ? shot
      : { camera: wantedPlace, ...rig.viewMaker.wantedAngles(), fov: Math.fround(rig.view.fov), orthoWidth };
    const { attachment } = rig.viewMaker.request;
    const pullIn = inCinematic ? 0 : rig.intent.pullIn * attachment;
    const body = {
      center: fromSpace(subject.location),
      up: toTriple(space.directionToWorld(new Vec().copy(subject.up))),
      radius: subject.radius,
      halfHeight: subject.halfHeight,
      scale: subject.scale,
      falling: subject.movementMode === "Falling",
    };
    const arm = new BaselineArm(engine, body, wanted, pullIn);
    const cutAsked = cut && (rig.view.cutAsked || inCinematic);
    // In a pause the rig is not updated, and still holds those of its last frame.
    const events = rig.events === this.lastEvents ? [] : (this.lastEvents = rig.events);
    return {
      trace: {
        t: this.time,
        dt,
        character,
        halfHeight,
        ...shot,
        ...lens,
        arm: rig.view.arm,
        sweeps: engine.sweepCount - this.sweepsBefore,
        mode: rig.modes.top.name,
        wanted: wantedPlace,
        cut,
        cause: rig.view.cause,
        blocker: rig.view.blocker,
        opacity,
        events,
      },
      gameTime: engine.gameTime,
      ...facts,
      cutAsked,
      tethered: pullIn === 1,
      seesThrough: pullIn < 1 && (rig.intent.armLength > 0 || attachment < 1),
      keepsAim: rig.intent.keepAim === 1,
      looksUp: this.upwardLook.isPlayers(rig),
      failures: this.unheard.splice(0).filter(({ type }) => type === "ModeFailed" || type === "LayerFailed"),
      looksAway: inCinematic ? "a cinematic" : rig.lookingAway,
      subject: body,
      armStart: fromSpace(subject.pivot),
      armEnd: wantedPlace,
      wanted,
      ...stockArm(arm),
      lyra: this.withLyra ? this.lyra.step(arm, dt, cutAsked) : undefined,
    };
  }
}
