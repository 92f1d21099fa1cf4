import { nearCornerDistance } from "../Math/Lens";
import { Vec } from "../Math/Vec";
import { Hit, World } from "../Core/World";

const RAY_RADIUS = 1;

/** Room for the physics engine's rounding, in cm. */
const MARGIN = 2;

/** Some physics libraries find nothing with a sweep of no length, even inside a solid. */
const SHORTEST_SWEEP = 0.01;

/** The rig's way to the world: it holds the latest hit and counts a frame's sweeps. */
export class Probe {
  readonly hit = new Hit();
  /** The radius of the sphere that the camera keeps free. */
  radius = 0;
  /** Sweeps still allowed in this frame. */
  left = 0;
  private fov = 0;
  private aspect = 0;
  private cornerAtOne = 0;
  private readonly nudged = new Vec();

  constructor(private readonly world: World) {}

  /** Sizes the sphere so that it holds the whole near plane. */
  fit(fov: number, aspect: number, nearPlane: number, least: number): void {
    if (fov !== this.fov || aspect !== this.aspect) this.cornerAtOne = nearCornerDistance(fov, aspect, 1);
    this.fov = fov;
    this.aspect = aspect;
    this.radius = Math.max(least, this.cornerAtOne * nearPlane + MARGIN);
  }

  sphere(from: Vec, to: Vec): boolean {
    this.left--;
    const end = from.distanceTo(to) < SHORTEST_SWEEP ? this.nudged.set(from.x, from.y, from.z + SHORTEST_SWEEP) : to;
    return this.world.sweep(from, end, this.radius, this.hit);
  }

  /** A line of sight. One that starts inside a solid tells nothing, and counts as clear. */
  ray(from: Vec, to: Vec): boolean {
    this.left--;
    return this.world.sweep(from, to, RAY_RADIUS, this.hit) && !this.hit.startedInside;
  }
}
