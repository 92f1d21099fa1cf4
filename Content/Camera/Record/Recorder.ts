import { Frame } from "../Core/Frame";
import { fovAt, REFERENCE_ASPECT } from "../Math/Lens";
import { Turn } from "../Math/Picture";
import { normalizeAxis } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Rig } from "../Rig/Rig";
import { MOST_CALLS } from "./CallLog";
import { Calls } from "./Calls";
import { Clip, clipOf } from "./Clip";
import { KEPT_SECONDS, LEAD_IN_SECONDS, START_INTERVAL } from "./Recording";
import {
  GameState,
  putCarrier,
  putControls,
  putForecasts,
  putFrame,
  putGame,
  putLook,
  putPlace,
  putTarget,
  putView,
} from "./putStep";
import { Stages } from "./Stages";
import { Start } from "./Start";
import { Tape, TAPE_LENGTH } from "./Tape";
import { CARRIER_TRACKS, MOST_PARAMETERS, MOST_TARGETS, PARAMETERS, TARGET_TRACKS, TRACKS } from "./Tracks";

const FOV_ASPECT = TRACKS.indexOf("frame.fovAspect");
const CONTROLS = TRACKS.indexOf("controls.target.x");
const SHOWN = TRACKS.indexOf("shown.position.x");
const LOOK = TRACKS.indexOf("look.yaw.angle");
const GAME = TRACKS.indexOf("game.time");
const SOCKET = TRACKS.indexOf("frame.socket.x");
const WATER = TRACKS.indexOf("frame.water.x");
const FORECASTS = TRACKS.indexOf("forecasts.step");
const ADDED = TRACKS.indexOf("added.position.x");
const TARGETS = TRACKS.indexOf("targets.0.position.x");
const CARRIERS = TRACKS.indexOf("carriers.0.position.x");
const TARGET_WIDTH = TARGET_TRACKS.length;
const CARRIER_WIDTH = CARRIER_TRACKS.length;

const SECONDS = KEPT_SECONDS + LEAD_IN_SECONDS;

/** A game that fills a ring quickly gets so many starts in it, however little time that is. */
const STARTS_IN_RING = 16;
const MOST_STARTS = Math.ceil(SECONDS / START_INTERVAL) + 2 * STARTS_IN_RING + 2;

/** Steps between notes of the arm's forecasts. */
const FORECAST_INTERVAL = 64;

/** The seconds of a pause that are kept. A player who takes long over a report must not push the bug out of the ring. */
const KEPT_OF_PAUSE = 5;

/** Values in the tracks of a file. Each takes up to 19 characters. */
const MOST_VALUES = 430_000;

/** The engine rounds a view by less than this, in cm and degrees. */
const ROUNDING = 0.001;

/** With the view that the player was last shown. */
export interface EngineState extends GameState {
  readonly ViewX: number;
  readonly ViewY: number;
  readonly ViewZ: number;
  readonly ViewPitch: number;
  readonly ViewYaw: number;
  readonly ViewRoll: number;
  readonly ViewFov: number;
}

/** Keeps the last minute of a rig's life, in rings of fixed size that are made at its first step. */
export class Recorder {
  private tape: Tape | undefined;
  private readonly calls: Calls;
  private starts: Start[] = [];
  private lastStart = 0;
  /** The next start is at the first of these to be reached. */
  private readonly due = { seconds: 0, position: 0, calls: 0 };
  private isOn = true;
  /** Where in the ring the last step's first track is, until the step is ended. Below 0 after that. */
  private open = -1;
  /** The tape's `added` tracks hold something. */
  private hasAdded = false;
  private readonly lastLook = new Turn();
  private seconds = 0;
  private pausedFor = 0;
  private nextParameter = 0;
  private parametersEnd = 0;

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
    const { tape } = this;
    if (tape === undefined || this.open < 0) return;
    const { view, context } = this.rig;
    // This runs in every frame, and nearly always finds nothing. The engine wraps its yaw, and the rig does not.
    const turns = (state.ViewYaw - view.yaw) / 360;
    const apart =
      Math.abs(state.ViewX - view.position.x) +
      Math.abs(state.ViewY - view.position.y) +
      Math.abs(state.ViewZ - view.position.z) +
      Math.abs(state.ViewPitch - view.pitch) +
      Math.abs(turns - Math.floor(turns + 0.5)) * 360 +
      Math.abs(state.ViewRoll - view.roll) +
      Math.abs(state.ViewFov - view.fov);
    const adds = apart > ROUNDING || context.fovAspect !== REFERENCE_ASPECT;
    if (adds) this.putAdded(tape, state);
    this.endStep(tape, adds);
  }

  /** The last minute, or as much of it as the rings and a file hold. Nothing if no time has been recorded. */
  clip(): Clip | undefined {
    const { tape, calls, rig, seconds } = this;
    if (!tape) return undefined;
    this.endStep(tape, false);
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
      return clipOf(tracks, calls.log.from(start.step, resumed), [start, ...starts.reverse()], calls.step, parameters);
    }
    return undefined;
  }

  private note(frame: Frame, state: EngineState, paused: boolean): void {
    const { rig, origin, calls } = this;
    if (!this.isOn) return void calls.step++;
    const tape = this.tape ?? this.newTape();
    const { ring } = tape;
    this.endStep(tape, false);
    this.seconds += paused ? state.RealDelta : frame.realDelta;
    if (this.isStartDue(tape) && !paused) this.markStart(tape);
    const at = (this.open = tape.add(0, SOCKET));
    putFrame(ring, at, frame, origin);
    if (paused) ring[at] = state.RealDelta;
    putControls(ring, at + CONTROLS, rig.controls, origin);
    putView(ring, at + SHOWN, rig.view, origin);
    putLook(ring, at + LOOK, rig, this.lastLook);
    putGame(ring, at + GAME, rig, state, paused);
    if (frame.hasSocket) putPlace(ring, tape.add(SOCKET, 3), frame.socket, origin);
    if (frame.hasWater) putPlace(ring, tape.add(WATER, 3), frame.water, origin);
    if (calls.step % FORECAST_INTERVAL === 0)
      putForecasts(ring, tape.add(FORECASTS, ADDED - FORECASTS), rig, calls.step);
    if (rig.targets.given.length + calls.carriers.length + rig.context.signals.parameters.size > 0) this.addLists(tape);
    calls.step++;
  }

  private newTape(): Tape {
    this.calls.log.open();
    const stages = new Stages(this.rig);
    this.starts = Array.from({ length: MOST_STARTS }, () => new Start(stages));
    this.open = -1;
    this.due.position = 0;
    return (this.tape = new Tape(PARAMETERS + MOST_PARAMETERS));
  }

  private endStep(tape: Tape, hasAdded: boolean): void {
    if (this.open < 0) return;
    this.open = -1;
    // A track holds its value until it is written again.
    if (this.hasAdded && !hasAdded) {
      const at = tape.add(ADDED, TARGETS - ADDED);
      tape.ring.fill(0, at, at + TARGETS - ADDED);
    }
    this.hasAdded = hasAdded;
    tape.endStep();
  }

  private putAdded(tape: Tape, state: EngineState): void {
    const { origin, open } = this;
    const { ring } = tape;
    const at = tape.add(ADDED, TARGETS - ADDED);
    ring[at] = state.ViewX + origin.x;
    ring[at + 1] = state.ViewY + origin.y;
    ring[at + 2] = state.ViewZ + origin.z;
    ring[at + 3] = state.ViewPitch;
    ring[at + 4] = state.ViewYaw;
    ring[at + 5] = state.ViewRoll;
    ring[at + 6] = fovAt(state.ViewFov, ring[open + FOV_ASPECT], REFERENCE_ASPECT);
    for (let i = 0; i < TARGETS - ADDED; i++) {
      let added = ring[at + i] - ring[open + SHOWN + i];
      if (i >= 3 && i < 6 && Math.abs(added) > 180) added = normalizeAxis(added);
      if (Math.abs(added) < ROUNDING) added = 0;
      ring[at + i] = added;
      ring[open + SHOWN + i] += added;
    }
  }

  private addLists(tape: Tape): void {
    const { rig, origin } = this;
    const { given } = rig.targets;
    const { carriers } = this.calls;
    const { parameters } = rig.context.signals;
    for (let i = 0; i < Math.min(given.length, MOST_TARGETS); i++)
      putTarget(tape.ring, tape.add(TARGETS + i * TARGET_WIDTH, TARGET_WIDTH), given[i], origin);
    for (let i = 0; i < carriers.length; i++) {
      const carrier = carriers[i];
      if (carrier) putCarrier(tape.ring, tape.add(CARRIERS + i * CARRIER_WIDTH, CARRIER_WIDTH), carrier.pose, origin);
    }
    const count = Math.min(parameters.size, MOST_PARAMETERS);
    this.nextParameter = tape.add(PARAMETERS, count);
    this.parametersEnd = this.nextParameter + count;
    parameters.forEach(this.putParameter);
  }

  /** A parameter is never removed, so its place in the map is its track for good. */
  private readonly putParameter = (value: number): void => {
    if (this.nextParameter < this.parametersEnd) this.tape!.ring[this.nextParameter++] = value;
  };

  private isStartDue(tape: Tape): boolean {
    const { due } = this;
    return this.seconds >= due.seconds || tape.position >= due.position || this.calls.log.total >= due.calls;
  }

  private markStart(tape: Tape): void {
    const { calls, due } = this;
    this.lastStart = (this.lastStart + 1) % this.starts.length;
    const start = this.starts[this.lastStart];
    start.step = calls.step;
    start.position = tape.position;
    start.seconds = this.seconds;
    start.take(this.rig, this.origin);
    calls.sweepCarriers();
    due.seconds = this.seconds + START_INTERVAL;
    due.position = tape.position + TAPE_LENGTH / STARTS_IN_RING;
    due.calls = calls.log.total + MOST_CALLS / STARTS_IN_RING;
  }
}
