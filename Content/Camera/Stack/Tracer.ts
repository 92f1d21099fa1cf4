import { Hit, World } from "../Core/World";
import { Vec } from "../Math/Vec";

/** The arm needs the rest of a frame's sweeps. */
const TRACES_PER_FRAME = 4;
const RAY_RADIUS = 1;

/** A mode's first, second or later trace of a frame. */
export class Question {
  readonly from = new Vec();
  readonly to = new Vec();
  /** Until a sweep has said otherwise, nothing is in the way. */
  answer = 1;
  waiting = false;
}

/** Shares a frame's traces among the modes and layers. Those that do not fit are made first in the next frames. */
export class Tracer {
  /** Sweeps made in this frame. */
  spent = 0;
  private readonly queue: Question[] = [];
  private readonly hit = new Hit();

  constructor(private readonly world: World) {}

  beginFrame(): void {
    this.spent = 0;
    while (this.queue.length > 0 && this.spent < TRACES_PER_FRAME / 2) {
      const question = this.queue.shift() as Question;
      question.waiting = false;
      this.sweep(question);
    }
  }

  ask(question: Question, from: Vec, to: Vec): number {
    if (!from.isFinite() || !to.isFinite()) return 1;
    question.from.copy(from);
    question.to.copy(to);
    if (this.spent < TRACES_PER_FRAME) this.sweep(question);
    else if (!question.waiting) question.waiting = this.queue.push(question) > 0;
    return question.answer;
  }

  /** A line that starts inside a solid tells nothing, and counts as clear. */
  private sweep(question: Question): void {
    const { hit } = this;
    this.spent++;
    question.answer =
      this.world.sweep(question.from, question.to, RAY_RADIUS, hit) && !hit.startedInside ? hit.time : 1;
  }
}
