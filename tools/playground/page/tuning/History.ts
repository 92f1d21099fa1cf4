export const MOST_STEPS = 200;

/** An edit that can be undone or redone, and the state that doing so brings back. */
export interface Step<T> {
  label: string;
  state: T;
}

export type Direction = "undo" | "redo";

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A state, and those before and after it. States are plain data and are never changed, so an edit needs no inverse. */
export class History<T> {
  /** What each direction brings back, the nearest last. */
  steps: Record<Direction, Step<T>[]> = { undo: [], redo: [] };
  /** The gesture that made the latest step, and the steps before it. */
  private open?: { gesture: object; steps: History<T>["steps"]; state: T };

  constructor(public state: T) {}

  /** The edits of one gesture, such as a drag, make one step. If they end where they began, they make none. */
  record(state: T, label: string, gesture: object = {}): void {
    if (this.open?.gesture !== gesture) this.open = { gesture, steps: this.steps, state: this.state };
    const before = this.open;
    this.steps = isSame(state, before.state)
      ? before.steps
      : { undo: [...before.steps.undo, { label, state: before.state }].slice(-MOST_STEPS), redo: [] };
    this.state = state;
  }

  /** Takes back all that a gesture did, if nothing came after it. */
  cancel(gesture: object): void {
    if (this.open?.gesture === gesture) this.record(this.open.state, "", gesture);
  }

  /** Does nothing where there is no step. */
  go(direction: Direction): void {
    const back = direction === "undo" ? "redo" : "undo";
    const step = this.steps[direction].at(-1);
    if (!step) return;
    this.steps = {
      ...this.steps,
      [direction]: this.steps[direction].slice(0, -1),
      [back]: [...this.steps[back], { label: step.label, state: this.state }],
    };
    this.state = step.state;
    this.open = undefined;
  }
}
