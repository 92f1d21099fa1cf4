import type { Space } from "../../../Content/Camera/Core/Space";
import { Look } from "../../../Content/Camera/Look/Look";
import { Quat } from "../../../Content/Camera/Math/Quat";
import { normalizeAxis, RADIANS } from "../../../Content/Camera/Math/Scalar";
import { DEVICES } from "../../../Content/Camera/Record/Tracks";
import type { Step } from "./Step";

/** A look that does as the recording says, so that no setting can turn the player from the way that they walked. */
export class RecordedLook extends Look {
  private step!: Step["look"];
  private space!: Space;
  /** Degrees from the recorded space round to this rig's. Where gravity has turned, each came to it by its own way. */
  private twist = 0;

  /** Call it before each update, with the recorded angles of the step `before`, if there was one. */
  begin(step: Step["look"], space: Space, before: { yaw: number; pitch: number } | undefined): void {
    const { yaw, pitch } = this;
    [this.step, this.space] = [step, space];
    yaw.held = (before ? before.yaw + step.yaw.early : step.yaw.angle) + this.twist;
    pitch.held = before ? before.pitch + step.pitch.early : step.pitch.angle;
    this.take(false);
    // Only gravity reads it before `update`.
    yaw.current = step.gravityYaw + this.twist;
  }

  override update(): void {
    const { step } = this;
    const { z, w } = new Quat().copy(step.space).followedBy(new Quat().copy(this.space.rotation).invert());
    const change = normalizeAxis((2 * Math.atan2(z, w)) / RADIANS - this.twist);
    if (Math.abs(change) > 1e-9) this.twist += change;
    this.take(false);
    this.input.copy(step.input);
    this.idleTime = step.idleTime;
    this.device = DEVICES[step.device] ?? "Mouse";
  }

  override obey(...asked: Parameters<Look["obey"]>): void {
    super.obey(...asked);
    this.take(true);
    this.yaw.held = this.yaw.current;
    this.pitch.held = this.pitch.current;
  }

  override turn(): void {}

  private take(afterModes: boolean): void {
    for (const axis of ["yaw", "pitch"] as const) {
      const { angle, lead, late } = this.step[axis];
      this[axis].current = (afterModes ? angle : angle - late) + (axis === "yaw" ? this.twist : 0);
      this[axis].target = this[axis].current + lead;
    }
  }
}
