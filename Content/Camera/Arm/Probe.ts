import { nearCornerDistance } from "../Math/Lens";
import { clamp } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Hit, World } from "../Core/World";

/** Room for the physics engine's rounding, in cm. A line of sight is this thick, too. */
export const ROUNDING = 1;

/** The radius of a sweep that stands for a line, in cm. */
const HAIR = 0.01;

/** The sphere that looks ahead is this much wider than the camera's, so that the camera does not scrape. */
const FEELER = 1.25;

/** The arm's way to the world: it holds the latest hit and counts a frame's sweeps. */
export class Probe {
  readonly hit = new Hit();
  /** The radius of the sphere that the camera keeps free. It holds the whole near plane. */
  radius = 0;
  /** The radius for looking ahead: never wider than the capsule, which it starts from. */
  feeler = 0;
  /** Sweeps still allowed in this frame. */
  left = 0;
  private fov = 0;
  private aspect = 0;
  private cornerAtOne = 0;

  constructor(
    private readonly world: World,
    private readonly subject: Subject,
  ) {}

  get diameter(): number {
    return 2 * this.radius;
  }

  beginFrame({ intent, aspect, nearPlane, settings, sweeps }: ArmRequest): void {
    if (intent.fov !== this.fov || aspect !== this.aspect) {
      this.fov = intent.fov;
      this.aspect = aspect;
      this.cornerAtOne = nearCornerDistance(intent.fov, aspect, 1);
    }
    this.radius = Math.max(settings.ProbeSize, this.cornerAtOne * nearPlane + 2 * ROUNDING);
    this.feeler = clamp(this.subject.radius - 2 * ROUNDING, ROUNDING, this.radius * FEELER);
    this.left = sweeps;
  }

  sweep(from: Vec, to: Vec, radius: number, pastCover?: boolean): boolean {
    this.left--;
    return this.world.sweep(from, to, radius, this.hit, pastCover);
  }

  /** A sweep of no length. It is the only kind that finds the back of a one-sided triangle. */
  overlaps(place: Vec): boolean {
    return this.sweep(place, place, this.radius);
  }

  /** Like `overlaps`, but for the solid that a sweep last started deep in, which would mask all others. */
  overlapsPastCover(place: Vec): boolean {
    return this.sweep(place, place, this.radius, true);
  }

  /** Like `ray`, and as thin as a crosshair. */
  line(from: Vec, to: Vec): boolean {
    return this.sweep(from, to, HAIR) && !this.hit.startedInside;
  }

  /** A line of sight. One that starts inside a solid tells nothing, and counts as clear. */
  ray(from: Vec, to: Vec): boolean {
    return this.sweep(from, to, ROUNDING) && !this.hit.startedInside;
  }
}
