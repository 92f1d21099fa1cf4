import { clamp } from "../Math/Scalar";
import { BUILT_IN_MODES } from "../Modes/BuiltIn";
import { ModeFactory, ModeOptions } from "./Mode";
import { RunningMode } from "./RunningMode";

const MAX_BLEND_TIME = 600;

/** Which mode is in effect. Handles may be released in any order. */
export class ModeStack {
  /** The highest priority, and among equals the latest. */
  top: RunningMode;
  /** Seconds that the latest change of `top` should take. */
  changeTime = 0;
  defaultBlendTime = 0;
  /** Game seconds so far. */
  clock = 0;
  private readonly factories = new Map<string, ModeFactory>(Object.entries(BUILT_IN_MODES));
  /** The default mode, then the pushed ones in rising rank. */
  private readonly modes: RunningMode[];
  private lastId = 0;

  constructor(private readonly warn: (message: string) => void) {
    this.top = new RunningMode(0, "Follow", {}, 0, BUILT_IN_MODES.Follow, warn);
    this.modes = [this.top];
  }

  /** From the one in effect down to the default. */
  get names(): string[] {
    return this.modes.map((mode) => mode.name).reverse();
  }

  /** Makes every function that a module exports available as a mode, under its exported name. */
  register(exports: object): void {
    for (const [name, value] of Object.entries(exports)) {
      if (typeof value === "function") this.factories.set(name, value as ModeFactory);
    }
  }

  /** Returns a handle, or 0 after a warning if the name is unknown. */
  push(name: string, options: ModeOptions = {}): number {
    const mode = this.create(name, options);
    if (!mode) return 0;
    let index = this.modes.length;
    while (index > 1 && (this.modes[index - 1].options.priority ?? 0) > (options.priority ?? 0)) index--;
    this.modes.splice(index, 0, mode);
    this.elect(options.blendTime);
    return mode.id;
  }

  /** Releasing a handle twice is harmless. Without `blendTime`, the mode leaves as it came. */
  release(handle: number, blendTime?: number): void {
    const index = this.modes.findIndex((mode) => mode.id === handle);
    if (index < 1) return;
    const [released] = this.modes.splice(index, 1);
    this.elect(blendTime ?? released.options.blendTime);
  }

  has(handle: number): boolean {
    for (let i = 1; i < this.modes.length; i++) if (this.modes[i].id === handle) return true;
    return false;
  }

  setDefault(name: string): void {
    if (name.toLowerCase() === this.modes[0].name.toLowerCase()) return;
    this.modes[0] = this.create(name, {}) ?? this.modes[0];
    this.elect(undefined);
  }

  /** Lets `dt` pass. If the mode in effect has finished, releases it and returns true. */
  advance(dt: number): boolean {
    this.clock += dt;
    const finished = this.top.intent.finished && this.top !== this.modes[0];
    if (finished) this.release(this.top.id);
    return finished;
  }

  private create(name: string, options: ModeOptions): RunningMode | undefined {
    // Unreal's names ignore case, so a designer will expect these to.
    for (const [known, factory] of this.factories) {
      if (known.toLowerCase() === String(name).toLowerCase())
        return new RunningMode(++this.lastId, known, options, this.clock, factory, this.warn);
    }
    this.warn(`There is no camera mode "${name}". The known modes are: ${[...this.factories.keys()].join(", ")}.`);
    return undefined;
  }

  private elect(blendTime: number | undefined): void {
    const top = this.modes[this.modes.length - 1];
    if (top === this.top) return;
    this.top = top;
    this.changeTime =
      blendTime !== undefined && blendTime >= 0 ? clamp(blendTime, 0, MAX_BLEND_TIME) : this.defaultBlendTime;
  }
}
