import { Intent } from "../Core/Intent";
import { Mode, ModeContext } from "../Core/Mode";
import { Pulse } from "./Pulse";

export class FovKick implements Mode {
  readonly degrees = new Pulse();

  update(intent: Intent, { dt, settings }: ModeContext): void {
    const kick = this.degrees.advance(dt, settings.Effects.KickTime);
    if (kick !== 0 && !settings.ReducedMotion) intent.fov += kick;
  }
}
