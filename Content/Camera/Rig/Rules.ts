import { Controls } from "../Core/Mode";
import { SignalSource } from "../Core/Signals";
import { Look } from "../Look/Look";
import { INSTANT } from "../Math/Scalar";
import { Condition, describeRule, pushedBy, Rule } from "../Settings/Rules";
import { isPlaced } from "../Settings/Style";
import { Catalog, Entry, LiveStyle } from "../Stack/Catalog";
import { Context } from "../Stack/Context";
import { ModeStack } from "../Stack/ModeStack";
import { BUILT_IN_MODES } from "./BuiltIn";
import { RunningRule } from "./RunningRule";
import { SavedRule } from "./SavedState";

const NEED_A_PLACE = [BUILT_IN_MODES.Rail, BUILT_IN_MODES.Confine];

/** How a rule stands, and why. */
export interface RuleState {
  readonly rule: Rule;
  /** Its mode or layer is pushed. A mode may be below one of a higher priority. */
  readonly on: boolean;
  /** Its mode is the one in effect, or its layer runs. */
  readonly inEffect: boolean;
  /** All its conditions hold. */
  readonly holds: boolean;
  /** The seconds left of its `Delay` or its `Hold`, or 0 if it is not waiting. */
  readonly wait: number;
  readonly conditions: readonly { readonly condition: Condition; readonly value: number; readonly holds: boolean }[];
}

/** Pushes and releases what the setting Rules asks for, as a game's code would. */
export class Rules {
  private running: RunningRule[] = [];
  private revision = 0;
  /** The length of this frame, and of the one before. */
  private dt = 0;
  private lastDt = 0;
  private readonly source: { -readonly [Name in keyof SignalSource]: SignalSource[Name] };

  constructor(
    private readonly modes: ModeStack,
    private readonly catalog: Catalog,
    private readonly context: Context,
    private readonly look: Look,
    controls: Controls,
    private readonly warn: (message: string) => void,
  ) {
    this.source = {
      pitch: 0,
      time: 0,
      subject: context.subject,
      controls,
      parameter: (name) => context.parameter(name),
    };
  }

  /** One for each of the settings' rules, in their order, as the last update left it. It is made anew for each call. */
  get states(): RuleState[] {
    const { modes } = this;
    return this.running.map(({ rule, watches, holds, handle, dueAt }) => ({
      rule,
      on: modes.has(handle),
      inEffect: rule.Mode ? modes.top.id === handle : modes.has(handle),
      holds,
      wait: dueAt < Infinity ? Math.max(0, dueAt - modes.clock) : 0,
      conditions: watches.map(({ value, holds }, i) => ({ condition: rule.When[i], value, holds })),
    }));
  }

  /** @internal Takes up a change of settings, and says whether there is any rule. */
  refresh(): boolean {
    if (this.revision !== this.modes.revision) this.takeSettings();
    return this.running.length > 0;
  }

  /** @internal Reads the signals, once the look and the subject have moved and before the clock has. */
  observe(dt: number): void {
    const { running, source, modes } = this;
    this.lastDt = this.dt;
    this.dt = dt;
    source.pitch = this.look.pitch.current;
    source.time = modes.clock + dt;
    for (let i = 0; i < running.length; i++) running[i].observe(source, modes.clock, dt);
  }

  /** @internal Seconds into the frame at which the next rule is due. Infinity if none is, in this frame. */
  get nextDue(): number {
    const offset = (this.earliest()?.dueAt ?? Infinity) - this.modes.clock;
    if (offset < INSTANT) return 0;
    return offset < this.dt - INSTANT ? offset : Infinity;
  }

  /** @internal Pushes and releases all that is due by `offset` seconds into the frame. Returns whether any was. */
  act(offset: number): boolean {
    const { modes } = this;
    let acted = false;
    for (let next = this.earliest(); next && next.dueAt - modes.clock < offset + INSTANT; next = this.earliest()) {
      // The blend counts from the very moment, and not from a frame's edge, so it is the same at every frame rate.
      // Only an edit makes a rule overdue by more than a frame, and its blend must not start half way.
      const age = Math.min(modes.clock - next.dueAt, this.lastDt);
      if (next.engaged) this.release(next, age);
      else next.handle = this.push(next.rule, age);
      next.toggle();
      acted = true;
    }
    return acted;
  }

  /** @internal Each rule that is on or waiting, with the handle of what it has pushed. */
  save(): { handle: number; saved: SavedRule }[] {
    const busy = this.running.filter(({ holds, engaged }) => holds || engaged);
    return busy.map((each) => ({ handle: each.handle, saved: each.save(this.modes.clock) }));
  }

  /** @internal Releases all that rules have pushed. A rule that is not then resumed comes, if it holds, with no delay. */
  restart(): void {
    const { modes } = this;
    modes.beginFrame();
    this.refresh();
    for (const each of this.running) {
      modes.release(each.handle, 0);
      each.restore({ holds: false, seconds: 0, engaged: false }, modes.clock);
    }
  }

  /** @internal Puts a rule back as it was saved, if the settings still have it. */
  resume(saved: SavedRule): void {
    const isIdle = ({ holds, engaged, skipped }: RunningRule): boolean => !holds && !engaged && !skipped;
    const match = this.running.find((each) => isIdle(each) && describeRule(each.rule) === saved.rule);
    if (!match) return;
    match.restore(saved, this.modes.clock);
    if (saved.engaged && saved.time !== undefined) match.handle = this.push(match.rule, saved.time);
  }

  /** Rules that ask for the same thing share one push, so that "either of two" neither doubles a layer nor restarts it. */
  private push(rule: Rule, age: number): number {
    const twin = this.running.find((other) => this.modes.has(other.handle) && pushKey(other.rule) === pushKey(rule));
    if (twin) return twin.handle;
    const { Priority = 0 } = rule;
    const options = { priority: Priority, order: Priority, age, transient: true };
    return rule.Mode ? this.modes.push(rule.Mode, options) : this.modes.pushLayer(pushedBy(rule), options);
  }

  private release(rule: RunningRule, age: number): void {
    const { handle } = rule;
    rule.handle = 0;
    if (!this.running.some((other) => other.handle === handle)) this.modes.release(handle, undefined, age);
  }

  /** Of those that are due together, pushes come before releases, and in the list's order. The last then ranks highest. */
  private earliest(): RunningRule | undefined {
    let first: RunningRule | undefined;
    for (let i = 0; i < this.running.length; i++) {
      const rule = this.running[i];
      const margin = first?.engaged && !rule.engaged ? INSTANT : -INSTANT;
      if (rule.dueAt < (first?.dueAt ?? Infinity) + margin) first = rule;
    }
    return first;
  }

  /** An edit leaves a rule running if it still pushes the same thing, so that tuning it does not move the camera. */
  private takeSettings(): void {
    const { modes } = this;
    const { Rules: rules } = this.context.settings;
    const old = new Map(this.running.map((each) => [each, keysOf(each.rule)]));
    const claim = (rule: Rule, likeness: number): RunningRule | undefined => {
      const key = keysOf(rule)[likeness];
      const match = [...old].find(([, keys]) => keys[likeness] === key)?.[0];
      if (match) old.delete(match);
      return match;
    };
    const unchanged = rules.map((rule) => claim(rule, 0));
    this.running = rules.map((rule, i) => (unchanged[i] ?? claim(rule, 1) ?? new RunningRule()).take(rule));
    for (const gone of old.keys()) this.release(gone, 0);
    for (const each of this.running) each.skipped = !this.canPush(each.rule);
    this.revision = modes.revision;
  }

  /** Warns if not. */
  private canPush(rule: Rule): boolean {
    const skipped = `The rule "${describeRule(rule)}" is skipped. `;
    const entry: (Entry & Partial<LiveStyle>) | undefined = this.catalog.require(pushedBy(rule), skipped);
    if (!entry) return false;
    const needsPlace = entry.changes ? isPlaced(entry.changes) : NEED_A_PLACE.includes(entry.factory);
    if (needsPlace) this.warn(`${skipped}${entry.name} needs points or bounds, which only a zone or a call can give.`);
    return !needsPlace;
  }
}

function pushKey({ Mode, Layer, Priority = 0 }: Rule): string {
  return JSON.stringify([Mode, Layer, Priority]).toLowerCase();
}

/** What two rules share if they are the same, and if one is an edit of the other. */
function keysOf(rule: Rule): string[] {
  return [JSON.stringify(rule), pushKey(rule)];
}
