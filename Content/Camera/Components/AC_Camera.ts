import * as UE from "ue";
import { ufunction, uproperty } from "ue";
import { $Ref, $set } from "puerts";
import { drawArm } from "../../Debug/ArmLines";
import { debugText } from "../../Debug/DebugHUD";
import { ModeOptions } from "../Core/Mode";
import { checkPreference, loadPreferences, Preferences, savePreferences } from "../Settings/Preferences";
import AC_InputDevice from "./AC_InputDevice";
import { NO_SOCKET } from "../Engine/Read/Actors";
import { componentsOf, makeRotator, makeVector, readTriple, readVector, toArray } from "../Engine/Bridge";
import { runCommand } from "../Engine/Console";
import { Driver } from "../Engine/Driver";
import { isAimRayPlausible } from "../Engine/RayCheck";
import { loadSettings } from "../Engine/Read/SettingsBridge";
import { findTarget, railPoints } from "../Engine/Read/Targets";

/**
 * The camera. Adding it to a character is all the set-up there is. Each method that is not marked no-blueprint is the
 * effect of a row in Jib's table of nodes, which JibCameraBase.h declares.
 */
// Puerts drops a decorator's setting that is in brackets, which Prettier would add.
// prettier-ignore
class AC_Camera extends UE.JibCameraBase {
  @uproperty.uproperty(uproperty.Category = "Camera")
  @uproperty.umeta(uproperty.ToolTip = "Tells which device the player uses. The camera finds or adds its own.")
  InputDeviceComponent!: AC_InputDevice;

  //@no-blueprint
  private madeDriver?: Driver;
  //@no-blueprint
  private unhook?: () => void;
  //@no-blueprint
  private drawsArm?: boolean;
  /** All that is kept from EndPlay on. */
  //@no-blueprint
  private ended?: { preferences: Preferences };

  /** @internal Puerts runs no constructor, and calls may come before BeginPlay, so it is made on first use. */
  //@no-blueprint
  driver(): Driver {
    // Calls come after EndPlay too, as overlaps end. Whatever script keeps is never collected, and a driver keeps its owner.
    if (!this.ended) return this.madeDriver ?? (this.madeDriver = new Driver(this));
    const driver = new Driver(this);
    driver.settings.preferences = this.ended.preferences;
    driver.end();
    return driver;
  }

  ReceiveBeginPlay(): void {
    this.ScriptAnswered = true;
    const { ended } = this;
    this.ended = undefined;
    const driver = this.driver();
    if (ended) driver.settings.preferences = ended.preferences;
    const { owner } = driver;
    if (!this.InputDeviceComponent) {
      const add = (): AC_InputDevice =>
        owner.AddComponentByClass(UE.Class.Find("AC_InputDevice_C"), false, new UE.Transform(), false) as AC_InputDevice;
      this.InputDeviceComponent = componentsOf(owner, AC_InputDevice)[0] ?? add();
    }
    const cut = (): void => this.CutCamera();
    const release = (): void => driver.seat.leave();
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
    const driver = this.driver();
    driver.world.probes = this.drawsArm ? [] : undefined;
    driver.tick(DeltaSeconds);
    if (this.drawsArm && !this.ended) drawArm(driver);
    this.drawsArm = false;
  }

  ReceiveEndPlay(EndPlayReason: UE.EEndPlayReason): void {
    this.unhook?.();
    const driver = this.driver();
    driver.end();
    this.ended = { preferences: driver.settings.preferences };
    this.madeDriver = this.unhook = undefined;
  }

  GetDebugText(): string {
    this.drawsArm = this.DrawArm;
    return debugText(this.driver());
  }

  RunCommand(Name: string, Argument: string): string {
    return runCommand(this, this.driver(), Name, Argument);
  }

  // Look

  @ufunction.ufunction(ufunction.BlueprintImplementableEvent, ufunction.Category = "Camera|Look")
  @ufunction.umeta(ufunction.ToolTip = "Stores the device component and zeroes the look. Optional: the camera finds its own.")
  InitializeCameraSystem(InputDeviceRef: AC_InputDevice): void {
    this.InputDeviceComponent = InputDeviceRef;
    const { input, aim } = this.driver();
    input.control.reset();
    input.publishState();
    aim.zeroedByHand();
  }

  ProcessLookInput(InputDelta: UE.Vector, DeltaTime: number): void {
    const { rig, settings, input, aim } = this.driver();
    if (!input.acceptsHandCalls()) return;
    settings.refresh();
    input.turn.byHand("Input");
    rig.send("lookInput", InputDelta.X, InputDelta.Y, DeltaTime, input.look.detectDevice());
    input.publishState();
    if (rig.look.isRotating) aim.turnedByHand();
  }

  UpdateCameraRotation(DeltaTime: number): void {
    const { rig, settings, input } = this.driver();
    settings.refresh();
    input.turn.byHand("Advance");
    input.adoptControlRotation();
    rig.send("advanceLook", DeltaTime);
    input.publishState();
  }

  AddLookDegrees(Yaw: number, Pitch: number): void {
    const { rig, input, aim } = this.driver();
    if (!input.acceptsHandCalls()) return;
    rig.send("lookDegrees", Yaw, Pitch);
    if (Yaw || Pitch) aim.turnedByHand();
  }

  // Puerts rewrites a saved graph's metadata only for a method with a decorator, and release 1.1 saved these two as deprecated.
  @ufunction.ufunction(ufunction.BlueprintPure)
  GetCameraRotation(): UE.Rotator {
    return makeRotator(this.driver().aim.rotation());
  }

  @ufunction.ufunction(ufunction.BlueprintPure)
  IsCameraRotating(): boolean {
    return this.driver().rig.look.isRotating;
  }

  GetMovementAxes(Forward: $Ref<UE.Vector>, Right: $Ref<UE.Vector>): void {
    const { front, right } = this.driver().aim.movementAxes();
    $set(Forward, makeVector(front));
    $set(Right, makeVector(right));
  }

  Recenter(): void {
    this.driver().rig.send("recenter");
  }

  AddZoom(Notches: number): void {
    const { rig, input } = this.driver();
    if (input.acceptsHandCalls()) rig.send("zoom", Notches);
  }

  CutCamera(): void {
    this.driver().guard("The camera could not be placed", (driver) => driver.cut());
  }

  CarryCamera(From: UE.Transform, To: UE.Transform): void {
    this.driver().guard("The camera could not be carried", (driver) => driver.carry(From, To));
  }

  SaveCameraState(): string {
    let saved = "";
    this.driver().guard("The camera state was not saved", (driver) => (saved = driver.states.save()));
    return saved;
  }

  LoadCameraState(Saved: string): boolean {
    return this.driver().guard("The camera state was not loaded", (driver) => driver.states.load(Saved));
  }

  // Modes and layers

  BeginNotifyLayer(Notify: number, Name: string, Order: number, BlendTime: number = -1): void {
    this.driver().notifyLayers.begin(Notify, Name, Order, BlendTime);
  }

  EndNotifyLayer(Notify: number): void {
    this.driver().notifyLayers.end(Notify);
  }

  /** With a `carrier`, the options' points are relative to that actor and move with it. */
  //@no-blueprint
  PushModeWith(name: string, options: ModeOptions = {}, carrier?: UE.Actor): number {
    return this.driver().push("push", name, options, carrier);
  }

  //@no-blueprint
  PushLayerWith(name: string, options: ModeOptions = {}, carrier?: UE.Actor): number {
    return this.driver().push("pushLayer", name, options, carrier);
  }

  PushCameraMode(Name: string, Priority: number = 0, BlendTime: number = -1, RestoreView: boolean = false): number {
    return this.PushModeWith(Name, { priority: Priority, blendTime: BlendTime, restoreView: RestoreView || undefined });
  }

  PushCameraModeWithTargets(Name: string, Targets: UE.TArray<string>, Priority: number = 0, BlendTime: number = -1): number {
    return this.PushModeWith(Name, { targets: toArray(Targets), priority: Priority, blendTime: BlendTime });
  }

  PushCameraRail(Rail: UE.Actor, Duration: number = 0, Priority: number = 0, BlendTime: number = -1): number {
    const points = Rail ? railPoints(Rail, this.driver().actors.poseOf(Rail)) : [];
    return this.PushModeWith("Rail", { points, duration: Duration, priority: Priority, blendTime: BlendTime }, Rail);
  }

  PushLayer(Name: string, Order: number = 0, BlendTime: number = -1): number {
    return this.PushLayerWith(Name, { order: Order, blendTime: BlendTime });
  }

  PushLayerWithTargets(Name: string, Targets: UE.TArray<string>, Order: number = 0, BlendTime: number = -1): number {
    return this.PushLayerWith(Name, { targets: toArray(Targets), order: Order, blendTime: BlendTime });
  }

  ReleaseHandle(Handle: number, BlendTime: number = -1): void {
    const driver = this.driver();
    driver.rig.send("release", Handle, BlendTime);
    driver.input.syncMovement();
  }

  IsHandleActive(Handle: number): boolean {
    return this.driver().rig.modes.has(Handle);
  }

  GetCurrentMode(): string {
    return this.driver().rig.modes.top.name;
  }

  SetParameter(Name: string, Value: number): void {
    this.driver().rig.send("parameter", Name, Value);
  }

  SetFlyLens(Roll: number, Zoom: number): void {
    this.driver().input.fly.setLens(Roll, Zoom);
  }

  SetAiming(Aiming: boolean): void {
    this.driver().rig.send("aim", Aiming);
  }

  SwapShoulder(): void {
    this.driver().rig.send("swapShoulder");
  }

  // Subject and targets

  SetSubject(Actor: UE.Actor, Socket: string = NO_SOCKET, BlendTime: number = -1): void {
    this.driver().actors.setSubject(Actor, Socket || NO_SOCKET, BlendTime);
  }

  GetSubject(): UE.Actor {
    return this.driver().actors.subject;
  }

  GetSubjectDistance(): number {
    return this.driver().aim.subjectDistance();
  }

  SetNamedTarget(Name: string, Actor: UE.Actor): void {
    this.driver().actors.setTarget(Name, Actor);
  }

  GetOccluders(): UE.TArray<UE.Actor> {
    const list = UE.NewArray(UE.Actor);
    for (const actor of this.driver().output.occluders.actors) list.Add(actor);
    return list;
  }

  // Lock-on

  SetTarget(Target: UE.Actor): void {
    if (Target !== this.LockOnTarget) this.driver().rig.send("changeLockTarget");
    this.LockOnTarget = Target;
  }

  LockOn(Target: UE.Actor): boolean {
    const driver = this.driver();
    const target = Target || findTarget(driver, 0, undefined);
    if (!target || !driver.rig.send("lockOn")) return false;
    this.SetTarget(target);
    driver.input.syncMovement();
    return true;
  }

  SwitchTarget(Direction: number): boolean {
    const target = findTarget(this.driver(), Direction, this.LockOnTarget);
    if (target) this.SetTarget(target);
    return !!target;
  }

  ReleaseLockOn(): void {
    const driver = this.driver();
    driver.rig.send("releaseLockOn");
    driver.input.syncMovement();
  }

  HasLockOn(): boolean {
    return this.driver().rig.lockOn.active;
  }

  // Effects

  AddShake(Trauma: number): void {
    this.driver().rig.send("shake", Trauma);
  }

  AddShakeAt(Trauma: number, Source: UE.Vector, InnerRadius: number, OuterRadius: number): void {
    this.driver().rig.send("shakeAt", Trauma, readTriple(Source), InnerRadius, OuterRadius);
  }

  AddImpulse(Push: UE.Vector, Pitch: number = 0, Yaw: number = 0, InWorld: boolean = false): void {
    this.driver().rig.send("impulse", readTriple(Push), Pitch, Yaw, InWorld);
  }

  SetRoll(Degrees: number): void {
    this.driver().rig.send("roll", Degrees);
  }

  KickFieldOfView(Degrees: number): void {
    this.driver().rig.send("fovKick", Degrees);
  }

  // Water

  SetWaterSurface(Point: UE.Vector): void {
    this.driver().reader.setWater(readVector(Point));
  }

  ClearWaterSurface(): void {
    this.driver().reader.setWater(undefined);
  }

  IsUnderwater(): boolean {
    return this.driver().rig.view.underwater;
  }

  // Aim

  GetAimRay(Origin: $Ref<UE.Vector>, Direction: $Ref<UE.Vector>): void {
    const { origin, direction } = this.driver().aim.ray();
    $set(Origin, makeVector(origin));
    $set(Direction, makeVector(direction));
  }

  IsAimRayPlausible(Origin: UE.Vector, Direction: UE.Vector, MaxDistance: number = -1, MaxAngle: number = -1): boolean {
    const driver = this.driver();
    driver.settings.refresh();
    return isAimRayPlausible(driver, readVector(Origin), readVector(Direction), MaxDistance, MaxAngle);
  }

  GetLookAtLocation(): UE.Vector {
    return makeVector(this.driver().aim.lookAtPoint());
  }

  GetAimOffset(): UE.Rotator {
    return makeRotator(this.driver().aim.offset());
  }

  // Recorder

  SaveRecording(Name: string): string {
    let path = "";
    this.driver().guard("The recording was not saved", (driver) => (path = driver.recordings.save(Name ?? "")));
    return path;
  }

  SetRecording(On: boolean = true): void {
    this.driver().recordings.turn(On);
  }

  // Stored values. A call that returns false has logged why, and has changed nothing.

  LoadSettings(Json: string): boolean {
    return this.driver().guard("The settings were not loaded", ({ rig }) => loadSettings(Json, this.CameraSettings, rig.warn));
  }

  GetPreferences(): string {
    return savePreferences(this.driver().settings.preferences);
  }

  LoadPreferences(Saved: string): boolean {
    return this.driver().guard("The preferences were not loaded", (driver) => (driver.settings.preferences = loadPreferences(Saved)));
  }

  SetPreferenceNumber(Name: string, Value: number): boolean {
    return this.setPreference(Name, Value);
  }

  SetPreferenceFlag(Name: string, Value: boolean): boolean {
    return this.setPreference(Name, Value);
  }

  //@no-blueprint
  private setPreference(name: string, value: number | boolean): boolean {
    return this.driver().guard("The preference was not set", (driver) => {
      checkPreference(name, value);
      driver.settings.preferences = { ...driver.settings.preferences, [name]: value };
    });
  }
}

export default AC_Camera;
