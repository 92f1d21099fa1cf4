import * as UE from "ue";
import { ModeOptions } from "../Core/Mode";
import { Rig } from "../Rig/Rig";
import { SealedRig } from "../Rig/SealedRig";
import { Aim } from "./Aim";
import { causeOf, holdOnError, logWarning, readRotator, readTransform, toArray } from "./Bridge";
import type { CameraComponent } from "./CameraComponent";
import { Cinematics } from "./Cinematics";
import { PlayerInput } from "./Input/PlayerInput";
import { Kept } from "./Kept";
import { loadModeModule } from "./ModeModules";
import { NotifyLayers } from "./NotifyLayers";
import { Actors } from "./Read/Actors";
import { CollisionReader } from "./Read/CollisionReader";
import { EngineWorld } from "./Read/EngineWorld";
import { FrameReader } from "./Read/FrameReader";
import { describeToEditor } from "./Read/SettingsBridge";
import { SettingsReader } from "./Read/SettingsReader";
import { Recordings } from "./Recordings";
import { SavedStates } from "./SavedStates";
import { Seat } from "./Seat";
import { Dispatchers } from "./Write/Dispatchers";
import { Output } from "./Write/Output";

/** Runs one AC_Camera. It owns the order of a frame: read the engine, take the input, step the rig, write the view. */
export class Driver {
  readonly owner: UE.Actor;
  readonly rig: SealedRig;
  readonly seat: Seat;
  readonly world: EngineWorld;
  readonly collision: CollisionReader;
  readonly recordings: Recordings;
  readonly actors: Actors;
  readonly settings: SettingsReader;
  readonly reader: FrameReader;
  readonly input: PlayerInput;
  readonly output: Output;
  readonly aim: Aim;
  readonly notifyLayers: NotifyLayers;
  readonly states: SavedStates;
  /** Takes the seconds of game time. */
  readonly tick: (gameDelta: number) => void;
  private readonly cinematics: Cinematics;
  private readonly dispatchers: Dispatchers;
  private hasEnded = false;
  private tickedFrame: bigint | undefined;

  constructor(component: CameraComponent) {
    const owner = (this.owner = component.GetOwner());
    const kept = new Kept(component.KeptObjects);
    const seat = (this.seat = new Seat(component, kept, {
      start: () => this.start(),
      steer: (player) => this.input.look.bind(player),
      stopSteering: (player) => this.input.look.unbind(player),
      leave: (player) => this.giveBack(player),
      shift: (offset) => this.reader.shiftOrigin(offset),
    }));
    const world = (this.world = new EngineWorld(component.PassedActors, owner));
    const rig = (this.rig = new Rig(world, logWarning));
    this.collision = new CollisionReader(component, world);
    this.recordings = new Recordings(owner, rig, seat, this.collision);
    this.actors = new Actors(component, owner, rig, kept);
    this.settings = new SettingsReader(component, rig, () => {
      this.input.rebind();
      this.output.occluders.mode = component.Occluders;
      this.output.postProcess.readSettings(component.CameraSettings);
    });
    this.reader = new FrameReader(component, rig, seat, world, this.actors);
    this.input = new PlayerInput(component, owner, rig, seat, kept, this.settings);
    this.output = new Output(component, rig, seat, world, this.actors, kept, () => this.viewTargetChanged());
    this.aim = new Aim(component, owner, rig, seat, this.input.control, this.reader);
    this.notifyLayers = new NotifyLayers(rig);
    this.states = new SavedStates(this);
    this.cinematics = new Cinematics(rig, seat.state, this.input.control);
    this.dispatchers = new Dispatchers(component, rig);
    this.tick = holdOnError(rig, (gameDelta: number) => this.runFrame(gameDelta));
    for (const path of toArray(component.ModeModules)) {
      this.guard(`The mode module "${path}" did not load`, () => rig.modes.register(loadModeModule(path)));
    }
    describeToEditor(owner, rig.modes);
    this.settings.refresh();
  }

  /** It has run a frame for the player whom it now serves. */
  get hasTicked(): boolean {
    return this.tickedFrame !== undefined;
  }

  /** Puerts would log an exception on every frame. This warns once, and returns whether all went well. */
  guard(what: string, action: (driver: Driver) => void): boolean {
    try {
      action(this);
      return true;
    } catch (error) {
      this.rig.warn(`${what}: ${causeOf(error)}.`);
      return false;
    }
  }

  /** Places the camera afresh. After this frame's tick the next comes too late, so it is then placed at once. */
  cut(): void {
    const isLate = this.tickedFrame === undefined || this.tickedFrame === UE.KismetSystemLibrary.GetFrameCount();
    const player = this.hasEnded ? undefined : this.seat.find();
    this.rig.send("cut");
    if (player && isLate) {
      this.place(player, this.gather(player, 0, 0));
      this.dispatchers.dropCuts();
      this.rig.send("cut");
    }
    this.input.awaitCut();
  }

  /** Takes the camera through a portal. After this frame's tick, the view that is about to be shown goes too. */
  carry(from: UE.Transform, to: UE.Transform): void {
    const player = this.seat.refresh();
    this.rig.send("carry", ...readTransform(from), ...readTransform(to));
    if (!player) return;
    this.input.control.write(player);
    const isLate = this.tickedFrame === UE.KismetSystemLibrary.GetFrameCount();
    if (isLate && this.seat.refresh()) this.place(player, this.gather(player, 0, 0));
  }

  /** Pushes a mode or a layer. With a `carrier`, the points are relative to that actor and move with it. */
  push(as: "push" | "pushLayer", name: string, options: ModeOptions, carrier?: UE.Actor): number {
    const { actors, rig } = this;
    // The style, or its transition, may have come with settings that changed in this very frame.
    this.settings.refresh();
    // Points and bounds are given in the world as it lies now.
    if (options.points || options.bounds) this.seat.refresh();
    const pose = carrier && actors.poseOf(carrier);
    const handle = rig.send(as, name, pose ? { ...options, carrier: pose } : options);
    if (carrier && pose) actors.carry(handle, carrier, pose);
    this.input.syncMovement();
    return handle;
  }

  /** Leaves the player for good. */
  end(): void {
    this.hasEnded = true;
    this.dispatchers.close();
    this.seat.leave();
  }

  private runFrame(gameDelta: number): void {
    const { seat, input, rig } = this;
    const player = seat.find();
    this.recordings.noteShown();
    const { bPaused, RealDelta } = seat.state;
    if (player && (!bPaused || rig.runsInPause)) {
      const subject = this.gather(player, RealDelta, bPaused ? 0 : gameDelta);
      this.states.applyEarlyLook();
      input.poll(player);
      this.cinematics.update(player, subject, this.reader.frame.up);
      this.tickedFrame = UE.KismetSystemLibrary.GetFrameCount();
      this.place(player, subject);
    } else {
      input.rest();
      this.output.writer.holdInPause();
      if (player) this.recordings.paused(this.reader.frame);
    }
    input.publishState();
    this.dispatchers.flush();
  }

  private start(): void {
    const { owner, input } = this;
    // Possess will turn the controller to face as the pawn does, so a blend toward the pawn should end there too.
    const facing = !this.seat.state.bPossesses && owner instanceof UE.Pawn ? owner.K2_GetActorRotation() : undefined;
    input.control.takeOver(this.reader.readSubject().up, facing && readRotator(facing));
    input.awaitCut();
    this.cinematics.forget();
    this.aim.forgetHandCalls();
  }

  /** Gives back all that was taken from the player, the owner and the level. */
  private giveBack(player: UE.PlayerController | undefined): void {
    this.input.fly.poll(player, false);
    this.output.giveBack(player);
    this.recordings.leave();
    this.tickedFrame = undefined;
  }

  /** The game has changed the view target after this frame's tick, as a timer does, and the view is being taken. */
  private viewTargetChanged(): void {
    const player = this.seat.refresh();
    if (!player) return;
    const subject = this.gather(player, 0, 0);
    if (this.cinematics.update(player, subject, this.reader.frame.up)) this.place(player, subject);
    else this.output.write(player, subject, this.reader.frame);
  }

  /** Reads the engine into the frame and the rig. Returns the subject. */
  private gather(player: UE.PlayerController, realDelta: number, gameDelta: number): UE.Actor {
    this.settings.refresh();
    const subject = this.reader.read(realDelta, gameDelta);
    this.input.followGame(player, subject, this.reader.subjects.ground.turn);
    return subject;
  }

  private place(player: UE.PlayerController, subject: UE.Actor): void {
    this.rig.update(this.reader.frame);
    this.recordings.updated(this.reader.frame, this.tickedFrame);
    this.input.placed(player);
    this.output.write(player, subject, this.reader.frame);
  }
}
