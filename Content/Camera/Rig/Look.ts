import { gapLeft, movementLeft } from "../Math/InterpTo";
import { clamp, mapRange, normalizeAxis } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { S_CameraState } from "../Structs/S_CameraState";

export type Device = "Mouse" | "Gamepad" | "Touch";

const ROTATING_THRESHOLD = 0.01;

/** No hand gives more. Past it, yaw would lose its precision for good. */
const MAX_TURN = 1e6;

export function sensitivityOf(settings: S_CameraSettings, device: Device): number {
  if (device === "Gamepad") return settings.GamepadSensitivity;
  return device === "Touch" ? settings.TouchSensitivity : settings.MouseSensitivity;
}

/** The one owner of yaw and pitch. */
export class Look {
  readonly state = new S_CameraState();
  /** Seconds since the player last turned the view. */
  idleTime = 0;
  private scale = 1;
  /** How far input has moved the targets since the last update, and the part of that which smoothing holds back. */
  private movedYaw = 0;
  private movedPitch = 0;
  private laggingYaw = 0;
  private laggingPitch = 0;
  /** The last update's input, and how much of it reached the current angles. */
  private lastYaw = 0;
  private lastPitch = 0;
  private lastPassed = 0;
  /** What is left of a recentring swing. */
  private readonly swingYaw = new Smoother();
  private readonly swingPitch = new Smoother();

  constructor(public settings: S_CameraSettings) {}

  get isRotating(): boolean {
    return this.state.InputMagnitude > ROTATING_THRESHOLD;
  }

  reset(yaw: number, pitch: number): void {
    const { state } = this;
    state.CurrentYaw = state.TargetYaw = yaw;
    state.CurrentPitch = state.TargetPitch = this.clampPitch(pitch);
    this.movedYaw = this.movedPitch = this.laggingYaw = this.laggingPitch = this.lastYaw = this.lastPitch = 0;
    this.swingYaw.reset(0);
    this.swingPitch.reset(0);
    this.rest();
  }

  /** Drops the lag of smoothing. */
  settle(): void {
    this.state.CurrentYaw = this.state.TargetYaw - this.movedYaw;
    this.state.CurrentPitch = this.state.TargetPitch - this.movedPitch;
  }

  /** Notes that the player's input has stopped. */
  rest(): void {
    this.state.LastInputDelta.set(0, 0, 0);
    this.state.InputMagnitude = 0;
  }

  /** Moves the targets. Returns false, and changes nothing, for input that is not a usable number. */
  addInput(x: number, y: number, dt: number, device: Device): boolean {
    const { state, settings } = this;
    const magnitude = Math.sqrt(x * x + y * y);
    const isStick = device === "Gamepad";
    const gain = sensitivityOf(settings, device) * this.scale * dt * (isStick ? this.stickGain(magnitude) : 1);
    if (!(dt >= 0 && magnitude * gain < MAX_TURN)) return false;

    const yaw = (settings.InvertXAxis ? -x : x) * gain;
    const targetPitch = this.clampPitch(state.TargetPitch - (settings.InvertYAxis ? -y : y) * gain);
    const pitch = targetPitch - state.TargetPitch;
    const lagging = isStick ? 1 - settings.StickPrediction : 1;
    state.TargetYaw += yaw;
    state.TargetPitch = targetPitch;
    state.LastInputDelta.set(x, y, 0);
    state.InputMagnitude = magnitude;
    this.movedYaw += yaw;
    this.movedPitch += pitch;
    this.laggingYaw += yaw * lagging;
    this.laggingPitch += pitch * lagging;
    return true;
  }

  /** Moves the current angles toward the targets. */
  update(dt: number, speed: number): void {
    if (!(dt > 0)) return;
    const { state } = this;
    const gap = gapLeft(speed, dt);
    const lag = movementLeft(speed, dt);
    const yawGap = gap * (state.TargetYaw - this.movedYaw - state.CurrentYaw) + lag * this.laggingYaw;
    const pitchGap = gap * (state.TargetPitch - this.movedPitch - state.CurrentPitch) + lag * this.laggingPitch;
    state.CurrentYaw = state.TargetYaw - yawGap;
    state.CurrentPitch = state.TargetPitch - pitchGap;
    this.idleTime = this.isRotating ? 0 : this.idleTime + dt;
    this.lastYaw = this.movedYaw;
    this.lastPitch = this.movedPitch;
    this.lastPassed = 1 - lag;
    this.movedYaw = this.movedPitch = this.laggingYaw = this.laggingPitch = 0;
    this.swing(dt);
  }

  /**
   * Sets the modes' share of sensitivity. Modes run after look, so the input just taken is corrected
   * to the frame's mean share; otherwise a change would come a whole frame late, whatever its length.
   */
  setScale(scale: number): void {
    if (scale !== this.scale && this.scale > 0) {
      const { state } = this;
      const extra = (scale / this.scale - 1) / 2;
      state.TargetYaw += this.lastYaw * extra;
      state.TargetPitch += this.lastPitch * extra;
      state.CurrentYaw += this.lastYaw * extra * this.lastPassed;
      state.CurrentPitch += this.lastPitch * extra * this.lastPassed;
    }
    this.scale = scale;
    this.lastYaw = this.lastPitch = 0;
  }

  /** Turns the current and the target angles alike, and holds both within the pitch limits. */
  turn(yaw: number, pitch: number): void {
    const { state } = this;
    state.CurrentYaw += yaw;
    state.TargetYaw += yaw;
    state.CurrentPitch = this.clampPitch(state.CurrentPitch + pitch);
    state.TargetPitch = this.clampPitch(state.TargetPitch + pitch);
  }

  /** Starts a swing to a level view along `yaw`. */
  recenter(yaw: number): void {
    this.swingYaw.reset(normalizeAxis(yaw - this.state.TargetYaw));
    this.swingPitch.reset(-this.state.TargetPitch);
  }

  private swing(dt: number): void {
    const { swingYaw, swingPitch } = this;
    const yaw = swingYaw.value;
    const pitch = swingPitch.value;
    if (yaw === 0 && pitch === 0) return this.turn(0, 0);
    const seconds = this.settings.RecenterTime;
    this.turn(yaw - swingYaw.to(0, seconds, dt, "Ease"), pitch - swingPitch.to(0, seconds, dt, "Ease"));
  }

  private clampPitch(pitch: number): number {
    return clamp(pitch, this.settings.PitchMin, this.settings.PitchMax);
  }

  /** The dead zone and the response curve, as a factor that keeps the stick's direction. */
  private stickGain(magnitude: number): number {
    if (magnitude === 0 || magnitude >= 1) return 1;
    const { StickDeadZone, StickExponent } = this.settings;
    return Math.pow(mapRange(magnitude, StickDeadZone, 1, 0, 1), StickExponent) / magnitude;
  }
}
