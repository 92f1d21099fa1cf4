import { RADIANS } from "../../Content/Camera/Math/Scalar";
import { Vec } from "../../Content/Camera/Math/Vec";
import { Shot } from "./Sample";
import { BaselineArm } from "./StockArm";

/** Centimetres. */
const PROBE = 14;
const PUSH_OUT = 2;
const RAY = 0.01;
/** Seconds. */
const BLEND_IN = 0.1;
const BLEND_OUT = 0.15;

/** Degrees off the arm, and the frames that a ray skips after a miss. */
const FEELERS = [-1, 1].flatMap((side) => [
  { yaw: 16 * side, pitch: 0, skips: 3 },
  { yaw: 32 * side, pitch: 0, skips: 5 },
  { yaw: 0, pitch: 20 * side, skips: 4 },
]);

/** The rule of the third-person camera in Epic's Lyra sample: a sphere snaps the arm in, and rays around it ease it in. */
export class LyraArm {
  private kept = 1;
  private readonly waits = FEELERS.map(() => 0);

  step(arm: BaselineArm, dt: number, cut: boolean): Shot {
    const length = arm.delta.length() || 1;
    const shareOf = (hit?: { time: number }) => (hit ? Math.max(0, hit.time - PUSH_OUT / length) : 1);
    const right = new Vec(...arm.subject.up).cross(arm.delta).normalize().scale(length);
    const up = new Vec()
      .copy(arm.delta)
      .cross(right)
      .scale(1 / length);

    const hard = shareOf(arm.sweep(PROBE));
    let least = hard;
    FEELERS.forEach(({ yaw, pitch, skips }, i) => {
      if (this.waits[i]-- > 0) return;
      const ray = new Vec()
        .addScaled(arm.delta, Math.cos((yaw + pitch) * RADIANS))
        .addScaled(right, Math.sin(yaw * RADIANS))
        .addScaled(up, Math.sin(pitch * RADIANS));
      const hit = arm.sweep(RAY, ray);
      this.waits[i] = hit ? 0 : skips;
      least = Math.min(least, shareOf(hit));
    });

    if (cut) this.kept = least;
    else if (this.kept > hard) this.kept = hard;
    else this.kept += (least - this.kept) * Math.min(1, dt / (least < this.kept ? BLEND_IN : BLEND_OUT));
    return arm.shotAt(this.kept);
  }
}
