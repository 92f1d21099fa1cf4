import { Axes } from "../Math/Axes";
import { clamp, clampAngle, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmPose } from "./ArmPose";
import { Probe } from "./Probe";
import { Subject } from "../Core/Subject";

/** How far outside the capsule the path stays, in cm. */
const BODY_MARGIN = 8;

/** A surface whose normal has at least this Z is a floor. */
export const FLOOR_Z = 0.7;

/** Between these pitches the camera comes down to the floor, and is kept back along it. */
const LOW_ANGLE_FROM = 30;
const LOW_ANGLE_TO = 60;

/** The points by which the owner counts as seen, from the most to the least likely to show. */
export const BODY_POINTS = 3;

/**
 * The places that the camera takes as its arm shortens: a line from over the head (fraction 0) to the
 * full-length end (1), bent around the capsule. Lift is part of the line, so it cannot feed back.
 */
export class ArmPath {
  readonly axes = new Axes();
  readonly near = new Vec();
  readonly end = new Vec();
  /** A point inside the capsule, so known to be free, as near the pivot as may be. */
  readonly eye = new Vec();
  /** Level, and away from where the camera looks. */
  readonly back = new Vec();
  /** From `near` to `end`. */
  length = 0;
  private readonly centre = new Vec();
  private readonly scratch = new Vec();
  private lowAngle = 0;
  private avoidsBody = 0;

  constructor(
    private readonly subject: Subject,
    private readonly pose: ArmPose,
    private readonly probe: Probe,
  ) {}

  /** Lays the path for an owner that is `shift` away from where it is now. */
  lay(yaw: number, pitch: number, shift: Vec): void {
    const { intent, lift, duck } = this.pose;
    const { subject, axes, end, near, eye } = this;
    axes.set(yaw, pitch);
    const origin = axes.offset(this.scratch.copy(intent.pivot).add(shift), intent.socket);
    origin.z -= duck;
    end.copy(origin).addScaled(axes.front, -intent.armLength);
    near.copy(subject.pivot).add(shift);
    near.z += lift - duck;
    if (intent.keepAim > 0) near.lerp(origin, intent.keepAim);
    this.length = Math.max(1, near.distanceTo(end));

    this.centre.copy(subject.location).add(shift);
    eye.copy(this.centre);
    eye.z += clamp(subject.pivot.z - subject.location.z, 0, Math.max(0, subject.halfHeight - this.probe.radius - 2));
    this.back.set(-axes.right.y, axes.right.x, 0);
    this.lowAngle =
      pitch > LOW_ANGLE_FROM
        ? mapRange(clampAngle(pitch, LOW_ANGLE_FROM, LOW_ANGLE_TO), LOW_ANGLE_FROM, LOW_ANGLE_TO, 0, subject.halfHeight)
        : 0;
    // An arm that is this short by design is a first-person view.
    this.avoidsBody = clamp(intent.armLength / (subject.radius || 1) - 1, 0, 1);
  }

  get isLow(): boolean {
    return this.lowAngle > this.subject.halfHeight / 2;
  }

  get isFirstPerson(): boolean {
    return this.avoidsBody < 1;
  }

  pointAt(fraction: number, out: Vec): Vec {
    if (fraction === 1) out.copy(this.end);
    else out.copy(this.near).lerp(this.end, fraction);
    const x = out.x - this.centre.x;
    const y = out.y - this.centre.y;
    const distance = Math.sqrt(x * x + y * y);
    if (distance > this.subject.halfHeight + BODY_MARGIN) return out;
    const wanted = this.clearanceAt(out.z - this.centre.z) * this.avoidsBody;
    if (distance >= wanted) return out;
    if (distance < 0.01) return out.addScaled(this.back, wanted);
    return out.set(this.centre.x + (x * wanted) / distance, this.centre.y + (y * wanted) / distance, out.z);
  }

  bodyPoint(index: number, out: Vec): Vec {
    const { halfHeight } = this.subject;
    out.copy(this.centre);
    out.z += index === 0 ? halfHeight / 2 : index === 1 ? Math.max(0, halfHeight - 10) : 0;
    return out;
  }

  /**
   * The fraction at which a sphere on the path meets the surface that the latest ray hit. A surface that the
   * path only grazes may push the camera up to `give` cm aside before the arm has to shorten.
   */
  fractionBefore(from: Vec, to: Vec, give = 0): number {
    const { hit, radius } = this.probe;
    const { near, end } = this;
    const { normal } = hit;
    const point = this.scratch.copy(from).lerp(to, hit.time);
    const atHit = point.fractionAlong(near, end);
    const approach = normal.dot(end) - normal.dot(near);
    const aside = give * Math.max(0, 1 - (approach / this.length) ** 2);
    const atPlane = approach < -1 ? (normal.dot(point) + radius - aside - normal.dot(near)) / approach : 0;
    // The plane of an edge or of a small face says little about places far from the hit.
    const fraction = clamp(atPlane, atHit - (3 * radius) / this.length, give > 0 ? 1 : atHit + radius / this.length);

    // Between a wall and the body there may be no room: then only the part over the head will do.
    const gap = point.subtract(this.centre).length2D() - radius - this.subject.radius - BODY_MARGIN;
    const top = this.centre.z + this.subject.halfHeight;
    const overHead =
      gap < 0 && normal.z < FLOOR_Z && end.z < top && near.z > top ? (near.z - top) / (near.z - end.z) : 1;
    return clamp(Math.min(fraction, this.subject.radius > 0 ? Math.max(overHead, this.besideBody(gap)) : 1), 0, 1);
  }

  /** A path that starts beside the body, as over a shoulder, never needs to go over the head. */
  private besideBody(gap: number): number {
    return gap < 0 && this.scratch.copy(this.near).subtract(this.centre).length2D() > this.subject.radius ? 1 : 0;
  }

  /** How far from the capsule's axis the path must stay, at a height above its centre. */
  private clearanceAt(height: number): number {
    const { halfHeight } = this.subject;
    const radius = this.subject.radius + BODY_MARGIN;
    const shoulders = halfHeight - this.subject.radius;
    const above = height - shoulders;
    if (above > 0) return above < radius ? Math.sqrt(radius * radius - above * above) : 0;
    const beside = mapRange(height, shoulders, -shoulders, radius, Math.max(radius, this.lowAngle));
    return mapRange(height, -halfHeight, -2 * halfHeight, beside, 0);
  }
}
