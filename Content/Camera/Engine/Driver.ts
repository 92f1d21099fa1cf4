import * as UE from "ue";
import { Frame } from "../Core/Frame";
import { Rig } from "../Rig/Rig";
import { Preferences } from "../Settings/Preferences";
import { resolveSettings } from "../Settings/ResolveSettings";
import type { CameraComponent } from "./CameraComponent";
import { logWarning, readVector, toArray } from "./Bridge";
import { ControlRotation } from "./ControlRotation";
import { EngineWorld } from "./EngineWorld";
import { LookBinding } from "./LookBinding";
import { OwnerFader } from "./OwnerFader";
import { OwnerReader, readerFor } from "./OwnerReader";
import { readSettings } from "./SettingsBridge";
import { ViewWriter } from "./ViewWriter";

declare const require: (path: string) => object;

/** Runs one AC_Camera: it gathers a frame from the engine, steps the rig, and hands the view back. */
export class Driver {
  readonly owner: UE.Actor;
  readonly rig: Rig;
  readonly world: EngineWorld;
  readonly input: LookBinding;
  /** ProcessLookInput has been called since the last tick. */
  lookedByHand = false;
  private readonly frame = new Frame();
  private readonly readOwner: OwnerReader;
  private readonly control: ControlRotation;
  private readonly viewWriter: ViewWriter;
  private readonly fader: OwnerFader;
  private chosen: Preferences = {};
  private revision = 0;
  /** Kept only to be compared: it may have been destroyed. The component's Player property is safe to use. */
  private controller: UE.Controller | undefined;
  private tickedFrame: bigint | undefined;

  constructor(private readonly component: CameraComponent) {
    const owner = (this.owner = component.GetOwner());
    this.world = new EngineWorld(component.IgnoredActors, owner);
    this.rig = new Rig(this.world, logWarning);
    this.input = new LookBinding(component, this.rig);
    this.readOwner = readerFor(owner);
    this.control = new ControlRotation(this.rig);
    this.viewWriter = new ViewWriter(component, owner);
    this.fader = new OwnerFader(component, owner);
    for (const path of toArray(component.ModeModules)) {
      this.guard(`The mode module "${path}" did not load`, () => this.rig.modes.register(require(path)));
    }
    this.refreshSettings();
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
    const { component, rig } = this;
    const revision = component.GetSettingsRevision();
    if (revision === this.revision) return;
    this.revision = revision;
    rig.configure(resolveSettings(readSettings(component.CameraSettings), this.chosen, (problem) => rig.warn(problem)));
    if (component.Player) this.input.bind(component.Player);
  }

  tick(gameDelta: number): void {
    try {
      const frame = UE.KismetSystemLibrary.GetFrameCount();
      const wasPaused = Number(frame - (this.tickedFrame ?? frame)) > 1;
      if (wasPaused) this.input.touch.lift();
      this.tickedFrame = frame;
      const player = this.findPlayer();
      if (!this.lookedByHand) this.rig.look.rest();
      if (player) this.step(player, UE.JibLibrary.GetRealDeltaSeconds(this.owner), gameDelta);
      this.lookedByHand = false;
      this.publishState();
    } catch (error) {
      this.rig.warn(`The camera holds its view after an error: ${String(error)}`);
    }
  }

  /** After this frame's tick, the next comes too late: the engine would show one frame from the old place. */
  placeIfLate(): void {
    const isLate = this.tickedFrame === undefined || this.tickedFrame === UE.KismetSystemLibrary.GetFrameCount();
    const player = this.findPlayer();
    if (!player || !isLate) return;
    this.refreshSettings();
    this.control.adopt(player);
    this.place(player, 0, 0);
    this.rig.cut();
  }

  /** Gives the movement keys to the mode in effect, or back, before the next frame's input is read. */
  syncMovement(): void {
    const player = this.component.Player;
    if (player) this.input.captureMovement(player, this.rig.capturesMovement);
  }

  adoptControlRotation(): void {
    const player = this.component.Player;
    if (player) this.control.adopt(player);
  }

  /** Zeroes the look, until the next tick adopts a controller's rotation. */
  resetLook(): void {
    this.rig.reset(0, 0);
    this.control.forget();
    this.publishState();
  }

  publishState(): void {
    const { CurrentPitch, CurrentYaw, TargetPitch, TargetYaw, LastInputDelta: input } = this.rig.look.state;
    this.component.SetCameraState(CurrentPitch, CurrentYaw, TargetPitch, TargetYaw, input.x, input.y);
  }

  /** Gives back all that was taken from the player. */
  release(): void {
    this.input.unbind(this.component.Player);
    this.fader.update(Infinity, "Off");
    this.component.Player = undefined as unknown as UE.PlayerController;
    this.controller = undefined;
  }

  /** The local player whom the camera serves. A server, a remote pawn or an AI has none, and the camera idles. */
  private findPlayer(): UE.PlayerController | undefined {
    const { owner } = this;
    const controller = (owner instanceof UE.Pawn ? owner.GetController() : viewerOf(owner)) || undefined;
    // On a client, a controller can arrive before it knows that it is local, so a no is asked again.
    if (controller !== this.controller) {
      if (this.controller) this.release();
      if (controller instanceof UE.PlayerController && controller.IsLocalPlayerController()) this.serve(controller);
    }
    return this.controller as UE.PlayerController | undefined;
  }

  private serve(player: UE.PlayerController): void {
    this.component.Player = this.controller = player;
    this.frame.nearPlane = UE.JibLibrary.GetNearPlane();
    this.input.bind(player);
    this.control.takeOver(player);
  }

  private step(player: UE.PlayerController, realDelta: number, gameDelta: number): void {
    this.refreshSettings();
    this.control.adopt(player);
    this.input.poll(player, realDelta, this.lookedByHand);
    this.input.captureMovement(player, this.rig.capturesMovement);
    this.place(player, realDelta, gameDelta);
  }

  private place(player: UE.PlayerController, realDelta: number, gameDelta: number): void {
    const { frame, rig, owner } = this;
    const target = this.component.LockOnTarget;
    rig.controls.hasTarget = !!target;
    if (target) readVector(target.K2_GetActorLocation(), rig.controls.target);
    frame.realDelta = realDelta;
    frame.gameDelta = gameDelta;
    frame.aspect = UE.JibLibrary.GetViewAspect(player);
    this.readOwner(frame);
    if (rig.needsMoveInput && owner instanceof UE.Pawn) readVector(owner.GetLastMovementInputVector(), frame.moveInput);
    this.world.beginFrame(realDelta, rig.settings);
    rig.update(frame);
    this.viewWriter.write(rig.view, player);
    this.control.write(player);
    this.fader.update(rig.subject.distanceTo(rig.view.position), rig.settings.OwnerFade);
  }
}

/** An actor that is no pawn has no controller, so it serves the local player who views it. */
function viewerOf(actor: UE.Actor): UE.PlayerController | undefined {
  for (let i = 0; i < UE.GameplayStatics.GetNumLocalPlayerControllers(actor); i++) {
    const player = UE.GameplayStatics.GetPlayerController(actor, i);
    if (player?.GetViewTarget() === actor) return player;
  }
  return undefined;
}
