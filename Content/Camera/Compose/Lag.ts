import { Intent } from "../Core/Intent";
import { lerp, STEPS_PER_SECOND } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** At a steady speed the offset settles at `seconds` of travel. */
function trail(offset: number, speed: number, seconds: number, dt: number): number {
  const settled = -speed * seconds;
  return seconds > 0 ? settled + (offset - settled) * Math.exp(-dt / seconds) : 0;
}

/** How far the camera trails a point that it follows. It comes after the team's layers, so that they agree on one lag. */
export class Lag {
  readonly offset = new Vec();
  private level = 0;
  private vertical = 0;

  settle(): void {
    this.offset.set(0, 0, 0);
  }

  update({ lag, verticalLag }: Intent, velocity: Vec, dt: number): void {
    const { offset } = this;
    if (lag + verticalLag + this.level + this.vertical === 0) return this.settle();
    // A lag that changes has no closed form.
    const steps = lag === this.level && verticalLag === this.vertical ? 1 : Math.ceil(dt * STEPS_PER_SECOND);
    for (let i = 0; i < steps; i++) {
      const at = (i + 0.5) / steps;
      const level = lerp(this.level, lag, at);
      offset.x = trail(offset.x, velocity.x, level, dt / steps);
      offset.y = trail(offset.y, velocity.y, level, dt / steps);
      offset.z = trail(offset.z, velocity.z, lerp(this.vertical, verticalLag, at), dt / steps);
    }
    this.level = lag;
    this.vertical = verticalLag;
  }
}
