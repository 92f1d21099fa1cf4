import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";
import { Target } from "../Core/Target";
import { Axes, pitchTo, yawTo } from "../Math/Axes";
import { Pull } from "../Math/Pull";
import { clamp, hypot, normalizeAxis, RADIANS, smoothStep } from "../Math/Scalar";
import { Vec } from "../Math/Vec";

/** Slows the look over a target, and draws it along with one. It never moves the view of a player who does nothing. */
class AimAssistLayer implements Mode {
  private readonly axes = new Axes();
  private readonly eye = new Vec();
  private readonly yawPull = new Pull();
  private readonly pitchPull = new Pull();
  private lastNearness = 0;
  /** The target nearest to the crosshair, how near from 0 to 1, and the turn to it. */
  private best: Readonly<Target> | undefined;
  private nearness = 0;
  private yawGap = 0;
  private pitchGap = 0;

  update(intent: Intent, context: ModeContext): void {
    const { targets, subject, settings } = context;
    const own = settings.AimAssist;
    const { axes, eye } = this;
    const last = this.best;
    this.best = undefined;
    this.nearness = 0;
    axes.set(context.yaw, context.pitch + intent.tilt);
    axes.offset(eye.copy(intent.pivot), intent.socket).addScaled(axes.front, -intent.armLength);
    if (context.device !== "Mouse" || own.WithMouse)
      for (let i = 0; i < targets.length; i++) this.consider(targets[i], intent, context);
    if (this.isHidden(context)) this.nearness = 0;

    intent.sensitivity *= 1 - own.Friction * this.nearness;
    // The pull goes by the middle of the frame, and starts anew with each target.
    const isActive = context.idleTime === 0 || subject.velocity.length2D() > 1;
    const rate = isActive && this.best === last ? (own.Pull * (this.nearness + this.lastNearness)) / 2 : 0;
    this.lastNearness = this.nearness;
    intent.turnYaw = this.yawPull.turn(this.yawGap, rate, context);
    intent.turnPitch = this.pitchPull.turn(this.pitchGap, rate, context);
  }

  private consider(target: Readonly<Target>, intent: Intent, { yaw, pitch, settings }: ModeContext): void {
    const { eye } = this;
    const distance = eye.distanceTo(target.position);
    const halfWidth = Math.atan2(target.radius, distance) / RADIANS;
    const halfHeight = Math.atan2(target.halfHeight, distance) / RADIANS;
    const yawGap = normalizeAxis(yawTo(eye, target.position) - yaw);
    const toCentre = pitchTo(eye, target.position) - pitch - intent.tilt;
    // Anywhere from head to foot will do, so the height is the player's to choose.
    const pitchGap = toCentre - clamp(toCentre, -halfHeight, halfHeight);
    const outside = hypot(Math.max(0, Math.abs(yawGap) - halfWidth), pitchGap);
    const nearness = smoothStep(1 - outside / settings.AimAssist.Angle);
    if (nearness <= this.nearness) return;
    this.best = target;
    this.nearness = nearness;
    this.yawGap = yawGap;
    this.pitchGap = pitchGap;
  }

  /** Help would give away a target behind a wall. A line that ends in the target's own body has reached it. */
  private isHidden(context: ModeContext): boolean {
    const { best } = this;
    if (!best) return false;
    const from = context.subject.pivot;
    const short = (1 - context.trace(from, best.position)) * from.distanceTo(best.position);
    return short > hypot(best.radius, best.radius, best.halfHeight);
  }
}

export const AimAssist: ModeFactory = () => new AimAssistLayer();
