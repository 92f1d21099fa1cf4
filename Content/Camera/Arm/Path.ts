import { Axes } from "../Math/Axes";
import { clamp, hypot, lerp, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Correction } from "./Correction";
import { Probe } from "./Probe";

/** The path keeps this many of the capsule's radii from its axis. */
const ELBOW_ROOM = 1.2;

/** Between these pitches the camera comes down to the floor, and is kept back along it. */
const LOW_ANGLE = [30, 60];

/**
 * The places that the camera takes as its arm shortens: a line from over the head (share 0) to the wanted
 * place (1), bent round the capsule. Lift is part of the line, so it cannot feed back into a sweep.
 */
export class Path {
  /** The wanted view's. */
  readonly axes = new Axes();
  readonly near = new Vec();
  readonly end = new Vec();
  length = 1;
  /** The directions of a correction: out along the arm, and to its right and above it. */
  readonly out = new Vec();
  readonly right = new Vec();
  readonly up = new Vec();
  /** The capsule's centre, and the place inside it that is nearest to the pivot and has room for the camera. */
  readonly centre = new Vec();
  readonly eye = new Vec();
  private pitch = 0;

  constructor(
    private readonly subject: Subject,
    private readonly correction: Readonly<Correction>,
    private readonly probe: Probe,
  ) {}

  /** Lays the path for a subject `shift` away from where it is. */
  lay({ intent }: ArmRequest, yaw: number, pitch: number, shift: Vec): void {
    const { subject, axes, near, end, out, right } = this;
    const aside = this.correction.right;
    // A wall holds the camera out in front of a subject that is thinner than it, and only from higher up is that seen.
    const lift = this.correction.lift + 3 * Math.max(0, this.probe.radius - subject.radius);
    this.pitch = pitch;
    axes.set(yaw, pitch);
    axes.offset(end.copy(intent.pivot).add(shift), intent.socket).addScaled(axes.front, -intent.armLength);
    this.centre.copy(subject.location).add(shift);
    const eyeHeight = Math.min(subject.pivot.z - subject.location.z, subject.halfHeight - this.probe.feeler - 1);
    subject.pointOnAxis(Math.max(0, eyeHeight), this.eye).add(shift);

    near.copy(subject.pivot).add(shift);
    if (intent.keepAim > 0) {
      // A camera that keeps its aim comes in along its line of sight, as long as that passes beside the head.
      const beside = mapRange(Math.abs(intent.socket.y + aside), subject.radius / 2, subject.radius * ELBOW_ROOM, 0, 1);
      near.addScaled(axes.right, intent.socket.y * intent.keepAim);
      near.z += lerp(lift, intent.socket.z, intent.keepAim * beside);
    } else near.z += lift;

    this.length = Math.max(1, out.copy(end).subtract(near).length());
    out.scale(1 / this.length);
    right.copy(axes.right).addScaled(out, -out.dot(axes.right)).normalize();
    this.up.copy(right).cross(out);
  }

  /** The place `share` of the way out, moved by `right` and `up` cm. */
  pointAt(share: number, right: number, up: number, point: Vec): Vec {
    const { centre } = this;
    const shortfall = (1 - share) * this.length;
    point.copy(this.end).addScaled(this.out, -shortfall).addScaled(this.right, right).addScaled(this.up, up);
    if (shortfall <= 0) return point;
    const clearance = this.clearanceAt(point.z - centre.z);
    if (clearance === 0) return point;
    const { x, y } = this.axes.right;
    const beside = (point.x - centre.x) * x + (point.y - centre.y) * y;
    const behind = (point.y - centre.y) * x - (point.x - centre.x) * y;
    const needed = Math.sqrt(Math.max(0, clearance * clearance - beside * beside));
    // Always backward, and no further than the arm is short, so that the path still ends at the wanted place.
    const push = clamp(needed - behind, 0, Math.min(shortfall, needed));
    return point.set(point.x - y * push, point.y + x * push, point.z);
  }

  /** The share at which the path comes down to this height above the capsule's centre. */
  shareAtHeight(height: number): number {
    const { near, end } = this;
    const z = this.centre.z + height;
    return end.z < z && end.z < near.z ? clamp((near.z - z) / (near.z - end.z), 0, 1) : 1;
  }

  /** The share that fits if a wall stops the camera at `place`: with no room beside the body, the part over the head. */
  shareBefore(place: Vec): number {
    const { centre, near, subject } = this;
    const least = (subject.radius * (1 + ELBOW_ROOM)) / 2;
    const squeezed = hypot(place.x - centre.x, place.y - centre.y) < least;
    const overHead = squeezed && hypot(near.x - centre.x, near.y - centre.y) < least;
    return (overHead && this.shareAtHeight(subject.halfHeight + least - subject.radius)) || 1;
  }

  /** Rewrites a direction in the world as out, right and up. */
  toArm(direction: Vec): Vec {
    return direction.set(direction.dot(this.out), direction.dot(this.right), direction.dot(this.up));
  }

  /** How far from the capsule's axis the path stays, at a height above its centre. */
  private clearanceAt(height: number): number {
    const { halfHeight, standingHalfHeight, radius } = this.subject;
    const above = Math.max(0, height - (halfHeight - radius));
    const body = Math.sqrt(Math.max(0, (radius * ELBOW_ROOM) ** 2 - above * above));
    if (this.pitch <= LOW_ANGLE[0]) return body;
    // From the feet and by the standing size, so that a crouch does not move the camera.
    const low = mapRange(height + halfHeight, 2 * standingHalfHeight, radius, 0, standingHalfHeight);
    return Math.max(body, low * mapRange(this.pitch, LOW_ANGLE[0], LOW_ANGLE[1], 0, 1));
  }
}
