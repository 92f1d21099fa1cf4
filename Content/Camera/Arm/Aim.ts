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
  private keptAim = false;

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
    if (keepAim > 0 && request.cut) crosshair.restart(view.position);
    else if (keepAim > 0 !== this.keptAim) crosshair.start(view.position, framing.turn);
    else if (keepAim > 0) crosshair.update(request, view.position);
    this.keptAim = keepAim > 0;

    const yaw = lerp(framing.turn.yaw, crosshair.turn.yaw * weight, keepAim);
    const pitch = lerp(framing.turn.pitch, crosshair.turn.pitch * weight, keepAim);
    const isCalm = settings.ReducedMotion && weight > 0 && !view.cut;
    const part = isCalm ? (settings.GamepadSensitivity * dt) / hypot(yaw - turn.yaw, pitch - turn.pitch) : 1;
    turn.yaw = part < 1 ? lerp(turn.yaw, yaw, part) : yaw;
    turn.pitch = part < 1 ? lerp(turn.pitch, pitch, part) : pitch;
    // Catching up afterwards would be a second turn that nobody asked for.
    if (part < 1 && keepAim * weight === 1) crosshair.restart(view.position, turn);
    view.yaw = intent.yaw + turn.yaw;
    view.pitch = clamp(intent.pitch + turn.pitch, -90, 90);
  }
}
