import * as UE from "ue";
import { debugText } from "../../Debug/DebugHUD";
import { Axes, pitchTo, yawTo } from "../Math/Axes";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ModeOptions } from "../Core/Mode";
import { shakeFalloff } from "../Layers/Shake";
import { checkPreference, loadPreferences, savePreferences } from "../Settings/Preferences";
import AC_InputDevice from "./AC_InputDevice";
import { componentsOf, makeRotator, readVector, writeVector } from "../Engine/Bridge";
import { Driver } from "../Engine/Driver";
import { loadSettings } from "../Engine/SettingsBridge";
import { findTarget, railPoints } from "../Engine/Targets";

/** The camera. Adding it to a character is all the set-up there is. */
class AC_Camera extends UE.JibCameraBase {
  InputDeviceComponent!: AC_InputDevice;

  //@no-blueprint
  private madeDriver?: Driver;
  //@no-blueprint
  private lockOnHandle?: number;
  //@no-blueprint
  private unhook?: () => void;

  /** @internal Puerts runs no constructor, and calls may come before BeginPlay, so it is made on first use. */
  //@no-blueprint
  driver(): Driver {
    return this.madeDriver ?? (this.madeDriver = new Driver(this));
  }

  ReceiveBeginPlay(): void {
    this.ScriptAnswered = true;
    const driver = this.driver();
    const { owner } = driver;
    if (!this.InputDeviceComponent) {
      this.InputDeviceComponent =
        componentsOf(owner, AC_InputDevice)[0] ??
        (owner.AddComponentByClass(
          UE.Class.Find("AC_InputDevice_C"),
          false,
          new UE.Transform(),
          false,
        ) as AC_InputDevice);
    }
    const cut = (): void => this.CutCamera();
    const release = (): void => driver.release();
    const restarted = owner instanceof UE.Pawn ? owner.ReceiveRestartedDelegate : undefined;
    restarted?.Add(cut);
    this.OnComponentDeactivated.Add(release);
    this.unhook = () => {
      restarted?.Remove(cut);
      this.OnComponentDeactivated.Remove(release);
    };
    cut();
  }

  ReceiveTick(DeltaSeconds: number): void {
    this.driver().tick(DeltaSeconds);
  }

  ReceiveEndPlay(EndPlayReason: UE.EEndPlayReason): void {
    this.unhook?.();
    this.madeDriver?.release();
    // Whatever script keeps is never collected, and the driver keeps the owner.
    this.madeDriver = this.unhook = undefined;
  }

  GetDebugText(): string {
    return debugText(this.driver());
  }

  // Look

  InitializeCameraSystem(InputDeviceRef: AC_InputDevice): void {
    this.InputDeviceComponent = InputDeviceRef;
    this.driver().resetLook();
  }

  /** X is yaw, and a positive Y looks down. Pass the frame's time for a stick, and 0.016 for mouse or touch. */
  ProcessLookInput(InputDelta: UE.Vector, DeltaTime: number): void {
    const driver = this.driver();
    driver.refreshSettings();
    driver.turn.byHand("Input");
    driver.rig.addLookInput(InputDelta.X, InputDelta.Y, DeltaTime, driver.input.detectDevice());
    driver.publishState();
  }

  UpdateCameraRotation(DeltaTime: number): void {
    const driver = this.driver();
    driver.refreshSettings();
    driver.turn.byHand("Advance");
    driver.adoptControlRotation();
    driver.rig.advanceLook(DeltaTime);
    driver.publishState();
  }

  GetCameraRotation(): UE.Rotator {
    const { state } = this.driver().rig.look;
    return makeRotator(state.CurrentPitch, state.CurrentYaw);
  }

  IsCameraRotating(): boolean {
    return this.driver().rig.look.isRotating;
  }

  /** Swings the view behind the owner. */
  Recenter(): void {
    const { rig, owner } = this.driver();
    rig.look.recenter(owner.K2_GetActorRotation().Yaw);
  }

  /** Positive notches move the camera in. */
  AddZoom(Notches: number): void {
    this.driver().rig.addZoom(Notches);
  }

  /** Places the camera afresh, with all smoothing forgotten. Call it with a teleport. */
  CutCamera(): void {
    const driver = this.driver();
    driver.guard("The camera could not be placed", () => driver.cut());
  }

  // Modes

  /** Returns a handle for ReleaseMode, or 0 if there is no such mode. A BlendTime below 0 takes the setting's. */
  PushMode(Name: string, Priority: number, BlendTime: number): number {
    return this.PushModeWith(Name, { priority: Priority, blendTime: BlendTime });
  }

  //@no-blueprint
  PushModeWith(name: string, options: ModeOptions = {}): number {
    const driver = this.driver();
    const handle = driver.rig.modes.push(name, options);
    driver.syncMovement();
    return handle;
  }

  /** Rides the actor's spline, or stands at an actor that has none. With Duration 0 it follows the owner's progress. */
  PushRail(Rail: UE.Actor, Duration: number, Priority: number, BlendTime: number): number {
    const points = Rail ? railPoints(Rail) : [];
    return this.PushModeWith("Rail", { points, duration: Duration, priority: Priority, blendTime: BlendTime });
  }

  ReleaseMode(Handle: number): void {
    const driver = this.driver();
    driver.rig.modes.release(Handle);
    driver.syncMovement();
  }

  SetAiming(Aiming: boolean): void {
    this.driver().rig.controls.aiming = Aiming;
  }

  SwapShoulder(): void {
    this.driver().rig.controls.side *= -1;
  }

  /** Sets the actor that modes see as the target, and pushes no mode. */
  SetTarget(Target: UE.Actor): void {
    if (Target !== this.LockOnTarget) this.driver().rig.controls.targetId++;
    this.LockOnTarget = Target;
  }

  /** Locks on to an actor or, given none, to the one tagged CameraTarget that is most in front. */
  LockOn(Target: UE.Actor): boolean {
    const { rig, owner } = this.driver();
    const target = Target || findTarget(owner, rig, 0, undefined);
    if (!target) return false;
    this.SetTarget(target);
    if (!this.IsLockedOn()) this.lockOnHandle = this.PushModeWith("LockOn");
    return true;
  }

  /** Moves to the next actor tagged CameraTarget on the right (Direction above 0) or on the left. */
  SwitchTarget(Direction: number): boolean {
    const { rig, owner } = this.driver();
    const target = findTarget(owner, rig, Direction, this.LockOnTarget);
    if (target) this.SetTarget(target);
    return !!target;
  }

  ReleaseLockOn(): void {
    this.ReleaseMode(this.lockOnHandle ?? 0);
  }

  IsLockedOn(): boolean {
    return this.driver().rig.modes.has(this.lockOnHandle ?? 0);
  }

  // Effects

  /** Trauma runs from 0 to 1, and adds up. */
  AddShake(Trauma: number): void {
    this.driver().rig.effects.shake.add(Trauma);
  }

  /** Felt in full within InnerRadius of the owner, and not at all past OuterRadius. */
  AddShakeAt(Trauma: number, Source: UE.Vector, InnerRadius: number, OuterRadius: number): void {
    const distance = readVector(Source, new Vec()).distanceTo(this.driver().rig.subject.location);
    this.AddShake(Trauma * shakeFalloff(distance, InnerRadius, OuterRadius));
  }

  SetRoll(Degrees: number): void {
    this.driver().rig.effects.setRoll(Degrees);
  }

  KickFieldOfView(Degrees: number): void {
    this.driver().rig.effects.kickFieldOfView(Degrees);
  }

  // Animation

  /** Where a head should look: at the lock-on target, or else along the aim. Effects do not move it. */
  GetLookAtPoint(): UE.Vector {
    return writeVector(this.lookAtPoint(), new UE.Vector());
  }

  /** The way from the pivot to that point, with yaw relative to the owner's facing: what an aim offset takes. */
  GetAimAngles(): UE.Rotator {
    const { rig, owner } = this.driver();
    const point = this.lookAtPoint();
    const { pivot } = rig.subject;
    return makeRotator(pitchTo(pivot, point), normalizeAxis(yawTo(pivot, point) - owner.K2_GetActorRotation().Yaw));
  }

  /** How far the camera is outside the owner's capsule, in cm. Below 0 it is inside. */
  GetDistanceToOwner(): number {
    const { rig } = this.driver();
    return rig.subject.distanceTo(rig.view.position);
  }

  //@no-blueprint
  private lookAtPoint(): Vec {
    const { rig } = this.driver();
    if (this.IsLockedOn() && rig.controls.hasTarget) return rig.controls.target;
    const { front } = new Axes().set(rig.moveYaw, rig.look.state.CurrentPitch);
    return front.scale(rig.settings.LookAtDistance).add(rig.subject.pivot);
  }

  // Stored values. A call that returns false has logged why, and has changed nothing.

  /** Replaces CameraSettings by the text of a settings file, such as the playground exports. */
  LoadSettings(Json: string): boolean {
    return this.driver().guard("The settings were not loaded", () => loadSettings(Json, this.CameraSettings));
  }

  /** The player's preferences as one piece of text, for a save game. */
  SavePreferences(): string {
    return savePreferences(this.driver().preferences);
  }

  LoadPreferences(Saved: string): boolean {
    const driver = this.driver();
    return driver.guard("The preferences were not loaded", () => (driver.preferences = loadPreferences(Saved)));
  }

  SetNumberPreference(Name: string, Value: number): boolean {
    return this.setPreference(Name, Value);
  }

  SetFlagPreference(Name: string, Value: boolean): boolean {
    return this.setPreference(Name, Value);
  }

  //@no-blueprint
  private setPreference(name: string, value: number | boolean): boolean {
    const driver = this.driver();
    return driver.guard("The preference was not set", () => {
      checkPreference(name, value);
      driver.preferences = { ...driver.preferences, [name]: value };
    });
  }
}

export default AC_Camera;
