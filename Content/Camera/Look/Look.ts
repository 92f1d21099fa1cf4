import { gapLeft, movementLeft } from "../Math/InterpTo";
import { clamp, mapRange, normalizeAxis } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import type { S_CameraSettings } from "../Structs/S_CameraSettings";
import { S_CameraState } from "../Structs/S_CameraState";
import { Trail } from "./Trail";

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
  private tilt = 0;
  private readonly yawTrail = new Trail();
  private readonly pitchTrail = new Trail();
  /** Since the last update: a sample came, and one of them was meant to turn the view. */
  private hadInput = false;
  private steered = false;
  private lastDt = 0;
  private lastSpeed = 0;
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
    this.tilt = 0;
    this.yawTrail.reset();
    this.pitchTrail.reset();
    this.swingYaw.reset(0);
    this.swingPitch.reset(0);
    this.rest();
  }

  /** Drops the lag of smoothing. */
  settle(): void {
    this.state.CurrentYaw = this.state.TargetYaw - this.yawTrail.moved;
    this.state.CurrentPitch = this.state.TargetPitch - this.pitchTrail.moved;
    this.yawTrail.forgetStep();
    this.pitchTrail.forgetStep();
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
    this.yawTrail.add(yaw, lagging);
    this.pitchTrail.add(pitch, lagging);
    this.hadInput = true;
    // A stick that drifts inside its dead zone is not the player steering.
    if (magnitude * gain > 0 && (!isStick || this.isRotating)) this.steered = true;
    return true;
  }

  /** Moves the current angles toward the targets. */
  update(dt: number, speed: number): void {
    if (!(dt > 0)) return;
    const { state } = this;
    const gap = gapLeft(speed, dt);
    const lag = movementLeft(speed, dt, gap);
    state.CurrentYaw = state.TargetYaw - this.yawTrail.step(state.TargetYaw - state.CurrentYaw, gap, lag);
    state.CurrentPitch = state.TargetPitch - this.pitchTrail.step(state.TargetPitch - state.CurrentPitch, gap, lag);
    this.idleTime = this.steered ? 0 : this.idleTime + dt;
    if (!this.hadInput) this.rest();
    this.hadInput = this.steered = false;
    this.lastDt = dt;
    this.lastSpeed = speed;
    this.swing(dt);
  }

  /**
   * Takes the modes' share of sensitivity and their smoothing speed, as they stand at the end of the frame.
   * Modes run after look, so the last update is revised; otherwise a change would come a whole frame late,
   * whatever its length. A `sudden` change held for all of the frame.
   */
  retune(scale: number, speed: number, sudden: boolean): void {
    if (this.lastDt > 0 && (scale !== this.scale || speed !== this.lastSpeed)) {
      const { state, yawTrail, pitchTrail, lastDt } = this;
      const gain = this.scale > 0 ? scale / this.scale : 1;
      const fromGain = sudden ? gain : 1;
      const fromSpeed = sudden ? speed : this.lastSpeed;
      const extra = (fromGain + gain) / 2 - 1;
      state.CurrentYaw -= yawTrail.revise(lastDt, fromSpeed, speed, fromGain, gain);
      state.CurrentPitch -= pitchTrail.revise(lastDt, fromSpeed, speed, fromGain, gain);
      this.turn(yawTrail.lastMoved * extra, pitchTrail.lastMoved * extra);
    }
    this.scale = scale;
    this.lastDt = 0;
  }

  /** Sets the part of the pitch that is the modes' and not the player's. */
  setTilt(tilt: number): void {
    if (tilt !== this.tilt && !this.settings.ReducedMotion) this.turn(0, tilt - this.tilt);
    this.tilt = tilt;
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
    if (!Number.isFinite(yaw)) return;
    this.swingYaw.reset(normalizeAxis(yaw - this.state.TargetYaw));
    this.swingPitch.reset((this.settings.ReducedMotion ? 0 : this.tilt) - this.state.TargetPitch);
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
    const { StickDeadZone, StickExponent } = this.settings;
    if (magnitude === 0 || magnitude >= 1 || (StickDeadZone === 0 && StickExponent === 1)) return 1;
    return Math.pow(mapRange(magnitude, StickDeadZone, 1, 0, 1), StickExponent) / magnitude;
  }
}
