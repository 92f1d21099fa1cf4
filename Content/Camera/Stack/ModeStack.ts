import { ModeFactory, ModeOptions } from "../Core/Mode";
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
  /** By name in lower case: Unreal's names ignore case, so a designer will expect these to. */
  private readonly known = new Map<string, { name: string; factory: ModeFactory }>();
  /** The default mode, then the pushed ones in rising rank. */
  private readonly modes: RunningMode[];
  private lastId = 0;

  constructor(
    builtIns: { Follow: ModeFactory },
    private readonly warn: (message: string) => void,
  ) {
    this.top = new RunningMode(0, "Follow", {}, 0, builtIns.Follow, warn);
    this.modes = [this.top];
    this.register(builtIns);
  }

  /** From the one in effect down to the default. */
  get names(): string[] {
    return this.modes.map((mode) => mode.name).reverse();
  }

  /** Makes every function that a module exports available as a mode, under its exported name. */
  register(exports: object): void {
    for (const [name, value] of Object.entries(exports)) {
      if (typeof value === "function") this.known.set(name.toLowerCase(), { name, factory: value as ModeFactory });
    }
    this.setDefault(this.modes[0].name);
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
    if (this.known.get(name.toLowerCase())?.factory === this.modes[0].factory) return;
    this.modes[0] = this.create(name, {}) ?? this.modes[0];
    this.elect();
  }

  /** Lets `dt` pass. If the mode in effect has finished, releases it and returns true. */
  advance(dt: number): boolean {
    this.clock += dt;
    const finished = this.top.intent.finished && this.top !== this.modes[0];
    if (finished) this.release(this.top.id);
    return finished;
  }

  private create(name: string, options: ModeOptions): RunningMode | undefined {
    const mode = this.known.get(String(name).toLowerCase());
    if (mode) return new RunningMode(++this.lastId, mode.name, options, this.clock, mode.factory, this.warn);
    const names = [...this.known.values()].map((each) => each.name);
    this.warn(`There is no camera mode "${name}". The known modes are: ${names.join(", ")}.`);
    return undefined;
  }

  private elect(blendTime = -1): void {
    const top = this.modes[this.modes.length - 1];
    if (top === this.top) return;
    this.top = top;
    this.changeTime = blendTime >= 0 ? Math.min(blendTime, MAX_BLEND_TIME) : this.defaultBlendTime;
  }
}
