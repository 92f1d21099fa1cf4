import { normalizeAxis } from "./Scalar";

/** Draws a look angle toward a goal, the same at every frame rate, while both the goal and the player move. */
export class Pull {
  /** What the last frame left of the gap. */
  private left = NaN;

  /** The value for `turnYaw` or `turnPitch` that closes `gap` degrees at `rate` a second. */
  turn(gap: number, rate: number, { dt, influence }: { readonly dt: number; readonly influence: number }): number {
    const now = normalizeAxis(gap);
    const opened = normalizeAxis(now - this.left) || 0;
    const age = rate * influence * dt;
    const closed = 1 - Math.exp(-age);
    const turn = age > 0 ? (now - opened) * closed + opened * (1 - closed / age) : 0;
    this.left = now - turn;
    return turn && turn / influence;
  }
}
