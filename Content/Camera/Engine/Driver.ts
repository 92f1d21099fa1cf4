import * as UE from "ue";
import { Frame } from "../Core/Frame";
import { ModeOptions } from "../Core/Mode";
import { Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";
import { Preferences } from "../Settings/Preferences";
import { resolveSettings } from "../Settings/ResolveSettings";
import type { CameraComponent } from "./CameraComponent";
import { Actors, NO_SOCKET } from "./Read/Actors";
import { logWarning, toArray } from "./Bridge";
import { ControlRotation } from "./Input/ControlRotation";
import { Dispatchers } from "./Write/Dispatchers";
import { EngineWorld } from "./Read/EngineWorld";
import { FlyBinding } from "./Input/FlyBinding";
import { Kept } from "./Kept";
import { LookBinding } from "./Input/LookBinding";
import { LookTurn } from "./Input/LookTurn";
import { loadModeModule } from "./ModeModules";
import { Occluders } from "./Write/Occluders";
import { Seat } from "./Seat";
import { describeToEditor, readSettings } from "./Read/SettingsBridge";
import { SubjectFader } from "./Write/SubjectFader";
import { SubjectReader } from "./Read/SubjectReader";
import { ViewWriter } from "./Write/ViewWriter";

/** Runs one AC_Camera: it gathers a frame from the engine, steps the rig, and hands the view back. */
export class Driver {
  readonly owner: UE.Actor;
  readonly rig: Rig;
  readonly world: EngineWorld;
  readonly input: LookBinding;
  readonly turn: LookTurn;
  readonly occluders: Occluders;
  readonly actors: Actors;
  readonly fly: FlyBinding;
  readonly seat: Seat;
  private readonly frame = new Frame();
  private readonly reader: SubjectReader;
  private readonly control: ControlRotation;
  private readonly viewWriter: ViewWriter;
  private readonly fader: SubjectFader;
  private readonly dispatchers: Dispatchers;
  private chosen: Preferences = {};
  private revision = 0;
  private occluderMode = UE.EJibOccluders.Off;
  private cutPending = false;
  private hasEnded = false;
  private tickedFrame: bigint | undefined;

  constructor(private readonly component: CameraComponent) {
    const owner = (this.owner = component.GetOwner());
    const kept = new Kept(component.KeptObjects);
    const { state } = (this.seat = new Seat(component, kept, {
      start: () => this.start(),
      steer: (player) => this.input.bind(player),
      stopSteering: (player) => this.input.unbind(player),
      leave: (player) => this.giveBack(player),
      shift: (offset) => this.shiftOrigin(offset),
    }));
    const world = (this.world = new EngineWorld(component.PassedActors, owner));
    const rig = (this.rig = new Rig(world, logWarning));
    this.input = new LookBinding(component, rig, kept, () => this.lookEarly());
    this.turn = new LookTurn(rig, this.input, state);
    this.fly = new FlyBinding(rig.controls);
    this.reader = new SubjectReader(world);
    this.control = new ControlRotation(rig, state);
    this.viewWriter = new ViewWriter(component, owner, kept);
    this.fader = new SubjectFader(owner, this.seat, kept);
    this.actors = new Actors(component, owner, rig, kept);
    this.dispatchers = new Dispatchers(component, rig);
    this.occluders = new Occluders(component, owner, world, kept);
    for (const path of toArray(component.ModeModules)) {
      this.guard(`The mode module "${path}" did not load`, () => rig.modes.register(loadModeModule(path)));
    }
    describeToEditor(owner, rig.modes);
    this.refreshSettings();
  }

  /** The yaw that movement is relative to. A camera that is idle leaves that to the controller. */
  get heading(): number {
    const { owner } = this;
    return this.seat.player || !(owner instanceof UE.Pawn) ? this.control.heading : owner.GetControlRotation().Yaw;
  }

  get preferences(): Preferences {
    return this.chosen;
  }

  set preferences(preferences: Preferences) {
    this.chosen = preferences;
    this.revision = 0;
    this.refreshSettings();
  }

  /** Puerts would log an exception on every frame. This warns once, and returns whether all went well. */
  guard(what: string, action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.rig.warn(`${what}: ${error instanceof Error ? error.message : String(error)}.`);
      return false;
    }
  }

  refreshSettings(): void {
    const revision = this.component.GetSettingsRevision();
    if (revision === this.revision) return;
    this.revision = revision;
    this.applySettings();
  }

  tick(gameDelta: number): void {
    try {
      const player = this.seat.find();
      const { bPaused, RealDelta } = this.seat.state;
      const runs = !!player && (!bPaused || this.rig.runsInPause);
      const subject = runs ? this.gather(player, RealDelta, bPaused ? 0 : gameDelta) : undefined;
      this.turn.late(runs && this.seat.steers ? player : undefined);
      if (player && subject) {
        this.tickedFrame = UE.KismetSystemLibrary.GetFrameCount();
        this.fly.poll(player, this.rig.capturesMovement);
        this.place(player, subject);
      } else this.viewWriter.holdInPause();
      this.publishState();
      this.dispatchers.flush();
    } catch (error) {
      this.holdAfter(error);
    }
  }

  /** Places the camera afresh. After this frame's tick the next comes too late, so it is then placed at once. */
  cut(): void {
    const isLate = this.tickedFrame === undefined || this.tickedFrame === UE.KismetSystemLibrary.GetFrameCount();
    const player = this.hasEnded ? undefined : this.seat.find();
    this.rig.cut();
    if (player && isLate) {
      this.place(player, this.gather(player, 0, 0));
      this.dispatchers.dropCuts();
      this.rig.cut();
    }
    this.cutPending = true;
  }

  /** Pushes a mode or a layer. With a `carrier`, the points are relative to that actor and move with it. */
  push(as: "push" | "pushLayer", name: string, options: ModeOptions, carrier?: UE.Actor): number {
    const { actors, rig } = this;
    // Points are given in the world as it lies now.
    if (options.points) this.seat.refresh();
    const pose = carrier && actors.poseOf(carrier);
    const handle = rig.modes[as](name, pose ? { ...options, carrier: pose } : options);
    if (carrier && pose) actors.carry(handle, carrier, pose);
    this.syncMovement();
    return handle;
  }

  /** Gives the movement keys to the mode in effect, or back, before the next frame's input is read. */
  syncMovement(): void {
    const { player } = this.seat;
    if (player) this.fly.poll(player, this.rig.capturesMovement);
  }

  /** No point means no water. */
  setWater(point: Vec | undefined): void {
    this.seat.refresh();
    if (point && !point.isFinite()) return this.rig.warn("A water surface that is not a finite place was ignored.");
    this.frame.hasWater = !!point;
    if (point) this.frame.water.copy(point);
  }

  adoptControlRotation(): void {
    const player = this.seat.refresh();
    if (player) this.control.adopt(player);
  }

  /** Zeroes the look, until the next tick adopts a controller's rotation. */
  resetLook(): void {
    this.control.reset();
    this.publishState();
  }

  publishState(): void {
    const { CurrentPitch, CurrentYaw, TargetPitch, TargetYaw, LastInputDelta: input } = this.rig.look.state;
    this.component.SetCameraState(CurrentPitch, CurrentYaw, TargetPitch, TargetYaw, input.x, input.y);
  }

  /** Leaves the player for good. */
  end(): this {
    this.hasEnded = true;
    this.dispatchers.close();
    this.seat.leave();
    return this;
  }

  private applySettings(): void {
    const { component, rig } = this;
    const warn = (problem: string): void => rig.warn(problem);
    rig.configure(resolveSettings(readSettings(component.CameraSettings, warn), this.chosen, warn));
    this.occluderMode = component.Occluders;
    const player = this.seat.steers && this.seat.player;
    if (player) this.input.bind(player);
  }

  private start(): void {
    const { owner, actors, frame } = this;
    // Possess will turn the controller to face as the pawn does, so a blend toward the pawn should end there too.
    const facing = !this.seat.state.bPossesses && owner instanceof UE.Pawn ? owner.K2_GetActorRotation() : undefined;
    this.reader.read(actors.subject, actors.socket, frame);
    this.control.takeOver(frame.up, facing && { yaw: facing.Yaw, pitch: facing.Pitch, roll: 0 });
    this.cutPending = true;
  }

  /** Gives back all that was taken from the player, the owner and the level. */
  private giveBack(player: UE.PlayerController | undefined): void {
    this.fly.poll(player, false);
    this.fader.giveBack();
    this.occluders.giveBack();
    this.viewWriter.giveBack();
    this.tickedFrame = undefined;
  }

  /** Turns the view before the pawn faces it and moves by it. A cut drops the lag of smoothing, so its frame waits. */
  private lookEarly(): void {
    try {
      const player = this.turn.canBeEarly && !this.cutPending && this.seat.refresh();
      if (!player || this.seat.state.bPaused) return;
      this.refreshSettings();
      this.control.adopt(player);
      this.turn.early(player);
      this.control.write(player);
    } catch (error) {
      this.holdAfter(error);
    }
  }

  /** Reads the engine into the frame and the rig. Returns the subject. */
  private gather(player: UE.PlayerController, realDelta: number, gameDelta: number): UE.Actor {
    const { frame, rig, actors, control } = this;
    const { subject, socket } = actors;
    this.refreshSettings();
    frame.realDelta = realDelta;
    frame.gameDelta = gameDelta;
    frame.aspect = this.seat.state.Aspect;
    frame.nearPlane = this.seat.state.NearPlane;
    this.world.beginFrame(realDelta, rig.settings, subject);
    this.reader.read(subject, socket, frame);
    if (socket !== NO_SOCKET && !frame.hasSocket)
      rig.warn(`${subject.GetName()} has no socket or bone "${socket}", so the camera follows its eyes.`);
    actors.update();

    // The engine turns the controller with a possessed character's platform, which is right for that character
    // under level gravity. Otherwise its turn is dropped, and the subject's ground turns the look here.
    const { turn } = this.reader.ground;
    const engineTurns = this.seat.state.bPossesses && this.owner instanceof UE.Character;
    const turnsHere = turn !== 0 && !(engineTurns && subject === this.owner && rig.space.isLevel);
    if (!(turnsHere && engineTurns)) control.adopt(player);
    if (turnsHere) rig.look.turn(turn, 0);
    return subject;
  }

  private place(player: UE.PlayerController, subject: UE.Actor): void {
    const { frame, rig } = this;
    const { state } = this.seat;
    rig.update(frame);
    this.cutPending = false;
    this.control.placed();
    this.viewWriter.write(rig.view, player, state);
    if (this.seat.steers) this.control.write(player);
    this.fader.update(rig, subject);
    this.occluders.update(this.occluderMode, rig.view.position, frame);
  }

  private shiftOrigin(offset: Vec): void {
    this.rig.shiftOrigin(offset);
    this.actors.shiftOrigin(offset);
    this.frame.water.add(offset);
    this.reader.ground.shiftOrigin(offset);
  }

  private holdAfter(error: unknown): void {
    this.rig.warn(`The camera holds its view after an error: ${String(error)}`);
  }
}
