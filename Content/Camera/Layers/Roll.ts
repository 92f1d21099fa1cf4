import { Intent } from "../Core/Intent";
import { Mode, ModeContext } from "../Core/Mode";
import { Smoother } from "../Math/Smoother";

export class Roll implements Mode {
  target = 0;
  private readonly degrees = new Smoother();

  settle(): void {
    this.degrees.reset(this.target);
  }

  update(intent: Intent, { dt, settings }: ModeContext): void {
    const { degrees, target } = this;
    if (degrees.value !== target) degrees.to(target, settings.Effects.RollTime, dt);
    intent.roll += degrees.value;
  }
}
