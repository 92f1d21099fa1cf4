import { Vec } from "../Math/Vec";
import { ArmPath, BODY_POINTS } from "./ArmPath";
import { Probe } from "./Probe";

const CHECK_INTERVAL = 0.04;

/** Keeps track of how long the camera has not seen its owner. A clear arm does not mean a visible body. */
export class Sight {
  /** Seconds since any part of the owner was last seen. */
  unseenTime = 0;
  /** Every point of the owner has been tried since then, in vain. */
  hidden = false;
  /** The last line on which the owner was seen. */
  readonly seenFrom = new Vec();
  readonly seenPoint = new Vec();
  private point = 0;
  private misses = 0;
  private readonly target = new Vec();

  constructor(private readonly probe: Probe) {}

  reset(camera: Vec, point: Vec): void {
    this.seenFrom.copy(camera);
    this.seenPoint.copy(point);
    this.unseenTime = this.misses = 0;
    this.hidden = false;
  }

  check(camera: Vec, path: ArmPath, dt: number): void {
    const { probe, target } = this;
    this.unseenTime += dt;
    if (this.unseenTime < CHECK_INTERVAL) return;
    for (let tries = this.hidden ? 1 : BODY_POINTS; tries > 0 && probe.left > 0; tries--) {
      if (!probe.ray(path.bodyPoint(this.point, target), camera)) return this.reset(camera, target);
      this.point = (this.point + 1) % BODY_POINTS;
      this.hidden = ++this.misses >= BODY_POINTS;
    }
  }
}
