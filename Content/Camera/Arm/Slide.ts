import { Vec } from "../Math/Vec";
import { Subject } from "../Core/Subject";
import { Probe, ROUNDING } from "./Probe";

/** Enough to meet two walls, go on along their crease, and check the place reached. */
export const SLIDE_SWEEPS = 4;

/** How far a stopped sphere is set off a surface, so that the next sweep does not start inside it. */
const SKIN = ROUNDING / 4;

/** Nothing fits between two free spheres that are nearer than this many radii, so such a step takes one sweep. */
const SHORT_STEP = 1.5;

/** Less movement than this, in cm against a solid, is the skin's own doing. */
const TREMOR = 1.5 * SKIN;

/** A push along a wall leaves the round body only by degrees. */
const MOST_PUSHES = 12;

/** Moves a sphere along solids and never through them. */
export class Slide {
  /** The latest move met a solid. */
  touched = false;
  /** The camera was left outside every solid. */
  free = false;
  /** The name of the latest solid that it met. */
  blocker = "";
  private readonly start = new Vec();
  private readonly goal = new Vec();
  private readonly rest = new Vec();
  private readonly wall = new Vec();
  private readonly crease = new Vec();
  private readonly away = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly position: Vec,
  ) {}

  /** Moves the camera toward `target`. Returns false if it is left in a solid, as far out of it as could be. */
  move(target: Vec, avoidsBody: boolean): boolean {
    const { probe, position, start, goal, wall } = this;
    const { hit, radius } = probe;
    start.copy(position);
    goal.copy(target);
    wall.set(0, 0, 0);
    if (avoidsBody) this.keepOutOfBody(false);
    if (this.free && !this.touched && goal.distanceTo(start) < SHORT_STEP * radius && !probe.overlaps(goal)) {
      position.copy(goal);
      return true;
    }

    let startedFree = true;
    this.touched = false;
    for (let i = 1; i < SLIDE_SWEEPS && probe.left > 1; i++) {
      if (!probe.sweep(position, goal, radius)) {
        position.copy(goal);
        break;
      }
      this.touched = true;
      this.blocker = hit.blocker;
      if (hit.startedInside) {
        // From deep in a solid that the subject stands in, the nearest way out leads nowhere in particular.
        if (!this.free && hit.depth > radius) {
          this.leaveOtherSolids();
          return false;
        }
        startedFree = false;
        position.addScaled(hit.normal, hit.depth + SKIN);
        continue;
      }
      position.lerp(goal, hit.time).addScaled(hit.normal, SKIN);
      this.deflect(hit.normal, avoidsBody);
    }
    if (this.touched && startedFree && position.distanceTo(start) < TREMOR) position.copy(start);
    // A sweep passes the back of a one-sided triangle, so the place that it reached is checked by itself.
    for (let i = 1; i < SLIDE_SWEEPS && probe.left > 0; i++) {
      if (!probe.overlaps(position)) return (this.free = true);
      this.touched = true;
      this.blocker = hit.blocker;
      position.addScaled(hit.normal, hit.depth + SKIN);
    }
    this.free = this.free && startedFree;
    if (this.free) position.copy(start);
    return this.free;
  }

  /** Even inside the capsule, a camera that is wider than its subject can reach into a wall. */
  private leaveOtherSolids(): void {
    const { probe, position } = this;
    const { hit, radius } = probe;
    for (let i = 1; i < SLIDE_SWEEPS && probe.left > 0 && probe.overlapsPastCover(position) && hit.depth <= radius; i++)
      position.addScaled(hit.normal, hit.depth + SKIN);
  }

  /** Turns the rest of the move along the surface that it has met, or along that surface's crease with the last. */
  private deflect(normal: Vec, avoidsBody: boolean): void {
    const { position, goal, rest, wall, crease } = this;
    rest.copy(goal).subtract(position);
    rest.addScaled(normal, -Math.min(0, rest.dot(normal)));
    const inCorner = rest.dot(wall) < 0;
    if (inCorner) {
      const along = rest.dot(crease.copy(wall).cross(normal).normalize());
      rest.copy(crease).scale(along);
    }
    wall.copy(normal);
    goal.copy(position).add(rest);
    if (avoidsBody) this.keepOutOfBody(inCorner);
  }

  /** Pushes the goal out of the subject's capsule: along the wall if there is one, and never under the feet. */
  private keepOutOfBody(inCorner: boolean): void {
    const { subject, goal, wall, away } = this;
    if (subject.distanceTo(goal) >= ROUNDING) return;
    away.copy(goal).subtract(subject.location);
    away.z = Math.max(ROUNDING, goal.z - subject.axisHeightNear(goal));
    if (inCorner) away.set(0, 0, 1);
    away.addScaled(wall, -away.dot(wall)).normalize();
    for (let i = 0; i < MOST_PUSHES && subject.distanceTo(goal) < ROUNDING; i++)
      goal.addScaled(away, ROUNDING + SKIN - subject.distanceTo(goal));
  }
}
