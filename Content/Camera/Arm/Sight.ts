import { Vec } from "../Math/Vec";
import { Subject } from "../Core/Subject";
import { BODY_POINTS } from "./BodyPoints";
import { Probe, ROUNDING } from "./Probe";

/** What a frame keeps back for looking at the subject. */
export const SIGHT_SWEEPS = 1;

/** A caught camera steers for a point this many cm further along the last clear way: a nearer one if it is scraping a solid. */
const STEER_AHEAD = 135;
const STEER_AHEAD_SCRAPING = 60;

/** Keeps track of how long the camera has not seen the subject, and of a way to it that the camera fits through. */
export class Sight {
  /** Seconds since any part of the subject was last seen. */
  unseen = 0;
  seenSinceCut = false;
  /** The camera could not go straight to the subject, even if it sees a part of it. */
  behind = false;
  /** The last straight way that it could have gone. */
  private readonly from = new Vec();
  private readonly to = new Vec();
  private point = 0;
  private readonly scratch = new Vec();

  /** `eye` is a place inside the subject's capsule. */
  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly camera: Vec,
    private readonly eye: Vec,
  ) {}

  /** After a cut. */
  restart(): void {
    this.see();
    this.seenSinceCut = false;
  }

  /** The way is known to be clear. */
  see(): void {
    this.from.copy(this.camera);
    this.to.copy(this.eye);
    this.unseen = 0;
    this.seenSinceCut = true;
    this.behind = false;
  }

  check(dt: number): void {
    const { probe, subject, camera, scratch } = this;
    if (probe.left > 0) this.behind = probe.sweep(camera, this.eye, Math.min(probe.radius - ROUNDING, probe.feeler));
    if (!this.behind) return this.see();
    this.unseen += dt;
    for (let i = 0; i < BODY_POINTS.length && probe.left > 0; i++) {
      if (!probe.ray(camera, BODY_POINTS[this.point](subject, scratch))) {
        this.unseen = 0;
        this.seenSinceCut = true;
        return;
      }
      this.point = (this.point + 1) % BODY_POINTS.length;
    }
  }

  /** The direction that leads onto the last clear way, and in along it. */
  wayBack(scraping: boolean): Vec {
    const { from, to, camera } = this;
    // From where the subject stood then, the way goes on to where it has walked since.
    if (camera.distanceTo(to) < this.subject.radius) {
      from.copy(to);
      to.copy(this.eye);
    }
    const ahead = scraping ? STEER_AHEAD_SCRAPING : STEER_AHEAD;
    const along = camera.fractionAlong(from, to) + ahead / Math.max(1, from.distanceTo(to));
    return this.scratch.copy(from).lerp(to, Math.min(1, along)).subtract(camera).normalize();
  }
}
