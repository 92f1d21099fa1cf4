import { Space } from "../Core/Space";
import { Target } from "../Core/Target";
import { RADIANS } from "../Math/Scalar";

/** The named targets. The host keeps each up to date, in world space. Names ignore case. */
export class Targets {
  /** @internal What modes see. It is a new list whenever a target comes or goes. */
  local: readonly Target[] = [];
  /** @internal */
  readonly given: Target[] = [];
  /** A target is shown to the modes from the first update after it came, when the host has filled it. */
  private pending: readonly Target[] = [];

  /** The target of that name, which is made if there is none. */
  named(name: string): Target {
    const index = this.indexOf(name);
    if (index >= 0) return this.given[index];
    this.pending = [...this.pending, new Target(name)];
    return this.given[this.given.push(new Target(name)) - 1];
  }

  remove(name: string): void {
    const index = this.indexOf(name);
    if (index < 0) return;
    this.given.splice(index, 1);
    this.pending = this.pending.filter((_, i) => i !== index);
  }

  /** @internal With `onlyNew`, the others stay where the last frame had them. */
  update(space: Space, onlyNew: boolean): void {
    for (let i = 0; i < this.given.length; i++) {
      const from = this.given[i];
      const to = this.pending[i];
      const isFinite = from.position.isFinite() && from.velocity.isFinite() && from.forward.isFinite();
      if ((onlyNew && this.local.includes(to)) || !isFinite || !Number.isFinite(from.radius + from.halfHeight))
        continue;
      to.copy(from);
      space.pointToLocal(to.position);
      space.directionToLocal(to.velocity);
      space.directionToLocal(to.forward);
      to.facing = Math.atan2(to.forward.y, to.forward.x) / RADIANS;
    }
    this.local = this.pending;
  }

  private indexOf(name: string): number {
    const wanted = name.toLowerCase();
    for (let i = 0; i < this.given.length; i++) if (this.given[i].name.toLowerCase() === wanted) return i;
    return -1;
  }
}
