import { clamp } from "../../../../Content/Camera/Math/Scalar";
import type { SettingsPatch } from "../../../../Content/Camera/Settings/Table";
import type { Incident } from "../../../measure/Meter";
import type { Scenario } from "../../../sim/Scenario";
import { EPSILON } from "../../../sim/Timeline";
import { attempt, say } from "../dom";
import { asRecorded, type Moment } from "../Moment";
import type { Stage } from "../Stage";
import { withChanges, type Edit } from "../tuning/patches";
import { marked } from "./incidents";
import { retuned, settingsOverTime, until } from "./rewrite";
import { MOST_FRAMES, Take } from "./Take";

export const SPEEDS = [1, 0.5, 0.25, 0.1];
/** Seconds shown before the moment that a scenario is opened at. */
const LEAD_IN = 2;

/** Watches a scenario. It runs again whenever a setting changes, and the time stays. */
export class Replay {
  /** With the scenario's own settings, to compare with. */
  readonly original: Take;
  take: Take;
  time = 0;
  playing = true;
  speed = 1;
  /** The scenario's own. */
  readonly settings: ReturnType<typeof settingsOverTime>;
  /** The designer's, which hold throughout. */
  changes: readonly Edit[] = [];
  /** Play pauses at this time, unless the time has been set since. */
  private stop = Infinity;

  constructor(
    private readonly stage: Stage,
    scenario: Scenario,
  ) {
    this.settings = settingsOverTime(scenario);
    this.take = this.original = new Take(scenario, stage, !!scenario.recording);
    void attempt(async () => {
      await this.original.filled;
      if (this.original.moments.length === MOST_FRAMES)
        say(`Only the first ${MOST_FRAMES} frames are shown.`, "problem");
    });
    // A worst place of jib check has the time of its incident in its name.
    this.seek(Number(/ at (\d+(\.\d+)?) s$/.exec(scenario.name ?? "")?.[1] ?? 0) - LEAD_IN);
  }

  /** It is a game's, and so holds the view that was shown. */
  get isRecording(): boolean {
    return !!this.original.scenario.recording;
  }

  /** The frame on screen as it was: as a game recorded it, or else without the designer's changes. */
  get before(): Moment | undefined {
    const moment = this.original.moments[this.original.frameAt(this.time) ?? -1];
    return moment && asRecorded(moment);
  }

  get incidentsBefore(): Incident[] {
    return (this.original.recorded ?? this.original.result)?.incidents ?? [];
  }

  /** The last warning of a replay that differs says so. Changes are meant to differ, so it is that of the original. */
  get warnings(): string[] {
    const { take, original } = this;
    const own = take.run.warnings.slice(0, take.differences.length ? -1 : undefined);
    return original.result && original.differences.length ? [...own, original.run.warnings.at(-1)!] : own;
  }

  get incidents(): Incident[] {
    return this.take.result?.incidents ?? [];
  }

  /** The scenario's own settings in the frame on screen. An event applies in the first frame that starts at or after it. */
  get ownSettings(): SettingsPatch {
    const frame = this.before?.sample.trace;
    const start = frame ? frame.t - frame.dt : this.time;
    return this.settings.findLast(({ at }) => at <= start + EPSILON)!.settings;
  }

  /** Undefined while the take catches up. The time waits for it. */
  advance(dt: number): Moment | undefined {
    const { take } = this;
    const end = Math.min(this.stop, take.length);
    const next = Math.min(this.time + dt * this.speed, end);
    if (this.playing && take.frameAt(next) !== undefined) {
      if (next < end) this.time = next;
      else this.pauseAt(end);
    }
    return take.moments[take.frameAt(this.time) ?? -1];
  }

  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.time >= this.take.length - EPSILON) this.time = 0;
  }

  seek(time: number): void {
    this.time = clamp(time, 0, this.take.length);
    this.stop = Infinity;
  }

  /** Shows how a moment came about, and stays on it. */
  playUpTo(time: number): void {
    this.seek(time - LEAD_IN);
    this.stop = time;
  }

  pauseAt(time = this.time): void {
    this.playing = false;
    this.seek(time);
  }

  step(frames: number): void {
    this.pauseAt(this.take.moments[(this.take.frameAt(this.time) ?? NaN) + frames]?.sample.trace.t);
  }

  /** Goes to the next incident, or with -1 to the one before. */
  skip(direction: 1 | -1): void {
    const ahead = marked(this.incidents, this.incidentsBefore).filter(
      ({ time }) => (time - this.time) * direction > EPSILON,
    );
    this.pauseAt(ahead.at(direction > 0 ? 0 : -1)?.time);
  }

  retune(changes: readonly Edit[]): void {
    const effect = (all: readonly Edit[]) =>
      JSON.stringify(this.settings.map((each) => withChanges(each.settings, all)));
    const [before, after] = [effect(this.changes), effect(changes)];
    this.changes = changes;
    if (after === before) return;
    if (this.take !== this.original) this.take.abandon();
    this.take = after === effect([]) ? this.original : new Take(retuned(this.original.scenario, changes), this.stage);
    void attempt(() => this.take.filled);
  }

  /** The run up to the frame on screen, with nothing to come. */
  async soFar(): Promise<Take> {
    this.pauseAt();
    const time = this.advance(0)?.sample.trace.t ?? this.time;
    const take = new Take(until(this.take.scenario, time), this.stage);
    await take.filled;
    return take;
  }

  /** The same replay after `close`, paused where it was. */
  reopened(): Replay {
    const replay = new Replay(this.stage, this.original.scenario);
    replay.pauseAt(this.time);
    return replay;
  }

  close(): void {
    this.original.abandon();
    this.take.abandon();
  }
}
