import { blendSpeed } from "../Math/InterpTo";
import { halfHeightAt, REFERENCE_ASPECT } from "../Math/Lens";
import { KEEP_WITHIN } from "../Math/Picture";
import { lerp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Intent } from "../Core/Intent";
import { Mode, ModeContext, ModeFactory } from "../Core/Mode";

/** The top of a crouched subject stands no lower than this share of the way down the picture. */
const LOWEST_HEAD = 0.5;

class ShoulderMode implements Mode {
  private readonly side = new Smoother();
  private readonly aim = new Smoother();
  private readonly crouch = new Smoother();
  /** How far the pivot was above the capsule, when the subject last crouched. */
  private overHead = 0;
  private started = false;

  update(intent: Intent, { controls, settings, subject, dt }: ModeContext): void {
    const own = settings.Shoulder;
    const seconds = this.started ? own.Time : 0;
    this.started = true;
    const aim = this.aim.to(controls.aiming ? 1 : 0, seconds, dt, own.Curve);
    const wide = intent.fov;
    intent.armLength *= lerp(own.ArmScale, own.AimArmScale, aim);
    intent.fov *= lerp(1, own.AimFovScale, aim);
    // The player's zoom and field of view may leave less room beside the head than the setting takes.
    const halfHeight = halfHeightAt(intent.fov);
    const room = KEEP_WITHIN * halfHeight * REFERENCE_ASPECT * intent.armLength;
    intent.socket.y += Math.min(own.Side, room) * this.side.to(controls.side, seconds, dt, own.Curve);
    // Unreal's crouched eye height is above the crouched capsule, which a close and narrow view would then miss.
    if (subject.crouched) this.overHead = subject.pivot.z - subject.location.z - subject.halfHeight;
    const duck = Math.max(0, this.overHead - LOWEST_HEAD * halfHeight * intent.armLength);
    intent.socket.z -= duck * this.crouch.to(subject.crouched ? 1 : 0, seconds, dt, own.Curve);
    // The same input then moves the picture by the same share of the screen.
    intent.sensitivity *= halfHeight / halfHeightAt(wide);
    intent.smoothingSpeed = blendSpeed(intent.smoothingSpeed, own.AimSmoothingSpeed, aim);
    intent.keepAim = 1;
  }
}

export const Shoulder: ModeFactory = () => new ShoulderMode();
