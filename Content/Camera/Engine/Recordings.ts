import * as UE from "ue";
import { Frame } from "../Core/Frame";
import { Recorder } from "../Record/Recorder";
import { KEPT_SECONDS, LEAD_IN_SECONDS, START_INTERVAL } from "../Record/Recording";
import { Rig } from "../Rig/Rig";
import { SETTINGS_VERSION } from "../Settings/CheckSettings";
import { logWarning } from "./Bridge";
import { CollisionReader } from "./Read/CollisionReader";
import { Seat } from "./Seat";
import { datedName, saveFile } from "./Write/saveFile";

/** The size that a file aims to stay under. Its collision gets what the recording leaves. */
const MOST_CHARACTERS = 9_500_000;
const LEAST_FOR_COLLISION = 1_000_000;

/** Game seconds of the moves of solids that the engine keeps: a recording may start a little before its time. */
const WATCHED_SECONDS = KEPT_SECONDS + LEAD_IN_SECONDS + START_INTERVAL + 5;

/** The recorder in the engine: it switches it, has the engine watch what moves, and saves the file. */
export class Recordings {
  private readonly recorder: Recorder;
  private isOn = false;
  private watches = false;
  /** The engine's frame of the last step. What the player was shown in it is known only once that frame is over. */
  private awaitedFrame: bigint | undefined;

  constructor(
    private readonly owner: UE.Actor,
    rig: Rig,
    private readonly seat: Seat,
    private readonly collision: CollisionReader,
  ) {
    this.recorder = new Recorder(rig, seat.origin);
    this.turn(UE.KismetSystemLibrary.GetBuildConfiguration() !== "Shipping");
  }

  turn(on: boolean): void {
    this.recorder.turn((this.isOn = on));
    if (!on) this.watch(false);
  }

  /** As a tick begins, the engine's view is the one that it made of the last step. */
  noteShown(): void {
    if (this.awaitedFrame !== undefined) this.recorder.shown(this.seat.state);
  }

  /** `tickedFrame` is unset until the camera's first tick for this player, before which the view may be another's. */
  updated(frame: Frame, tickedFrame: bigint | undefined): void {
    this.awaitedFrame = tickedFrame;
    this.recorder.updated(frame, this.seat.state);
    this.watch(this.isOn);
  }

  paused(frame: Frame): void {
    this.recorder.paused(frame, this.seat.state);
  }

  /** The camera has lost its player. What it recorded can still be saved. */
  leave(): void {
    this.awaitedFrame = undefined;
  }

  /** Returns the file's path, or "" once it has logged why there is none. */
  save(label: string): string {
    if (this.awaitedFrame !== UE.KismetSystemLibrary.GetFrameCount() && this.seat.refresh()) this.noteShown();
    const clip = this.recorder.clip();
    if (!clip) {
      const cause = this.isOn
        ? "this camera has not been a player's yet"
        : "the recorder is off; SetRecording turns it on";
      logWarning(`There is no recording to save: ${cause}.`);
      return "";
    }
    const name = datedName(this.owner, label);
    const recorded = JSON.stringify(clip.scenario);
    const room = Math.max(LEAST_FOR_COLLISION, MOST_CHARACTERS - recorded.length);
    const level = { collision: this.collision.near(clip.path, clip.since, room) };
    const head = JSON.stringify({ version: SETTINGS_VERSION, name });
    // The recording is long, and is turned into text only once.
    return saveFile(`${name}.json`, `${head.slice(0, -1)},${recorded.slice(1, -1)},"level":${JSON.stringify(level)}}`);
  }

  private watch(watches: boolean): void {
    if (watches !== this.watches) this.collision.watch(watches ? WATCHED_SECONDS : 0);
    this.watches = watches;
  }
}
