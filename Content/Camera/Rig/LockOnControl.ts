import { Context } from "../Stack/Context";
import { ModeStack } from "../Stack/ModeStack";

/** Keeps the one handle of a lock-on. Set the target in `controls` first. */
export class LockOnControl {
  private handle = 0;

  constructor(
    private readonly modes: ModeStack,
    private readonly context: Context,
  ) {}

  get active(): boolean {
    return this.modes.has(this.handle);
  }

  /** Returns false, and changes nothing, while a mode of a higher priority is in effect. */
  start(): boolean {
    const { modes } = this;
    const priority = this.context.settings.LockOn.Priority;
    if (modes.top.id === this.handle) return true;
    if (modes.has(modes.top.id) && (modes.top.options.priority ?? 0) > priority) return false;
    // A lock-on that a later mode of its own priority has covered comes to the top again.
    this.release();
    this.handle = modes.push("LockOn", { priority, transient: true });
    return true;
  }

  release(): void {
    this.modes.release(this.handle);
  }
}
