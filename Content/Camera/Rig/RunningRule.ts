import { SignalSource } from "../Core/Signals";
import { INSTANT } from "../Math/Scalar";
import { describeRule, LONGEST_WAIT, Rule } from "../Settings/Rules";
import { SavedRule } from "./SavedState";
import { Watch } from "./Watch";

/**
 * A number that passes a rule's limit, and is back within this many seconds of the release, wavers there. The rule
 * then holds for at least as long, so that it cannot flutter even with no `Hold`.
 */
const WAVER_TIME = 0.5;

/** One rule's timing: whether its conditions hold, since when, and when it is next due to come or to go. */
export class RunningRule {
  rule!: Rule;
  watches: Watch[] = [];
  /** What it names cannot be pushed. */
  skipped = false;
  /** All its conditions hold. They have done so, or have failed, since this game time. */
  holds = false;
  since = 0;
  /** It has pushed and not released. What it pushed may have ended by itself. */
  engaged = false;
  handle = 0;
  /** When, in this frame, `holds` turns. */
  private turnsAt = Infinity;
  private releasedAt = -Infinity;
  private wavers = false;
  /** A state has just been loaded, so the next turn has no wait. */
  private settles = false;

  /** When it will push or release, if nothing changes. */
  get dueAt(): number {
    if (this.holds === this.engaged) return Infinity;
    const { Delay = 0, Hold = 0 } = this.rule;
    return this.since + (this.holds ? Delay : Math.max(Hold, this.wavers ? WAVER_TIME : 0));
  }

  /** Takes a rule, or an edit of its own, and goes on as it was. */
  take(rule: Rule): this {
    if (JSON.stringify(rule.When) !== JSON.stringify(this.rule?.When))
      this.watches = rule.When.map((condition) => new Watch(condition));
    this.rule = rule;
    return this;
  }

  /** Reads the signals of the frame that runs from `start` for `dt`. */
  observe(source: SignalSource, start: number, dt: number): void {
    let allHoldAt = -Infinity;
    let failsAt = Infinity;
    for (let i = 0; i < this.watches.length; i++) {
      const watch = this.watches[i];
      watch.update(source, start, dt);
      if (watch.holds) allHoldAt = Math.max(allHoldAt, watch.changedAt);
      else failsAt = Math.min(failsAt, watch.changedAt);
    }
    const holds = failsAt === Infinity && !this.skipped;
    if (holds !== this.holds) this.turnsAt = holds ? allHoldAt : Math.min(failsAt, start + dt);
    if (this.settles && holds !== this.holds) this.turnsAt = -Infinity;
    this.settles = false;
    this.turn();
  }

  /** `now` is the game time. */
  save(now: number): SavedRule {
    const { holds, engaged, since } = this;
    return { rule: describeRule(this.rule), holds, seconds: now - Math.max(since, now - LONGEST_WAIT), engaged };
  }

  restore({ holds, seconds, engaged }: Omit<SavedRule, "rule">, now: number): void {
    this.holds = holds;
    this.since = now - seconds;
    this.engaged = engaged;
    this.handle = 0;
    this.releasedAt = -Infinity;
    this.wavers = false;
    this.settles = true;
  }

  /** It has pushed or released, at the moment that it was due. */
  toggle(): void {
    if (this.engaged) this.releasedAt = this.dueAt;
    this.engaged = !this.engaged;
    this.turn();
  }

  /** A wait that ran out earlier in the frame comes first, as it would with shorter frames. */
  private turn(): void {
    const { turnsAt } = this;
    if (turnsAt === Infinity || this.dueAt < turnsAt - INSTANT) return;
    this.holds = !this.holds;
    this.since = turnsAt;
    this.turnsAt = Infinity;
    if (!this.holds || this.engaged) return;
    this.wavers = turnsAt - this.releasedAt < WAVER_TIME && this.watches.some(crossedAt(turnsAt));
  }
}

function crossedAt(moment: number): (watch: Watch) => boolean {
  return ({ crossed, changedAt }) => crossed && changedAt === moment;
}
