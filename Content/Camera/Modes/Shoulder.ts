import { blendSpeed } from "../Math/InterpTo";
import { halfHeightAt } from "../Math/Lens";
import { lerp } from "../Math/Scalar";
import { Smoother } from "../Math/Smoother";
import { Intent } from "../Rig/Intent";
import { Mode, ModeContext, ModeFactory } from "../Rig/Mode";
import { amount, curve, group } from "../Structs/Setting";

export const SHOULDER_SETTINGS = group("Over the shoulder, for aiming.", {
  ArmScale: amount(0.65, 0.1, 3, "multiple of TargetArmLength", "The arm's length."),
  Side: amount(60, 0, 300, "cm", "How far beside the head the camera is."),
  AimArmScale: amount(0.45, 0.1, 3, "multiple of TargetArmLength", "The arm's length while aiming."),
  AimFovScale: amount(
    0.65,
    0.1,
    1,
    "multiple of FieldOfView",
    "The field of view while aiming. Sensitivity falls with it.",
  ),
  AimSmoothingSpeed: amount(0, 0, 1000, "1/s", "Stands in for SmoothingSpeed while aiming. 0 is instant."),
  Time: amount(0.25, 0, 5, "s", "How long it takes to aim, or to swap sides."),
  Curve: curve("Spring", "The shape of those movements."),
});

class ShoulderMode implements Mode {
  private readonly side = new Smoother();
  private readonly aim = new Smoother();
  private started = false;

  update(intent: Intent, { controls, settings, dt }: ModeContext): void {
    const own = settings.Shoulder;
    const seconds = this.started ? own.Time : 0;
    this.started = true;
    const aim = this.aim.to(controls.aiming ? 1 : 0, seconds, dt, own.Curve);
    const wide = intent.fov;
    intent.socket.y += own.Side * this.side.to(controls.side, seconds, dt, own.Curve);
    intent.armLength *= lerp(own.ArmScale, own.AimArmScale, aim);
    intent.fov *= lerp(1, own.AimFovScale, aim);
    // The same input then moves the picture by the same share of the screen.
    intent.sensitivity = halfHeightAt(intent.fov) / halfHeightAt(wide);
    intent.smoothingSpeed = blendSpeed(intent.smoothingSpeed, own.AimSmoothingSpeed, aim);
    intent.keepAim = 1;
  }
}

export const Shoulder: ModeFactory = () => new ShoulderMode();
