import { Frame } from "../Core/Frame";
import { fovAt, REFERENCE_ASPECT } from "../Math/Lens";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";
import { Calls } from "./Calls";
import { Clip, clipOf } from "./Clip";
import { putMemory } from "./Memory";
import { ModeNotes } from "./ModeNotes";
import { KEPT_SECONDS, LEAD_IN_SECONDS } from "./Recording";
import { RuleNotes } from "./RuleNotes";
import { Tape } from "./Tape";
import * as Tracks from "./Tracks";

const { ADDED, CARRIERS, FOV_ASPECT, GAME, LOOK, MEMORY, PARAMETERS, SHOWN, TARGETS } = Tracks;
const { DEVICES, MOST_PARAMETERS, MOST_TARGETS } = Tracks;
const { placeIn, putCarrier, putControls, putFrame, putTarget, putView } = Tracks;
const TARGET_WIDTH = Tracks.TARGET_TRACKS.length;
const CARRIER_WIDTH = Tracks.CARRIER_TRACKS.length;

const SECONDS = KEPT_SECONDS + LEAD_IN_SECONDS;

/** Seconds between the steps that a recording can start at. */
const START_INTERVAL = 1;

/** The seconds of a pause that are kept. A player who takes long over a report must not push the bug out of the ring. */
const KEPT_OF_PAUSE = 5;

/** Values in the tracks of a file. Each takes up to 19 characters. */
const MOST_VALUES = 430_000;

/** The engine rounds a view by less than this, in cm and degrees. */
const ROUNDING = 0.001;

/** What the engine knows of a frame, and the rig does not. */
export interface EngineState {
  readonly WorldTime: number;
  readonly RealDelta: number;
  readonly bViews: boolean;
  readonly bBlends: boolean;
  /** The view that the player was last shown. */
  readonly ViewX: number;
  readonly ViewY: number;
  readonly ViewZ: number;
  readonly ViewPitch: number;
  readonly ViewYaw: number;
  readonly ViewRoll: number;
  readonly ViewFov: number;
}

/** A step that a recording can start at. */
class Start {
  position = -Infinity;
  step = 0;
  /** Real seconds of recording, and the rig's game time, at its end. */
  seconds = 0;
  clock = 0;
  readonly rules = new RuleNotes();
  readonly modes = new ModeNotes();
}

/** Keeps the last minute of a rig's life, in rings of fixed size that are made at its first step. */
export class Recorder {
  private tape: Tape | undefined;
  private readonly calls: Calls;
  private starts: Start[] = [];
  private nextStart = 0;
  private isOn = true;
  /** The row holds a step that is not on the tape yet, since the engine has yet to show it. */
  private waiting = false;
  /** The row holds something that the engine added to the view. */
  private hasAdded = false;
  private seconds = 0;
  private startedAt = -Infinity;
  private pausedFor = 0;
  private targets = 0;
  private parameters = 0;

  /** `origin` is where the world's origin lies in the level. Whoever gives it keeps it up to date. */
  constructor(
    private readonly rig: Rig,
    private readonly origin: Vec,
  ) {
    this.calls = new Calls(rig, origin);
  }

  /** Turning it off forgets what was recorded. */
  turn(on: boolean): void {
    this.isOn = on;
    if (!on) this.tape = undefined;
  }

  /** The rig has just been updated with this frame. */
  updated(frame: Frame, state: EngineState): void {
    this.pausedFor = 0;
    this.note(frame, state, false);
  }

  /** A frame has passed in which the rig stood still. */
  paused(frame: Frame, state: EngineState): void {
    this.pausedFor += state.RealDelta;
    if (this.tape && this.pausedFor <= KEPT_OF_PAUSE) this.note(frame, state, true);
  }

  /** The engine has shown the last step, perhaps with shakes or a view target of its own. */
  shown(state: EngineState): void {
    if (!this.tape || !this.waiting) return;
    const { row } = this.tape;
    const { origin } = this;
    // This runs in every frame, and nearly always finds nothing.
    const apart =
      Math.abs(state.ViewX + origin.x - row[SHOWN]) +
      Math.abs(state.ViewY + origin.y - row[SHOWN + 1]) +
      Math.abs(state.ViewZ + origin.z - row[SHOWN + 2]) +
      Math.abs(state.ViewPitch - row[SHOWN + 3]) +
      Math.abs(state.ViewYaw - row[SHOWN + 4]) +
      Math.abs(state.ViewRoll - row[SHOWN + 5]) +
      Math.abs(state.ViewFov - row[SHOWN + 6]);
    if (apart > ROUNDING || row[FOV_ASPECT] !== REFERENCE_ASPECT) this.putAdded(row, state);
    this.write(this.tape);
  }

  /** The last minute, or as much of it as the rings and a file hold. Nothing if no time has been recorded. */
  clip(): Clip | undefined {
    const { tape, calls, rig, seconds } = this;
    if (!tape) return undefined;
    this.write(tape);
    const whole = this.starts
      .filter(({ position, step }) => tape.holds(position) && step >= calls.log.dropped)
      .sort((a, b) => b.step - a.step);
    const newest = whole.findIndex((each) => seconds - each.seconds >= SECONDS);
    const starts = newest < 0 ? whole : whole.slice(0, newest + 1);
    for (let start = starts.pop(); start && start.seconds < seconds; start = starts.pop()) {
      const tracks = tape.read(start.position);
      const values = [...tracks.values()].reduce((sum, track) => sum + track.length, 0);
      if (values > MOST_VALUES && starts.length > 1) {
        starts.length = Math.max(2, Math.floor((starts.length * MOST_VALUES) / values));
        continue;
      }
      const parameters = [...rig.context.signals.parameters.keys()];
      const resumed = start.step > 0 ? start.rules.calls(start.step, start.clock) : [];
      return clipOf(tracks, calls.log.from(start.step, resumed), start, calls.step, parameters);
    }
    return undefined;
  }

  private note(frame: Frame, state: EngineState, paused: boolean): void {
    const { rig, origin, calls } = this;
    if (!this.isOn) return void calls.step++;
    const tape = this.tape ?? this.open();
    const { row } = tape;
    this.write(tape);
    putFrame(row, frame, origin);
    if (paused) row[0] = state.RealDelta;
    putControls(row, rig.controls, origin);
    putView(row, rig.view, origin);
    if (this.hasAdded) row.fill(0, ADDED, LOOK);
    this.hasAdded = false;
    this.putLook(row);
    row[GAME] = state.WorldTime;
    row[GAME + 1] = paused ? 1 : 0;
    row[GAME + 2] = state.bViews && !state.bBlends ? 0 : 1;
    row[GAME + 3] = rig.zoom.target;
    row[GAME + 4] = rig.effects.roll.target;
    this.putLists(row);
    this.seconds += row[0];
    if (!paused && this.seconds - this.startedAt >= START_INTERVAL) this.markStart(tape);
    this.waiting = true;
    calls.step++;
  }

  private open(): Tape {
    this.calls.log.open();
    this.starts = Array.from({ length: SECONDS / START_INTERVAL + 2 }, () => new Start());
    this.startedAt = -Infinity;
    this.waiting = false;
    return (this.tape = new Tape(PARAMETERS + MOST_PARAMETERS, MEMORY));
  }

  private putAdded(row: Float64Array, state: EngineState): void {
    const { origin } = this;
    this.hasAdded = true;
    row[ADDED] = state.ViewX + origin.x;
    row[ADDED + 1] = state.ViewY + origin.y;
    row[ADDED + 2] = state.ViewZ + origin.z;
    row[ADDED + 3] = state.ViewPitch;
    row[ADDED + 4] = state.ViewYaw;
    row[ADDED + 5] = state.ViewRoll;
    row[ADDED + 6] = fovAt(state.ViewFov, row[FOV_ASPECT], REFERENCE_ASPECT);
    for (let i = 0; i < 7; i++) {
      let added = row[ADDED + i] - row[SHOWN + i];
      if (i >= 3 && i < 6 && Math.abs(added) > 180) added = normalizeAxis(added);
      if (Math.abs(added) < ROUNDING) added = 0;
      row[ADDED + i] = added;
      row[SHOWN + i] += added;
    }
  }

  private putLook(row: Float64Array): void {
    const { context, look, space } = this.rig;
    const { follow } = context;
    const { yaw, pitch } = look;
    row[LOOK + 3] = follow.heldYaw - row[LOOK];
    row[LOOK] = yaw.current;
    row[LOOK + 1] = yaw.target - yaw.current;
    row[LOOK + 2] = yaw.current - follow.yaw;
    row[LOOK + 7] = follow.heldPitch - row[LOOK + 4];
    row[LOOK + 4] = pitch.current;
    row[LOOK + 5] = pitch.target - pitch.current;
    row[LOOK + 6] = pitch.current - follow.pitch;
    row[LOOK + 8] = look.input.x;
    row[LOOK + 9] = look.input.y;
    row[LOOK + 10] = look.idleTime;
    row[LOOK + 11] = placeIn(DEVICES, look.device);
    row[LOOK + 12] = space.rotation.x;
    row[LOOK + 13] = space.rotation.y;
    row[LOOK + 14] = space.rotation.z;
    row[LOOK + 15] = space.rotation.w;
  }

  private putLists(row: Float64Array): void {
    const { rig, origin } = this;
    const { given } = rig.targets;
    const { carriers } = this.calls;
    this.targets = Math.min(given.length, MOST_TARGETS);
    for (let i = 0; i < this.targets; i++) putTarget(row, TARGETS + i * TARGET_WIDTH, given[i], origin);
    for (let i = 0; i < carriers.length; i++) {
      const carrier = carriers[i];
      if (carrier) putCarrier(row, CARRIERS + i * CARRIER_WIDTH, carrier.pose, origin);
    }
    this.parameters = 0;
    if (rig.context.signals.parameters.size > 0) rig.context.signals.parameters.forEach(this.putParameter);
  }

  /** A parameter is never removed, so its place in the map is its track for good. */
  private readonly putParameter = (value: number): void => {
    if (this.parameters < MOST_PARAMETERS) this.tape!.row[PARAMETERS + this.parameters++] = value;
  };

  private markStart(tape: Tape): void {
    const { rig, calls } = this;
    const start = this.starts[this.nextStart];
    this.nextStart = (this.nextStart + 1) % this.starts.length;
    start.position = tape.position;
    start.step = calls.step;
    start.seconds = this.startedAt = this.seconds;
    start.clock = rig.modes.clock;
    start.rules.take(rig);
    start.modes.take(rig);
    putMemory(tape.row, MEMORY, rig, calls.step);
    calls.sweepCarriers();
  }

  private write(tape: Tape): void {
    if (!this.waiting) return;
    this.waiting = false;
    if (this.seconds === this.startedAt) tape.add(MEMORY, TARGETS);
    tape.add(TARGETS, TARGETS + this.targets * TARGET_WIDTH);
    tape.add(CARRIERS, CARRIERS + this.calls.carriers.length * CARRIER_WIDTH);
    tape.add(PARAMETERS, PARAMETERS + this.parameters);
    tape.endStep();
  }
}
