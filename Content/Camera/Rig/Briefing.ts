import { Controls } from "../Core/Mode";
import { Look } from "../Look/Look";
import { Zoom } from "../Look/Zoom";
import { Vec } from "../Math/Vec";
import { Context } from "../Stack/Context";
import { Targets } from "./Targets";

/** Tells the modes, through their context, of the look and of what game code has set. */
export class Briefing {
  private readonly lastPlace = new Vec();

  constructor(
    private readonly context: Context,
    private readonly controls: Controls,
    private readonly targets: Targets,
    private readonly look: Look,
    private readonly zoom: Zoom,
  ) {}

  thisFrame(): void {
    const { context, look } = this;
    this.tell(false);
    context.prefill(look.yaw.current, look.pitch.current, this.zoom.scale);
  }

  /** For `Mixer.prime`: no time passes, and all that was there stays where it was, beside what game code has added. */
  lastFrame(): void {
    const { context, look, lastPlace } = this;
    const { target, hasTarget, targetId } = context.controls;
    lastPlace.copy(target);
    this.tell(true);
    if (hasTarget && targetId === this.controls.targetId) target.copy(lastPlace);
    context.game.dt = context.real.dt = 0;
    context.prefill(look.yaw.held, look.pitch.held, this.zoom.scale);
  }

  private tell(onlyNewTargets: boolean): void {
    const { context, look, targets } = this;
    context.takeControls(this.controls);
    targets.update(context.space, onlyNewTargets);
    context.allTargets = targets.local;
    context.idleTime = look.idleTime;
    context.device = look.device;
    context.lookInput.copy(look.input);
  }
}
