import { Turn } from "../Math/Picture";
import { clamp, hypot, lerp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { View } from "../Core/View";
import { Crosshair } from "./Crosshair";
import { Framing } from "./Framing";
import { Path } from "./Path";
import { Probe } from "./Probe";

/** Gives a corrected view its angles: toward the subject or, in a camera that keeps its aim, on the crosshair's point. */
export class Aim {
  private readonly framing: Framing;
  readonly crosshair: Crosshair;
  /** From the wanted angles. */
  readonly turn = new Turn();

  constructor(path: Path, probe: Probe) {
    this.framing = new Framing(path);
    this.crosshair = new Crosshair(path, probe);
  }

  /** `heading` is where the camera is about to be, and `weight` the share of the correction that counts. */
  update(request: ArmRequest, heading: Vec, weight: number, view: View): void {
    const { framing, crosshair, turn } = this;
    const { intent, settings, dt } = request;
    const keepAim = weight > 0 ? intent.keepAim : 0;
    framing.update(request, heading, view.cause !== "" && keepAim < 1 ? weight : 0, view.cut);
    // The player starts to aim at what the view is on.
    if (keepAim === 0) crosshair.restart(view.position, framing.turn);
    else if (request.cut) crosshair.restart(view.position);
    else crosshair.update(request, view.position);

    const yaw = lerp(framing.turn.yaw, crosshair.turn.yaw * weight, keepAim);
    const pitch = lerp(framing.turn.pitch, crosshair.turn.pitch * weight, keepAim);
    const step = hypot(yaw - turn.yaw, pitch - turn.pitch);
    const longestStep = settings.ReducedMotion && weight > 0 && !view.cut ? settings.GamepadSensitivity * dt : Infinity;
    turn.yaw = step > longestStep ? lerp(turn.yaw, yaw, longestStep / step) : yaw;
    turn.pitch = step > longestStep ? lerp(turn.pitch, pitch, longestStep / step) : pitch;
    // Catching up afterwards would be a second turn that nobody asked for.
    if (step > longestStep && keepAim * weight === 1) crosshair.restart(view.position, turn);
    view.yaw = intent.yaw + turn.yaw;
    view.pitch = clamp(intent.pitch + turn.pitch, -90, 90);
  }
}
