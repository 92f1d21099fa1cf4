import { Events } from "../Core/Events";
import { ModeOptions } from "../Core/Mode";
import { DeclaredSettings } from "../Settings/DeclaredSettings";
import { gameSignalsOf } from "../Settings/Rules";
import { Change, checkStyle } from "../Settings/Style";
import { ChangeKind, describeEnds } from "../Settings/Transitions";
import { Catalog, Entry } from "./Catalog";
import { Context } from "./Context";
import { LayerStack } from "./LayerStack";
import { Passage } from "./Passage";
import { RunningMode } from "./RunningMode";

const TRANSIENT = { transient: true };

/** Which mode is in effect, and which layers run on it. Handles may be released in any order. */
export class ModeStack {
  /** The highest priority, and among equals the latest. */
  top: RunningMode;
  /** The latest change of mode or of layers, and the transition that it took. */
  passage: Passage | undefined;
  /** @internal The mode that the blend is heading for. */
  shown: RunningMode | undefined;
  /** @internal Grows when the settings or the known modes have changed. */
  revision = 0;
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
  /** From `shown` to `top`, while they differ. */
  private change: Passage;
  private lastId = 0;
  private lastTransientId = 0;

  constructor(
    private readonly catalog: Catalog,
    private readonly context: Context,
    private readonly events: Events,
    private readonly warn: (message: string) => void,
  ) {
    this.top = this.create(catalog.get(context.settings.DefaultMode) as Entry, TRANSIENT);
    this.ranked = [this.top];
    this.change = this.passageOf("Mode", this.top);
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
    const mode = this.create(entry, options);
    this.rank(mode);
    this.events.add("ModeStarted", mode);
    this.elect(options.blendTime, options.age);
    return mode.id;
  }

  /** Runs a mode or a style on top of the mode in effect. Returns a handle as `push` does. */
  pushLayer(name: string, options: ModeOptions = {}): number {
    const entry = this.catalog.require(name);
    return entry ? this.addLayer(entry, options).id : 0;
  }

  /** Releasing a handle twice is harmless. Without `blendTime`, the mode or layer leaves in the time that its push gave, or else by the settings. `age` is internal, and as in ModeOptions. */
  release(handle: number, blendTime?: number, age = 0): void {
    const mode = this.withHandle(handle);
    if (mode) this.end(mode, "Released", blendTime, age);
  }

  has(handle: number): boolean {
    return this.withHandle(handle) !== undefined;
  }

  setDefault(name: string): void {
    const entry = this.catalog.require(name);
    if (!entry || entry.factory === this.ranked[0].factory) return;
    this.ranked[0] = this.create(entry, TRANSIENT);
    this.elect();
  }

  /** @internal Takes the context's settings. */
  configure(): void {
    const { settings } = this.context;
    this.catalog.setStyles(settings.Styles);
    this.setDefault(settings.DefaultMode);
    this.settingsChanged = true;
  }

  /** @internal What the settings name may be registered after them, so it is looked for only as a frame begins. */
  beginFrame(): void {
    if (this.settingsChanged) this.takeSettings();
  }

  /** @internal Ranks a transient mode or layer of this name as if it had just been pushed. */
  raise(name: string, isLayer: boolean): void {
    const among = isLayer ? this.layerStack.running : this.ranked.slice(1);
    const mode = among.find((each) => each.id < 0 && each.name === name);
    if (!mode) return;
    if (isLayer) return this.layerStack.raise(mode);
    this.ranked.splice(this.ranked.indexOf(mode), 1);
    this.rank(mode);
    this.elect();
  }

  /** @internal The change of mode since the last call, if there has been one. */
  takeChange(): Passage | undefined {
    if (this.top === this.shown) return undefined;
    if (this.shown) this.passage = this.change;
    this.shown = this.top;
    return this.change;
  }

  /** @internal Releases whatever has said that it is finished. The blend away from it counts from when it was due, or else from the frame's start. */
  endFrame(): void {
    for (let mode = this.find(hasFinished); mode; mode = this.find(hasFinished)) {
      const reason = String(mode.intent.reason || "Finished");
      if (mode.name === "LockOn") this.events.add("LockOnLost", mode, reason);
      this.end(mode, reason, undefined, Math.min(mode.clock.dt, mode.intent.overdue));
    }
  }

  private takeSettings(): void {
    this.settingsChanged = false;
    this.revision++;
    const { settings, signals } = this.context;
    const { Layers, ModeSettings, Rules, Transitions } = settings;
    const wanted = Layers.flatMap((name) => this.catalog.require(name) ?? []);
    // Their order is their age, so a layer stays only if all that are named before it do.
    let kept = 0;
    for (const mode of this.alwaysOn.splice(0)) {
      if (mode.factory === wanted[kept]?.factory) kept = this.alwaysOn.push(mode);
      else this.release(mode.id);
    }
    for (const entry of wanted.slice(kept)) this.alwaysOn.push(this.addLayer(entry, TRANSIENT));
    this.catalog.review(ModeSettings);
    this.catalog.reviewSignals(Rules, signals.parameters);
    signals.named = gameSignalsOf({ Rules, Styles: this.catalog.allStyles }).map((name) => name.toLowerCase());
    for (const transition of Transitions)
      for (const name of [transition.From, transition.To])
        if (name) this.catalog.require(name, `The transition ${describeEnds(transition)} is skipped. `);
  }

  private create({ name, factory }: Entry, options: ModeOptions): RunningMode {
    return new RunningMode(this.handleFor(options), name, options, factory, this.context, this.warn);
  }

  private rank(mode: RunningMode): void {
    const { ranked } = this;
    let index = ranked.length;
    while (index > 1 && (ranked[index - 1].options.priority ?? 0) > (mode.options.priority ?? 0)) index--;
    ranked.splice(index, 0, mode);
  }

  private handleFor({ transient, handle = 0 }: ModeOptions): number {
    if (transient) return --this.lastTransientId;
    if (!(handle > 0) || this.has(handle)) return ++this.lastId;
    this.lastId = Math.max(this.lastId, handle);
    return handle;
  }

  private addLayer(entry: Entry, options: ModeOptions): RunningMode {
    const mode = this.create(entry, options);
    this.passage = this.passageOf("LayerIn", mode, options.blendTime, options.age);
    this.layerStack.add(mode, this.passage);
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
    mode.hasEnded = true;
    const given = blendTime ?? mode.options.blendTime;
    const index = this.ranked.indexOf(mode);
    this.events.add(index < 0 ? "LayerEnded" : "ModeEnded", mode, reason);
    if (index >= 0) this.ranked.splice(index, 1);
    const passage = index < 0 ? this.passageOf("LayerOut", mode, given, age) : this.elect(given, age);
    if (index < 0) this.layerStack.release(mode, (this.passage = passage));
    if (mode.influence > 0 && mode.restoresView) {
      this.restoring = mode;
      this.restoreTime = passage.seconds;
    }
  }

  /** A change of mode starts from the one that is shown, whatever else has come and gone since the last frame. */
  private passageOf(kind: ChangeKind, mode: RunningMode, blendTime?: number, age = 0): Passage {
    const { settings, game } = this.context;
    const other = (kind === "Mode" ? this.shown : this.top)?.name ?? "";
    const [from, to] = kind === "LayerOut" ? [mode.name, other] : [other, mode.name];
    return new Passage(kind, from, to, settings, game, age, blendTime);
  }

  /** Returns the passage that a change takes, even if the mode in effect stays. */
  private elect(blendTime?: number, age?: number): Passage {
    const top = this.ranked[this.ranked.length - 1];
    const passage = this.passageOf("Mode", top, blendTime, age);
    if (top !== this.top) this.change = passage;
    this.top = top;
    return passage;
  }
}

function hasFinished(mode: RunningMode): boolean {
  return mode.intent.finished;
}
