import { Controls } from "../Core/Mode";
import { Look } from "../Look/Look";
import { Zoom } from "../Look/Zoom";
import { clamp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Vec } from "../Math/Vec";
import { Context } from "../Stack/Context";
import { Targets } from "./Targets";

/** Tells the modes, through their context, of the look and of what game code has set. */
export class Briefing {
  private readonly lastPlace = new Vec();
  private readonly aim = new Smoother();

  constructor(
    private readonly context: Context,
    private readonly controls: Controls,
    private readonly targets: Targets,
    private readonly look: Look,
    private readonly zoom: Zoom,
  ) {}

  thisFrame(cut: boolean): void {
    const { context, look, aim } = this;
    this.tell(false);
    const aiming = this.controls.aiming ? 1 : 0;
    if (aim.value !== aiming) aim.to(aiming, cut ? 0 : context.settings.Shoulder.Time, context.game.dt, "Ease");
    context.follow.keepAim = clamp(aim.value, 0, 1);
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

  /** Runs `prime` on the last frame, after the subject has already moved on by `dt`. */
  rewound(dt: number, prime: () => void): void {
    const { pivot, location, velocity } = this.context.subject;
    const places = [pivot, location].map((place) => new Vec().copy(place));
    pivot.addScaled(velocity, -dt);
    location.addScaled(velocity, -dt);
    this.lastFrame();
    prime();
    pivot.copy(places[0]);
    location.copy(places[1]);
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
