import { clamp } from "../../Content/Camera/Math/Scalar";
import { toTriple, Triple, Vec } from "../../Content/Camera/Math/Vec";
import { Level, MESH } from "./Level";
import { BoxSolid } from "./physics/BoxSolid";
import { Cast, Contact, precedes } from "./physics/Cast";
import { Scripts } from "./Scripts";
import { ScriptVm } from "./ScriptVm";
import { NEAR_PLANE } from "./nearPlane";
import { updateOverlaps } from "./overlaps";
import { bridge, runAs } from "./ue/bridge";
import { MeshComponent } from "./ue/Components";
import { PlayerController } from "./ue/Controllers";
import { createUeModule, PUERTS_MODULE } from "./ue/module";
import { Actor, ActorComponent, construct, TriggerBox, Type, UObject } from "./ue/Objects";
import { extentOf } from "./ue/JibBridge";
import { Pawn } from "./ue/Pawns";

/** Unreal holds a frame's game time within these seconds, before dilation. */
const SHORTEST_FRAME = 0.0005;
const LONGEST_FRAME = 0.4;

export interface SweepRecord {
  from: Triple;
  to: Triple;
  radius: number;
  /** 1 if nothing was hit. */
  time: number;
}

type ActorContact = Contact & { actor: Actor };

/** A world without Unreal: it runs the compiled scripts over a level, in Unreal's order. */
export class Engine {
  readonly vm: ScriptVm;
  readonly log: string[] = [];
  readonly warnings: string[] = [];
  /** Takes all that script writes to the console, but for warnings. */
  print = (...parts: unknown[]): void => void this.log.push(parts.join(" "));
  actors: Actor[] = [];
  /** Run once in the next frame, where Unreal runs timers: after every tick, before the view is taken. */
  timers: (() => void)[] = [];
  /** 0 pauses. */
  timeScale = 1;
  realDelta = 0;
  gameTime = 0;
  frameCount = 0;
  /** Script's sweeps so far. They are also recorded while `sweepLog` is set. */
  sweepCount = 0;
  sweepLog?: SweepRecord[];
  /** The cameras' crossings of the bridge in the latest frame, sweeps included. */
  crossings = 0;
  /** What script has drawn in the latest frame. */
  readonly debugLines: { from: Vec; to: Vec; color: number[] }[] = [];
  /** What script has saved, by path. */
  readonly savedFiles = new Map<string, string>();
  diskIsFull = false;
  buildConfiguration = "Development";
  levelName = "Level";
  nearPlane = NEAR_PLANE;
  cameraMovesInPause = false;
  /** Where the world's origin has been shifted to. The host keeps the level's coordinates; script sees them less this. */
  readonly origin = new Vec();
  private readonly root = Object.assign(new UObject(), { engine: this });
  private readonly solidActors = new Map<number | string, Actor>();

  constructor(
    readonly level: Level,
    scripts: Scripts,
  ) {
    const log = (...parts: unknown[]): void => this.print(...parts);
    const warn = (...parts: unknown[]): void => void this.warnings.push(parts.join(" "));
    const console = { log, info: log, debug: log, error: log, warn };
    this.vm = new ScriptVm(scripts, { ue: createUeModule(this), puerts: PUERTS_MODULE }, console);
  }

  get localPlayers(): PlayerController[] {
    return this.actors.filter((actor): actor is PlayerController => actor instanceof PlayerController && actor.isLocal);
  }

  get paused(): boolean {
    return this.timeScale === 0;
  }

  /** With those of the level that have been met. */
  get allActors(): Actor[] {
    return [...this.actors, ...this.solidActors.values()];
  }

  /** A place of the level, as script sees it. */
  shifted(place: Vec): Vec {
    return new Vec().copy(place).subtract(this.origin);
  }

  countCrossings(action: () => void): void {
    const before = bridge.crossings;
    action();
    this.crossings += bridge.crossings - before;
  }

  /** The actor for a box or a mover of the level, or for a node of its mesh. */
  actorOf(solid: number, node?: string): Actor {
    const key = solid === MESH ? (node ?? solid) : solid;
    const box = this.level.boxes[solid];
    let actor = this.solidActors.get(key);
    if (!actor) {
      actor = new Actor(this.root, node ?? this.level.nameOf(solid));
      actor.tags = box?.tags ?? [];
      actor.addComponent(MeshComponent);
      this.solidActors.set(key, actor);
    }
    if (solid !== MESH) {
      this.level.solids[solid].centreAt(this.gameTime, actor.location);
      [actor.pitch, actor.yaw, actor.roll] = this.level.solids[solid].rotationAt(this.gameTime);
    }
    return actor;
  }

  /** `prepare` runs before BeginPlay, where a level designer's edits would be. A trigger comes as a streamed level's does. */
  spawn<T extends Actor>(type: Type<T>, prepare?: (actor: T) => void): T {
    const actor = this.place(type, prepare);
    this.beginPlay(actor, actor instanceof TriggerBox ? "Loaded" : "Spawned");
    return actor;
  }

  /** Puts an actor in the world, to begin play later. */
  place<T extends Actor>(type: Type<T>, prepare?: (actor: T) => void): T {
    const actor = construct(type, this.root);
    this.construct(actor);
    prepare?.(actor);
    this.actors.push(actor);
    return actor;
  }

  /** Overlaps are found only after BeginPlay. Those of an actor that comes with its level raise no event unless it asks. */
  beginPlay(actor: Actor, how: "Spawned" | "Loaded"): void {
    const parts = [...actor.components];
    actor.hasBegunPlay = true;
    for (const part of [...parts, actor]) part.fire("ReceiveBeginPlay");
    const notify = how === "Spawned" || runAs(false, () => actor.bGenerateOverlapEventsDuringLevelStreaming);
    updateOverlaps(this.actors, notify, actor);
  }

  /** What committing a Details edit in play does: a script actor's components are made anew, and its variables reset. */
  rerunConstruction(actor: Actor): void {
    for (const name of Object.keys(actor.constructor.prototype.reflectedFields)) {
      const value = actor.values[name];
      if (value instanceof ActorComponent) value.K2_DestroyComponent();
      delete actor.values[name];
    }
    actor.hasBegunPlay = false;
    const parts = this.construct(actor);
    actor.hasBegunPlay = true;
    for (const part of parts) part.fire("ReceiveBeginPlay");
  }

  destroy(actor: Actor): void {
    if (actor instanceof Pawn) actor.controller?.unpossess();
    if (actor instanceof PlayerController) actor.unpossess();
    for (const part of [actor, ...actor.components]) part.fire("ReceiveEndPlay", 0);
    // Overlaps end after play has.
    for (const other of [...actor.overlapping]) actor.fire("ReceiveActorEndOverlap", other);
    for (const other of this.actors) if (other.overlapping.delete(actor)) other.fire("ReceiveActorEndOverlap", actor);
    for (const part of [actor, ...actor.components]) part.destroyed = true;
    this.actors = this.actors.filter((other) => other !== actor);
  }

  tick(realDelta: number): void {
    runAs(false, () => {
      const { paused } = this;
      const dt = clamp(realDelta, SHORTEST_FRAME, LONGEST_FRAME) * this.timeScale;
      const players = this.localPlayers;
      this.realDelta = realDelta;
      this.gameTime += dt;
      this.crossings = this.debugLines.length = 0;
      for (const player of players) player.processInput(paused);
      if (!paused) {
        for (const actor of this.actors) actor.tick(dt);
        updateOverlaps(this.actors, true);
      }
      const parts: ActorComponent[] = [];
      for (const actor of this.actors) parts.push(...actor.components);
      // In a pause, what ticks at all is still given the frame's time.
      for (const part of parts)
        if (part.tickEnabled && !part.destroyed && (!paused || part.ticksWhenPaused))
          part.tickLate(paused ? realDelta : dt);
      for (const part of parts) part.finishLateWork();
      if (!paused) {
        for (const timer of this.timers.splice(0)) runAs(true, timer);
        for (const player of players) player.takeView(dt);
      }
      this.frameCount++;
    });
  }

  /** Enters one of Jib's commands in the console. Returns the lines that it puts on the screen. */
  command(line: string): string[] {
    const [, name, argument] = /^Jib\.(Save|ExportLevel)\b\s*(.*)$/.exec(line) ?? [];
    if (!name) throw new Error(`Command not recognized: ${line}`);
    const answers: string[] = [];
    for (const part of this.actors.flatMap((actor) => actor.components)) {
      const answer = name === "Save" || !answers.length ? part.fire("RunCommand", name, argument) : "";
      if (answer) answers.push(answer as string);
    }
    return answers;
  }

  /** A sphere trace against the level and the actors that have a body. */
  sweep(from: Vec, to: Vec, radius: number, blocks: (actor: Actor) => boolean): ActorContact | undefined {
    const first = this.cast(from, to, radius, blocks);
    this.sweepCount++;
    this.sweepLog?.push({ from: toTriple(from), to: toTriple(to), radius, time: first?.time ?? 1 });
    return first;
  }

  /** A trace that goes through what it meets. Of the level's mesh, it finds only the first node. */
  actorsAlong(from: Vec, to: Vec): Actor[] {
    const found: Actor[] = [];
    const passed = new Set<Actor>();
    const blocks = (actor: Actor): boolean => !passed.has(actor);
    for (let hit = this.sweep(from, to, 0, blocks); hit; hit = this.cast(from, to, 0, blocks)) {
      // The mesh is asked about as a whole, and answers with a node.
      if (passed.has(hit.actor)) passed.add(this.actorOf(MESH));
      else found.push(hit.actor);
      passed.add(hit.actor);
    }
    return found;
  }

  /** On an actor, a field whose type is a script component creates that component. */
  private construct(actor: Actor): ActorComponent[] {
    return Object.entries<string>(actor.constructor.prototype.reflectedFields ?? {}).flatMap(([name, fieldType]) => {
      const part = /^UE\.|^[a-z]/.test(fieldType) ? undefined : this.vm.blueprint<ActorComponent>(fieldType);
      return part?.prototype instanceof ActorComponent ? (actor.values[name] = actor.addComponent(part)) : [];
    });
  }

  private cast(from: Vec, to: Vec, radius: number, blocks: (actor: Actor) => boolean): ActorContact | undefined {
    const cast = new Cast(from, new Vec().copy(to).subtract(from), radius);
    const hit = this.level.cast(cast, this.gameTime, (solid) => blocks(this.actorOf(solid)));
    let first = hit && Object.assign(hit as Contact, { actor: this.actorOf(hit.solid, hit.name) });
    for (const actor of this.actors) {
      if (!blocks(actor)) continue;
      // An actor blocks as the upright box around its body.
      const { x, y, z } = extentOf(actor);
      if (z === 0) continue;
      const body = new BoxSolid({ center: toTriple(actor.location), size: [2 * x, 2 * y, 2 * z] });
      const contact = body.cast(cast, 0);
      if (contact && precedes(contact, first)) first = { ...contact, actor };
    }
    return first;
  }
}
