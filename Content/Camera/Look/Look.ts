import { Intent } from "../Core/Intent";
import { Device } from "../Core/Mode";
import { gapLeft, movementLeft } from "../Math/InterpTo";
import { clamp, mapRange, normalizeAxis } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import { NO_LIMIT } from "../Settings/FieldTable";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { S_CameraState } from "../Structs/S_CameraState";
import { Revision, Trail } from "./Trail";

export type { Device };

const ROTATING_THRESHOLD = 0.01;

/** The largest input that is taken. Past it, yaw would lose its precision for good. */
const MAX_TURN = 1e6;

export function sensitivityOf(settings: S_CameraSettings, device: Device): number {
  if (device === "Gamepad") return settings.GamepadSensitivity;
  return device === "Touch" ? settings.TouchSensitivity : settings.MouseSensitivity;
}

/** The one owner of yaw and pitch. */
export class Look {
  readonly yaw = new Trail();
  readonly pitch = new Trail();
  /** Seconds since the player last turned the view. */
  idleTime = 0;
  device: Device = "Mouse";
  /** The samples that the last update took, summed. */
  readonly input = new Vec();
  /** What the view adds to the pitch. Input that it would hide beyond a limit is not taken. */
  tilt = 0;
  private readonly shown = new S_CameraState();
  private readonly samples = new Vec();
  private readonly revision = new Revision();
  private scale = 1;
  /** Since the last update: a sample came, and one of them was meant to turn the view. */
  private hadInput = false;
  private steered = false;
  /** What is left of a swing, and the seconds that it takes. */
  private readonly swingYaw = new Smoother();
  private readonly swingPitch = new Smoother();
  private swingTime = 0;
  private readonly marked = new S_CameraState();

  constructor(private settings: S_CameraSettings) {
    this.reset(0, 0);
  }

  get state(): Readonly<S_CameraState> {
    return this.anglesInto(this.shown);
  }

  get isRotating(): boolean {
    return this.shown.InputMagnitude > ROTATING_THRESHOLD;
  }

  /** Hand calls may come before the next frame, so a limit that no mode has changed follows its setting at once. */
  configure(settings: S_CameraSettings): void {
    if (this.pitch.min === this.settings.PitchMin) this.pitch.min = settings.PitchMin;
    if (this.pitch.max === this.settings.PitchMax) this.pitch.max = settings.PitchMax;
    this.settings = settings;
  }

  reset(yaw: number, pitch: number): void {
    this.limit(-NO_LIMIT, NO_LIMIT, this.settings.PitchMin, this.settings.PitchMax);
    this.yaw.reset(yaw);
    this.pitch.reset(pitch);
    this.swingYaw.reset(0);
    this.swingPitch.reset(0);
    this.revision.dt = 0;
    this.rest();
  }

  /** Drops the lag of smoothing. */
  settle(): void {
    this.yaw.settle();
    this.pitch.settle();
    this.revision.dt = 0;
  }

  /** Notes that the player's input has stopped. */
  rest(): void {
    this.shown.LastInputDelta.set(0, 0, 0);
    this.shown.InputMagnitude = 0;
  }

  mark(): void {
    this.anglesInto(this.marked);
  }

  /** Takes back the smoothing that has been done since `mark`, and with `inputToo` the input. */
  rewind(inputToo: boolean): void {
    const { marked, yaw, pitch } = this;
    yaw.current = marked.CurrentYaw;
    pitch.current = marked.CurrentPitch;
    if (!inputToo) return;
    yaw.target = marked.TargetYaw;
    pitch.target = marked.TargetPitch;
  }

  /** Moves the targets. Returns false, and changes nothing, for input that is not a usable number. */
  addInput(x: number, y: number, dt: number, device: Device): boolean {
    const { shown, settings } = this;
    const magnitude = Math.sqrt(x * x + y * y);
    const isStick = device === "Gamepad";
    const gain = sensitivityOf(settings, device) * this.scale * dt * (isStick ? this.stickGain(magnitude) : 1);
    if (!(dt >= 0 && magnitude * gain < MAX_TURN)) return false;

    const lagging = isStick ? 1 - settings.StickPrediction : 1;
    this.yaw.add((settings.InvertXAxis ? -x : x) * gain, lagging);
    this.pitch.add(this.pitchRoom((settings.InvertYAxis ? y : -y) * gain), lagging);
    shown.LastInputDelta.set(x, y, 0);
    shown.InputMagnitude = magnitude;
    this.samples.add(shown.LastInputDelta);
    this.hadInput = true;
    // A stick that drifts inside its dead zone is not the player steering.
    if (magnitude * gain > 0 && (!isStick || this.isRotating)) {
      this.steered = true;
      this.device = device;
    }
    return true;
  }

  /** Turns by exactly so much, with no curve, sensitivity or smoothing. Returns false as `addInput` does. */
  addDegrees(yaw: number, pitch: number): boolean {
    if (!(Math.abs(yaw) + Math.abs(pitch) < MAX_TURN)) return false;
    this.yaw.addPlain(yaw);
    this.pitch.addPlain(this.pitchRoom(pitch));
    if (yaw !== 0 || pitch !== 0) this.steered = true;
    return true;
  }

  /** Moves the current angles toward the targets. */
  update(dt: number, speed: number): void {
    if (!(dt > 0)) return;
    const gap = gapLeft(speed, dt);
    const lag = movementLeft(speed, dt, gap);
    this.yaw.step(gap, lag);
    this.pitch.step(gap, lag);
    this.idleTime = this.steered ? 0 : this.idleTime + dt;
    this.input.copy(this.samples);
    this.samples.set(0, 0, 0);
    if (!this.hadInput) this.rest();
    this.hadInput = this.steered = false;
    this.revision.dt = dt;
    this.revision.fromSpeed = speed;
    this.swing(dt);
  }

  /**
   * Takes what the modes ask of the look, as it stands at the end of the frame. They run after it, so the last
   * update is revised; otherwise a change would come a whole frame late, whatever its length. A `sudden` change
   * held for all of the frame. Input leaves an axis alone that is unseen.
   */
  obey(intent: Intent, sudden: boolean, yawUnseen: boolean, pitchUnseen: boolean): void {
    const { yaw, pitch, revision } = this;
    const { yawMin, smoothingSpeed } = intent;
    const scale = Math.max(0, intent.sensitivity);
    const yawMax = Math.max(yawMin, intent.yawMax);
    const pitchMin = clamp(intent.pitchMin, -90, 90);
    const pitchMax = clamp(intent.pitchMax, pitchMin, 90);
    const relimited = yawMin !== yaw.min || yawMax !== yaw.max || pitchMin !== pitch.min || pitchMax !== pitch.max;
    const retuned = scale !== this.scale || smoothingSpeed !== revision.fromSpeed;
    const movedUnseen = (yawUnseen && yaw.lastMoved !== 0) || (pitchUnseen && pitch.lastMoved !== 0);
    const heldBack = yaw.pressed || pitch.pressed || movedUnseen;
    const revises = revision.dt > 0 && (retuned || relimited || heldBack);
    if (revises) {
      revision.toSpeed = smoothingSpeed;
      revision.toGain = this.scale > 0 ? scale / this.scale : 1;
      revision.fromGain = sudden ? revision.toGain : 1;
      if (sudden) revision.fromSpeed = smoothingSpeed;
      yaw.revise(revision, yawUnseen ? 0 : 1, yawMin, yawMax);
      pitch.revise(revision, pitchUnseen ? 0 : 1, pitchMin, pitchMax);
    }
    this.limit(yawMin, yawMax, pitchMin, pitchMax);
    this.scale = scale;
    revision.dt = 0;
    const share = this.settings.ReducedMotion ? 0 : 1;
    this.turn(intent.turnYaw * share, intent.turnPitch * share);
    yaw.held = yaw.current;
    pitch.held = pitch.current;
  }

  /** Turns the current and the target angles alike, within the limits. */
  turn(yaw: number, pitch: number): void {
    this.yaw.turn(yaw);
    this.pitch.turn(pitch);
  }

  /** Adds the same angle to every yaw, when the frame of reference is realigned. The view stays as it is. */
  shiftYaw(degrees: number): void {
    this.yaw.min += degrees;
    this.yaw.max += degrees;
    this.yaw.turn(degrees);
  }

  /** Starts a swing to a level view along `yaw`. */
  recenter(yaw: number): void {
    this.swingTo(yaw, 0, this.settings.RecenterTime);
  }

  swingTo(yaw: number, pitch: number, seconds: number): void {
    if (!Number.isFinite(yaw)) return;
    this.swingYaw.reset(normalizeAxis(yaw - this.yaw.goal));
    this.swingPitch.reset(pitch - this.pitch.goal);
    this.swingTime = seconds;
    if (seconds === 0) this.swing(0);
  }

  private anglesInto(state: S_CameraState): S_CameraState {
    const { yaw, pitch } = this;
    state.CurrentYaw = yaw.current;
    state.TargetYaw = yaw.target;
    state.CurrentPitch = pitch.current;
    state.TargetPitch = pitch.target;
    return state;
  }

  private swing(dt: number): void {
    const { swingYaw, swingPitch, swingTime } = this;
    const yaw = swingYaw.value;
    const pitch = swingPitch.value;
    if (yaw === 0 && pitch === 0) return;
    this.turn(yaw - swingYaw.to(0, swingTime, dt, "Ease"), pitch - swingPitch.to(0, swingTime, dt, "Ease"));
  }

  private limit(yawMin: number, yawMax: number, pitchMin: number, pitchMax: number): void {
    this.yaw.min = yawMin;
    this.yaw.max = yawMax;
    this.pitch.min = pitchMin;
    this.pitch.max = pitchMax;
  }

  /** As much of a change of pitch as there is room for. A mode's narrower limit may be gone by the frame's end. */
  private pitchRoom(degrees: number): number {
    const { pitch, settings, tilt } = this;
    const min = Math.min(settings.PitchMin, pitch.min);
    const max = Math.max(settings.PitchMax, pitch.max);
    const low = Math.max(min, Math.min(pitch.target, min - tilt));
    const high = Math.min(max, Math.max(pitch.target, max - tilt));
    return clamp(pitch.target + degrees, low, high) - pitch.target;
  }

  /** The dead zone and the response curve, as a factor that keeps the stick's direction. */
  private stickGain(magnitude: number): number {
    const { StickDeadZone, StickExponent } = this.settings;
    if (magnitude === 0 || magnitude >= 1 || (StickDeadZone === 0 && StickExponent === 1)) return 1;
    return Math.pow(mapRange(magnitude, StickDeadZone, 1, 0, 1), StickExponent) / magnitude;
  }
}
