import { Vec } from "../Math/Vec";
import { Subject } from "../Core/Subject";
import { MOST_ASIDE, REACTION } from "./Correction";
import { Probe } from "./Probe";

/** The points by which the subject counts as seen, as shares of its half height above its centre. */
export const CHEST = 0.5;
export const HEAD = 0.89;
const BODY_POINTS = [CHEST, HEAD, 0];

/** Keeps track of how long the camera has not seen the subject, and of the way back to where it did. */
export class Sight {
  /** Seconds since any part of the subject was last seen. */
  unseen = 0;
  hidden = false;
  seenSinceCut = false;
  /** The last line on which it was seen. */
  private readonly from = new Vec();
  private readonly to = new Vec();
  private point = 0;
  private readonly scratch = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
  ) {}

  /** After a cut. */
  restart(camera: Vec, point: Vec): void {
    this.see(camera, point);
    this.seenSinceCut = false;
  }

  see(camera: Vec, point: Vec): void {
    this.seenSinceCut = true;
    this.from.copy(camera);
    this.to.copy(point);
    this.unseen = 0;
    this.hidden = false;
  }

  check(camera: Vec, dt: number): void {
    const { probe, subject, scratch } = this;
    this.unseen += dt;
    if (this.unseen < REACTION / 2) return;
    for (let i = 0; i < BODY_POINTS.length; i++) {
      if (probe.left === 0) return;
      subject.pointOnAxis(BODY_POINTS[this.point] * subject.halfHeight, scratch);
      if (!probe.ray(camera, scratch)) return this.see(camera, scratch);
      this.point = (this.point + 1) % BODY_POINTS.length;
    }
    this.hidden = true;
  }

  /** The direction that leads onto the last line of sight, and in along it. */
  wayBack(camera: Vec): Vec {
    const { from, to } = this;
    const along = camera.fractionAlong(from, to) + (2 * MOST_ASIDE) / Math.max(1, from.distanceTo(to));
    return this.scratch.copy(from).lerp(to, Math.min(1, along)).subtract(camera).normalize();
  }
}
