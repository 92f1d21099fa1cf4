import { Events } from "../Core/Events";
import { ModeOptions } from "../Core/Mode";
import { DeclaredSettings } from "../Settings/DeclaredSettings";
import { Change, checkStyle } from "../Settings/Style";
import { Catalog, Entry } from "./Catalog";
import { Context } from "./Context";
import { LayerStack } from "./LayerStack";
import { RunningMode } from "./RunningMode";

const MAX_BLEND_TIME = 600;

/** Which mode is in effect, and which layers run on it. Handles may be released in any order. */
export class ModeStack {
  /** The highest priority, and among equals the latest. */
  top: RunningMode;
  /** Seconds that the latest change of `top` should take. */
  changeTime = 0;
  defaultBlendTime = 0;
  /** @internal Seconds of that change that have already passed. */
  changeAge = 0;
  /** @internal What has ended since the last update and gives the player their view back, and in how many seconds. */
  restoring: RunningMode | undefined;
  restoreTime = 0;
  /** @internal The default mode, then the pushed ones in rising rank. */
  readonly ranked: RunningMode[];
  /** @internal */
  readonly layerStack: LayerStack;
  /** The layers that the settings keep on. */
  private alwaysOn: RunningMode[] = [];
  private settingsChanged = false;
  private lastId = 0;

  constructor(
    private readonly catalog: Catalog,
    private readonly context: Context,
    private readonly events: Events,
    private readonly warn: (message: string) => void,
  ) {
    this.top = this.create(catalog.get(context.settings.DefaultMode) as Entry, {});
    this.ranked = [this.top];
    this.layerStack = new LayerStack(context);
  }

  /** Game seconds so far. */
  get clock(): number {
    return this.context.game.now;
  }

  /** From the one in effect down to the default. */
  get names(): string[] {
    return this.ranked.map((mode) => mode.name).reverse();
  }

  /** In the order that they run, with those that are still fading out. */
  get layers(): { name: string; weight: number }[] {
    return this.layerStack.weights;
  }

  /** Every mode and style that can be pushed. */
  get knownNames(): string[] {
    return this.catalog.names;
  }

  /** The groups of settings that the registered modules declare. */
  get declared(): readonly DeclaredSettings[] {
    return this.catalog.declared;
  }

  /** Makes every function that a module exports available as a mode, under its exported name. */
  register(exports: object): void {
    this.catalog.register(exports);
    this.setDefault(this.ranked[0].name);
    this.settingsChanged = true;
  }

  /** Adds a style beside those of the settings, or changes it while it runs. A faulty one is skipped with a warning. */
  defineStyle(name: string, changes: readonly Change[]): void {
    this.catalog.defineStyle(name, checkStyle(name, changes, this.warn));
    this.settingsChanged = true;
  }

  /** Returns a handle, or 0 after a warning if the name is unknown. */
  push(name: string, options: ModeOptions = {}): number {
    const entry = this.catalog.require(name);
    if (!entry) return 0;
    const { ranked } = this;
    const mode = this.create(entry, options);
    let index = ranked.length;
    while (index > 1 && (ranked[index - 1].options.priority ?? 0) > (options.priority ?? 0)) index--;
    ranked.splice(index, 0, mode);
    this.events.add("ModeStarted", mode);
    this.elect(this.seconds(options.blendTime), 0);
    return mode.id;
  }

  /** Runs a mode or a style on top of the mode in effect. Returns a handle as `push` does. */
  pushLayer(name: string, options: ModeOptions = {}): number {
    const entry = this.catalog.require(name);
    return entry ? this.addLayer(entry, options).id : 0;
  }

  /** Releasing a handle twice is harmless. Without `blendTime`, the mode or layer leaves as it came. */
  release(handle: number, blendTime?: number): void {
    const mode = this.withHandle(handle);
    if (mode) this.end(mode, "Released", blendTime, 0);
  }

  has(handle: number): boolean {
    return this.withHandle(handle) !== undefined;
  }

  setDefault(name: string): void {
    const entry = this.catalog.require(name);
    if (!entry || entry.factory === this.ranked[0].factory) return;
    this.ranked[0] = this.create(entry, {});
    this.elect(this.defaultBlendTime, 0);
  }

  /** @internal Takes the context's settings. */
  configure(): void {
    const { settings } = this.context;
    this.defaultBlendTime = settings.BlendTime;
    this.catalog.setStyles(settings.Styles);
    this.setDefault(settings.DefaultMode);
    this.settingsChanged = true;
  }

  /** @internal What the settings name may be registered after them, so it is looked for only as a frame begins. */
  beginFrame(): void {
    if (this.settingsChanged) this.takeSettings();
  }

  /** @internal Releases whatever has said that it is finished. The blend away from it counts from the frame's start. */
  endFrame(): void {
    for (let mode = this.find(hasFinished); mode; mode = this.find(hasFinished)) {
      const reason = String(mode.intent.reason || "Finished");
      if (mode.name === "LockOn") this.events.add("LockOnLost", mode, reason);
      this.end(mode, reason, undefined, mode.clock.dt);
    }
  }

  private takeSettings(): void {
    this.settingsChanged = false;
    const { Layers, ModeSettings } = this.context.settings;
    const wanted = Layers.flatMap((name) => this.catalog.require(name) ?? []);
    // Their order is their age, so a layer stays only if all that are named before it do.
    let kept = 0;
    for (const mode of this.alwaysOn.splice(0)) {
      if (mode.factory === wanted[kept]?.factory) kept = this.alwaysOn.push(mode);
      else this.release(mode.id);
    }
    for (const entry of wanted.slice(kept)) this.alwaysOn.push(this.addLayer(entry, {}));
    this.catalog.review(ModeSettings);
    this.catalog.reviewSignals(this.context.parameters);
  }

  private create({ name, factory }: Entry, options: ModeOptions): RunningMode {
    return new RunningMode(++this.lastId, name, options, factory, this.context, this.warn);
  }

  private addLayer(entry: Entry, options: ModeOptions): RunningMode {
    const mode = this.create(entry, options);
    this.layerStack.add(mode, this.seconds(options.blendTime));
    this.events.add("LayerStarted", mode);
    return mode;
  }

  private withHandle(handle: number): RunningMode | undefined {
    return this.find((mode) => mode.id === handle);
  }

  /** Among the pushed modes and the layers. The default mode has no handle, and never ends. */
  private find(test: (mode: RunningMode) => boolean): RunningMode | undefined {
    for (let i = 1; i < this.ranked.length; i++) if (test(this.ranked[i])) return this.ranked[i];
    return this.layerStack.find(test);
  }

  private end(mode: RunningMode, reason: string, blendTime: number | undefined, age: number): void {
    const seconds = this.seconds(blendTime ?? mode.options.blendTime);
    const index = this.ranked.indexOf(mode);
    this.events.add(index < 0 ? "LayerEnded" : "ModeEnded", mode, reason);
    if (mode.influence > 0 && mode.restoresView) {
      this.restoring = mode;
      this.restoreTime = seconds;
    }
    if (index < 0) return this.layerStack.release(mode, seconds, age);
    this.ranked.splice(index, 1);
    this.elect(seconds, age);
  }

  private seconds(blendTime = -1): number {
    return blendTime >= 0 ? Math.min(blendTime, MAX_BLEND_TIME) : this.defaultBlendTime;
  }

  private elect(seconds: number, age: number): void {
    const top = this.ranked[this.ranked.length - 1];
    if (top === this.top) return;
    this.top = top;
    this.changeTime = seconds;
    this.changeAge = age;
  }
}

function hasFinished(mode: RunningMode): boolean {
  return mode.intent.finished;
}
