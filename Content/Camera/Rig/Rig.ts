import { REFERENCE_ASPECT } from "../Math/Lens";
import { resolveSettings } from "../Settings/ResolveSettings";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { Arm } from "../Arm/Arm";
import { Blend } from "../Stack/Blend";
import { Context } from "../Stack/Context";
import { Effects } from "../Layers/Effects";
import { Frame, isFiniteFrame } from "../Core/Frame";
import { Heading } from "../Look/Heading";
import { Device, Look } from "../Look/Look";
import { Controls } from "../Core/Mode";
import { ModeStack } from "../Stack/ModeStack";
import { BUILT_IN_MODES } from "./BuiltIn";
import { Pivot } from "./Pivot";
import { ArmRequest } from "../Core/ArmRequest";
import { RunningMode } from "../Stack/RunningMode";
import { Subject } from "../Core/Subject";
import { View } from "../Core/View";
import { World } from "../Core/World";
import { Zoom } from "../Look/Zoom";

/** A longer frame is a stall, and counts as this many seconds. */
const LONGEST_FRAME = 1;

/** The camera: it owns the order of the stages, their state, and every reset. It never throws. */
export class Rig {
  readonly view: Readonly<View>;
  readonly controls: Controls;
  readonly modes: ModeStack;
  readonly effects = new Effects();
  /** @internal */
  readonly look: Look;
  private readonly arm: Arm;
  private readonly request: ArmRequest;
  private readonly context: Context;
  private readonly pivot = new Pivot();
  private readonly zoom = new Zoom();
  private readonly blend = new Blend();
  private readonly heading = new Heading();
  private readonly warned = new Set<string>();
  private shown: RunningMode | undefined;
  private cutPending = true;
  private lookAdvanced = false;
  private lastDt = 0;

  /** `report` hears each distinct warning once. */
  constructor(
    world: World,
    private readonly report: (message: string) => void = () => {},
  ) {
    const settings = resolveSettings();
    this.request = new ArmRequest(this.blend.intent, this.pivot.subject, settings);
    this.context = new Context(settings, this.pivot.subject, world);
    this.view = this.context.view;
    this.controls = this.context.controls;
    this.look = new Look(settings);
    this.arm = new Arm(world, this.pivot.subject);
    this.modes = new ModeStack(BUILT_IN_MODES, (message) => this.warn(message));
    this.configure(settings);
  }

  get settings(): Readonly<S_CameraSettings> {
    return this.context.settings;
  }

  /** The yaw that the character's movement is relative to. */
  get moveYaw(): number {
    return this.heading.yaw;
  }

  /** The mode in effect takes the movement input, as `controls.fly`, and the character should stand still. */
  get capturesMovement(): boolean {
    return this.modes.top.capturesMovement;
  }

  /** @internal Only a detached mode's heading depends on `Frame.moveInput`, which costs the engine calls to fill. */
  get needsMoveInput(): boolean {
    const { top } = this.modes;
    return !top.capturesMovement && (top !== this.shown || top.intent.tether < 1);
  }

  /** @internal What the arm was last asked for. */
  get intent(): ArmRequest["intent"] {
    return this.request.intent;
  }

  /** @internal */
  get subject(): Subject {
    return this.pivot.subject;
  }

  /** @internal The look smoothing that the mode in effect asks for. */
  get smoothingSpeed(): number {
    return this.shown ? this.blend.intent.smoothingSpeed : this.settings.SmoothingSpeed;
  }

  /** Takes the result of `resolveSettings`. */
  configure(settings: S_CameraSettings): void {
    const { intent } = this.blend;
    if (intent.smoothingSpeed === this.settings.SmoothingSpeed) intent.smoothingSpeed = settings.SmoothingSpeed;
    this.context.settings = this.look.settings = settings;
    this.modes.defaultBlendTime = settings.BlendTime;
    this.modes.setDefault(settings.DefaultMode);
  }

  /** Moves the look targets: `x` is yaw, and a positive `y` looks down. Samples add up. */
  addLookInput(x: number, y: number, dt: number, device: Device): void {
    if (this.look.addInput(x, y, Math.min(dt, LONGEST_FRAME), device)) return;
    this.warn("Look input that is not a usable number, or has a negative time, was ignored.");
  }

  /** Positive notches move the camera in. */
  addZoom(notches: number): void {
    this.zoom.add(notches, this.settings.Zoom);
  }

  /** Smooths the look now, in place of the next update's own step. */
  advanceLook(dt: number): void {
    this.look.update(this.usableTime(dt), this.smoothingSpeed);
    this.lookAdvanced = true;
  }

  /** The next update places the camera afresh, with all smoothing forgotten. */
  cut(): void {
    this.cutPending = true;
  }

  /** Starts over, looking along these angles. */
  reset(yaw: number, pitch: number): void {
    if (Number.isFinite(yaw + pitch)) this.look.reset(yaw, pitch);
    this.heading.reset(this.look.state.CurrentYaw);
    this.blend.unwind();
    this.cut();
  }

  update(frame: Frame): void {
    if (!isFiniteFrame(frame)) return this.warn("The owner's place or size is not a finite number. The view holds.");
    const { context, look, request } = this;
    const { settings, view } = context;
    const dt = this.usableTime(frame.gameDelta);
    const cut = this.cutPending || this.pivot.isTeleport(frame, dt, settings);
    this.cutPending = false;
    context.traces = 0;

    if (cut) look.settle();
    if (!this.lookAdvanced) look.update(this.usableTime(frame.realDelta), this.smoothingSpeed);
    this.lookAdvanced = false;
    this.pivot.update(frame, dt, settings, cut);
    this.zoom.update(dt, settings.Zoom, cut);

    context.dt = dt;
    context.aspect = frame.aspect > 0 && frame.aspect < Infinity ? frame.aspect : REFERENCE_ASPECT;
    const modeCut = this.runModes(frame, cut);
    const { intent } = this.blend;
    this.effects.beforeArm(intent, dt, settings, cut);
    view.fov = intent.fov;
    request.settings = settings;
    request.dt = dt;
    request.aspect = context.aspect;
    request.nearPlane = frame.nearPlane;
    request.sweeps = 8 - context.traces;
    request.cut = cut || modeCut;
    request.blending = this.blend.inProgress;
    request.yawLead = look.state.TargetYaw - look.state.CurrentYaw;
    request.pitchLead = look.state.TargetPitch - look.state.CurrentPitch;
    this.arm.update(request, view);
    this.effects.afterArm(view, intent, settings);
  }

  /** @internal */
  warn(message: string): void {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.report(message);
  }

  /** Returns whether a change of mode cut the view. */
  private runModes(frame: Frame, cut: boolean): boolean {
    const { context, look, modes, blend } = this;
    // A mode that has finished said so a frame ago, and the blend away from it counts from then.
    const late = modes.advance(context.dt) ? this.lastDt : 0;
    this.lastDt = context.dt;
    const changed = modes.top !== this.shown;
    if (changed) {
      // Nothing on screen depends on the look now, so it can take up the heading and spare the view a swing back.
      if (blend.intent.tether === 0) look.turn(this.heading.fromLook, 0);
      blend.to(modes.top, modes.changeTime, late);
      this.shown = modes.top;
    }
    if (cut) blend.cut();
    context.yaw = look.state.CurrentYaw;
    context.pitch = look.state.CurrentPitch;
    context.idleTime = look.idleTime;
    context.zoom = this.zoom.scale;
    const modeCut = changed && modes.changeTime === 0;
    blend.update(context, look, modes.clock, cut || modeCut);
    this.heading.update(modes.top, look.state.CurrentYaw, frame.moveInput, changed);
    return modeCut;
  }

  private usableTime(dt: number): number {
    return dt > 0 ? Math.min(dt, LONGEST_FRAME) : 0;
  }
}
