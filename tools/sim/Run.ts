import type { CameraEvent } from "../../Content/Camera/Core/Events";
import { Triple, Vec } from "../../Content/Camera/Math/Vec";
import type { Rig } from "../../Content/Camera/Rig/Rig";
import { Engine, SweepRecord } from "../host/Engine";
import { Level } from "../host/Level";
import { Scripts } from "../host/Scripts";
import { LyraArm } from "./LyraArm";
import { Player } from "./Player";
import { Sample } from "./Sample";
import { DEFAULT_FPS, Scenario, TimelineEvent } from "./Scenario";
import { BaselineArm, stockArm, toTriple } from "./StockArm";
import { EPSILON, Timeline } from "./Timeline";
import { UpwardLook } from "./UpwardLook";

/** A scenario in progress. Live input is added to the same timeline, so whatever was played can be replayed. */
export class Run {
  /** Real seconds so far. */
  time = 0;
  recordSweeps = false;
  /** The camera's sweeps in the last frame, while `recordSweeps` is on. */
  sweeps: SweepRecord[] = [];
  /** Set it to have Lyra's rule in the samples too. It takes up to seven more sweeps a frame. */
  withLyra = false;
  private readonly lyra = new LyraArm();
  private readonly upwardLook = new UpwardLook();
  private readonly engine: Engine;
  readonly player: Player;
  readonly rig: Rig;
  private readonly timeline: Timeline;
  private readonly frameTimes: number[] = [];
  private timeError = 0;
  /** Since the last frame. */
  private readonly acted: TimelineEvent[] = [];
  /** Events that no sample has had yet. */
  private readonly unheard: CameraEvent[];
  private lastEvents?: Rig["events"];

  constructor(
    private readonly scenario: Scenario,
    level: Level,
    scripts: Scripts,
  ) {
    this.engine = new Engine(level, scripts);
    // In Node that is stderr, so a mode's own logging spoils no trace or summary.
    this.engine.print = (...parts) => console.error(...parts);
    this.player = new Player(this.engine, scenario, scripts.modeModules ?? []);
    this.rig = this.player.camera.driver().rig;
    // The camera has had its first update already, as play began.
    this.unheard = [...this.rig.events];
    this.rig.listen((event) => this.unheard.push(event));
    this.timeline = new Timeline(scenario.timeline ?? []);
  }

  get warnings(): string[] {
    return this.engine.warnings;
  }

  /** The yaw that `move` is relative to. */
  get moveYaw(): number {
    return this.rig.moveYaw;
  }

  get character(): { location: Vec; yaw: number; halfHeight: number; grounded: boolean; hidden: boolean } {
    const { location, yaw, capsule, movement } = this.player.character;
    return { location, yaw, halfHeight: capsule.halfHeight, grounded: !!movement.base, hidden: this.opacity === 0 };
  }

  /** The subject's, as the player sees it. Only the character has a mesh to fade. */
  get opacity(): number {
    const { character, controller } = this.player;
    const { mesh } = character;
    return controller.sees(mesh).mesh ? (mesh.parameters.CameraFade ?? 1) : 0;
  }

  get target(): Triple | undefined {
    const { target } = this.player.director;
    return target && toTriple(target.location);
  }

  debugText(): string {
    return this.player.camera.fire("GetDebugText") as string;
  }

  /** An event that is due happens at once, so that the run's state can be read before its next frame. */
  add(event: TimelineEvent): void {
    this.timeline.add(event);
    this.catchUp();
  }

  *play(): Generator<Sample> {
    const { duration, frameTimes = [1 / (this.scenario.fps ?? DEFAULT_FPS)] } = this.scenario;
    while (this.time < duration - EPSILON) yield this.step(frameTimes[this.frameTimes.length % frameTimes.length]);
  }

  step(dt: number): Sample {
    const { engine, player } = this;
    const sweepsBefore = engine.sweepCount;
    const cutsBefore = player.controller.PlayerCameraManager.cuts;
    engine.sweepLog = this.recordSweeps ? (this.sweeps = []) : undefined;
    this.catchUp();
    const held = this.timeline.held(this.time, dt);
    player.hold(held);
    engine.tick(dt);
    this.advanceTime(dt);
    return this.sample(
      dt,
      engine.sweepCount - sweepsBefore,
      player.controller.PlayerCameraManager.cuts > cutsBefore,
      this.acted.splice(0).some((event) => event.teleport),
      [held.stick, held.mouse, held.touch, held.gyro].some((input) => input.length() > 0),
    );
  }

  /** The run so far, as a scenario that gives the same trace. */
  recording(): Scenario {
    const { frameTimes } = this;
    const fps = Math.round(1 / frameTimes[0]);
    const isEven = frameTimes.every((dt) => dt === 1 / fps);
    const scenario = { ...this.scenario, duration: this.time, timeline: [...this.timeline.events] };
    delete scenario.fps;
    delete scenario.frameTimes;
    return frameTimes.length === 0
      ? scenario
      : isEven
        ? { ...scenario, fps }
        : { ...scenario, frameTimes: [...frameTimes] };
  }

  private catchUp(): void {
    for (const event of this.timeline.due(this.time)) {
      this.player.act(event);
      this.acted.push(event);
    }
  }

  /** A compensated sum: a plain one would drift off the timeline's times within hours. */
  private advanceTime(dt: number): void {
    const step = dt - this.timeError;
    const time = this.time + step;
    this.timeError = time - this.time - step;
    this.time = time;
    this.frameTimes.push(dt);
  }

  private sample(dt: number, sweeps: number, cut: boolean, teleported: boolean, looking: boolean): Sample {
    const { engine, rig } = this;
    const { controller, camera } = this.player;
    const { location, halfHeight, grounded } = this.character;
    const { view } = controller.PlayerCameraManager;
    const { x: pitch, y: yaw, z: roll } = view.rotation;
    const { subject, space } = rig;
    // Script sees the level less the shifts of its origin.
    const inLevel = (point: Vec) => toTriple(point.add(engine.origin));
    const fromSpace = (point: Vec) => inLevel(space.pointToWorld(new Vec().copy(point)));
    const wantedPlace = inLevel(new Vec().copy(rig.view.position).subtract(rig.view.correction));
    const { pendingTarget, target } = controller.PlayerCameraManager;
    const inCinematic = !!pendingTarget || target !== this.player.character;
    // What a cinematic shows is what the game asked for.
    const wanted = inCinematic
      ? { camera: toTriple(view.location), pitch, yaw, roll, fov: view.fov }
      : { camera: wantedPlace, ...rig.wantedAngles(), fov: Math.fround(rig.view.fov) };
    const { grip } = rig["request"];
    const pullIn = inCinematic ? 0 : rig.intent.pullIn * grip;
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
        character: toTriple(location),
        halfHeight,
        camera: toTriple(view.location),
        pitch,
        yaw,
        roll,
        fov: view.fov,
        arm: rig.view.arm,
        sweeps,
        mode: rig.modes.top.name,
        wanted: wantedPlace,
        cut,
        cause: rig.view.cause,
        blocker: rig.view.blocker,
        opacity: this.opacity,
        events,
      },
      gameTime: engine.gameTime,
      aspect: controller.aspect,
      grounded,
      teleported,
      cutAsked,
      tethered: pullIn === 1,
      seesThrough: pullIn < 1 && (rig.intent.armLength > 0 || grip < 1),
      keepsAim: rig.intent.keepAim === 1,
      looking,
      looksUp: this.upwardLook.isPlayers(rig),
      failures: this.unheard.splice(0).filter(({ type }) => type === "ModeFailed" || type === "LayerFailed"),
      looksAway: inCinematic ? "a cinematic" : rig.lookingAway,
      subject: body,
      armStart: fromSpace(subject.pivot),
      armEnd: wantedPlace,
      wanted,
      ...stockArm(arm),
      lyra: this.withLyra ? this.lyra.step(arm, dt, cutAsked) : undefined,
      crossings: camera.crossings,
    };
  }
}
