import { Pose } from "../../../Content/Camera/Core/Anchor";
import { Frame } from "../../../Content/Camera/Core/Frame";
import { Controls } from "../../../Content/Camera/Core/Mode";
import { Target } from "../../../Content/Camera/Core/Target";
import { Quat } from "../../../Content/Camera/Math/Quat";
import { Vec } from "../../../Content/Camera/Math/Vec";
import type { Recording, Track } from "../../../Content/Camera/Record/Recording";
import { MOST_CARRIERS, MOST_TARGETS, MOVEMENT_MODES } from "../../../Content/Camera/Record/Tracks";

const axis = () => ({ angle: 0, lead: 0, late: 0, early: 0 });
const shot = () => ({ position: new Vec(), pitch: 0, yaw: 0, roll: 0, fov: 0 });

/** Goes along a track. */
class Cursor {
  private index = 0;
  private used = 0;

  constructor(private readonly track: Track) {}

  peek(): number {
    const item = this.track[this.index];
    return (Array.isArray(item) ? item[0] : item) ?? NaN;
  }

  next(): number {
    const [item, value] = [this.track[this.index], this.peek()];
    if (++this.used >= (Array.isArray(item) ? item[1] : 1)) [this.index, this.used] = [this.index + 1, 0];
    return value;
  }
}

/** The step that a recording has got to. A track's name is its path in here, and one that a file lacks keeps its default. */
export class Step {
  index = -1;
  readonly frame = new Frame();
  readonly controls = new Controls();
  readonly shown = { ...shot(), orthoWidth: 0, opacity: 1, cut: false };
  readonly added = shot();
  readonly look = {
    yaw: axis(),
    pitch: axis(),
    input: new Vec(),
    idleTime: 0,
    device: 0,
    space: new Quat(),
    gravityYaw: 0,
  };
  readonly game = { time: 0, paused: false, away: false, zoom: 1, roll: 0 };
  readonly forecasts = { step: 0, turn: 0, credit: 0, jitter: 0 };
  readonly targets = Array.from({ length: MOST_TARGETS }, () => new Target(""));
  readonly carriers = Array.from({ length: MOST_CARRIERS }, () => new Pose());
  readonly parameters = new Map<string, number>();
  private readonly readers: (() => void)[] = [];
  private realDelta!: Cursor;

  constructor(private readonly recording: Recording) {
    for (const [name, track] of Object.entries(recording.tracks)) this.follow(name, new Cursor(track));
    for (const [name, track] of Object.entries(recording.parameters)) {
      const cursor = new Cursor(track);
      this.readers.push(() => this.parameters.set(name, cursor.next()));
    }
  }

  /** The seconds that the next step takes. Nothing at the end. */
  get nextDelta(): number | undefined {
    return this.index + 1 < this.recording.steps ? this.realDelta.peek() : undefined;
  }

  advance(): void {
    this.index++;
    for (const read of this.readers) read();
  }

  private follow(name: string, cursor: Cursor): void {
    type Fields = Record<string, unknown>;
    const path = name.split(".");
    const field = path.pop()!;
    const owner = path.reduce((outer, inner) => outer[inner] as Fields, this as unknown as Fields);
    if (name === "frame.realDelta") this.realDelta = cursor;
    if (name === "frame.movementMode") this.readers.push(() => (owner[field] = MOVEMENT_MODES[cursor.next()]));
    else if (typeof owner[field] === "boolean") this.readers.push(() => (owner[field] = cursor.next() === 1));
    else this.readers.push(() => (owner[field] = cursor.next()));
  }
}
