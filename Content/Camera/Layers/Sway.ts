import { Intent } from "../Core/Intent";
import { Mode, ModeContext } from "../Core/Mode";
import { Angles } from "../Core/Space";
import { halfHeightAt } from "../Math/Lens";
import { KEEP_WITHIN } from "../Math/Picture";
import { RADIANS } from "../Math/Scalar";

/** A hand rolls the camera less than it turns it. */
const ROLL_SHARE = 0.5;

/** From -1 to 1: a wave, and a smaller one that never falls in step with it. */
function drift(cycles: number, offset: number): number {
  const angle = 2 * Math.PI * cycles + offset;
  return 0.75 * Math.sin(angle) + 0.25 * Math.sin(Math.SQRT2 * angle + offset);
}

/** A hand-held drift. It is added to the angles of the shake, which the aim ray leaves out. */
export class Sway implements Mode {
  private cycles = 0;
  private lastRate = NaN;

  constructor(private readonly shake: Angles) {}

  update({ sway, swayRate, fov }: Intent, { settings, aspect, dt }: ModeContext): void {
    const { shake, lastRate } = this;
    this.lastRate = swayRate;
    if (sway <= 0 || settings.ReducedMotion) return;
    const cycles = (this.cycles += (dt * (swayRate + (lastRate >= 0 ? lastRate : swayRate))) / 2);
    // Through a long lens, a degree is much of the picture. The sway has the margin that the subject is kept out of.
    const margin = Math.atan((1 - KEEP_WITHIN) * halfHeightAt(fov) * Math.min(1, aspect)) / RADIANS;
    const degrees = Math.min(sway * settings.ShakeScale, margin);
    shake.yaw += degrees * drift(cycles, 0);
    shake.pitch += degrees * drift(cycles * 1.13, 2);
    shake.roll += degrees * ROLL_SHARE * drift(cycles * 0.71, 4);
  }
}
