import { Vec } from "../Math/Vec";
import { ArmPose } from "./ArmPose";
import { Probe } from "./Probe";
import { Subject } from "../Core/Subject";

/** Enough to meet two walls and go on along their crease. Getting out of a solid may take more. */
export const MOVE_SWEEPS = 3;

/** How far a stopped sphere is set off a surface, so that the next sweep does not start inside it. In cm. */
const SKIN = 0.3;

/** Less movement than this, against a solid, is the physics engine's noise. In cm. */
const AT_REST = 0.4;

/** Moves a sphere along solids and never through them. */
export class Slide {
  /** The latest move met a solid. */
  touched = false;
  /** The latest move made next to no headway. */
  caught = false;
  avoidsBody = false;
  private readonly start = new Vec();
  private readonly goal = new Vec();
  private readonly rest = new Vec();
  private readonly wall = new Vec();
  private readonly away = new Vec();

  constructor(
    private readonly probe: Probe,
    private readonly subject: Subject,
    private readonly pose: ArmPose,
  ) {}

  /** Moves the camera toward `target`. Returns false if it is left inside a solid. */
  move(target: Vec): boolean {
    const { position } = this.pose;
    let sweeps = MOVE_SWEEPS;
    const { probe, goal, rest, wall } = this;
    const { hit } = probe;
    let free = true;
    let walls = 0;
    this.touched = false;
    this.start.copy(position);
    goal.copy(target);
    wall.set(0, 0, 0);
    this.keepOutOfBody(position, false);

    while (probe.left > 0 && (sweeps-- > 0 || !free)) {
      if (!probe.sphere(position, goal)) {
        position.copy(goal);
        free = true;
        break;
      }
      this.touched = true;
      free = !hit.startedInside;
      if (hit.startedInside) {
        position.addScaled(hit.normal, hit.depth + SKIN);
        this.start.copy(position);
        continue;
      }
      position.lerp(goal, hit.time).addScaled(hit.normal, SKIN);
      rest.copy(goal).subtract(position);
      rest.addScaled(hit.normal, -Math.min(0, rest.dot(hit.normal)));
      const inCorner = walls++ > 0 && wall.dot(hit.normal) < 0.9;
      if (walls > 1 && rest.dot(wall) < 0) {
        // In a corner, the only way on is along the crease.
        const crease = wall.cross(hit.normal).normalize();
        const along = rest.dot(crease);
        rest.copy(crease).scale(along);
      }
      wall.copy(hit.normal);
      goal.copy(position).add(rest);
      this.keepReach(position);
      this.keepOutOfBody(position, inCorner);
      if (goal.distanceTo(position) < AT_REST) break;
    }
    if (free && this.touched && position.distanceTo(this.start) < AT_REST) position.copy(this.start);
    this.caught = this.touched && position.distanceTo(target) > 0.8 * this.start.distanceTo(target);
    return free;
  }

  /** A wall met at a shallow angle would otherwise shoot the camera in along it. */
  private keepReach(position: Vec): void {
    const { pivot } = this.subject;
    const before = position.distanceTo(pivot);
    const after = this.goal.distanceTo(pivot);
    if (after >= this.pose.leastReach || after >= before) return;
    this.goal.lerp(position, Math.min(1, (this.pose.leastReach - after) / (before - after)));
  }

  /** Pushes the goal out of the owner's capsule, along the wall if there is one, toward the side it came from. */
  private keepOutOfBody(position: Vec, inCorner: boolean): void {
    const { subject, goal, away, wall } = this;
    if (!this.avoidsBody || subject.distanceTo(goal) >= 1) return;
    const { location } = subject;
    away.copy(goal).lerp(position, 0.1);
    away.set(away.x - location.x, away.y - location.y, away.z - subject.axisHeightNear(away) + 1);
    if (inCorner) away.set(0, 0, 1);
    // Squeezed against a wall, the way out is never under the feet.
    if (wall.length2D() > 0.5) away.z = Math.max(1, away.z);
    away.addScaled(wall, -away.dot(wall)).normalize();
    for (let i = 0; i < 12 && subject.distanceTo(goal) < 1; i++) goal.addScaled(away, 1.5 - subject.distanceTo(goal));
  }
}
