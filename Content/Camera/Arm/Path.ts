import { Picture } from "../Math/Picture";
import { clamp, hypot, mapRange } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { ArmRequest } from "../Core/ArmRequest";
import { Subject } from "../Core/Subject";
import { Correction } from "./Correction";
import { Probe } from "./Probe";

/** The path keeps this many of the capsule's radii from its axis. */
const ELBOW_ROOM = 1.2;

/** In cm, at scale 1. The eye is at least this far under the capsule's top, so that a crouch takes it under what the subject clears. */
export const EYE_UNDER_TOP = 32;

/** The body crowds a 90° picture from this many of the capsule's radii. */
const CLOSE_UP = 2;

/** It crowds a narrow picture from up to this many. */
const FURTHEST_CLOSE_UP = 2.5;

/** Between these pitches the camera comes down to the floor, and is kept back along it. */
const LOW_ANGLE = { from: 30, to: 60 };

/** From there the path climbs the back, and a close-up ends only over the head: at this part of the usual share. */
const LOW_ANGLE_CLOSE_UP = 0.25;

/**
 * The places that the camera takes as its arm shortens: a line from over the head (share 0) to the wanted
 * place (1), bent round the capsule. Lift is part of the line, so it cannot feed back into a sweep.
 */
export class Path {
  /** The wanted view's. */
  readonly picture = new Picture();
  readonly end = new Vec();
  length = 1;
  /** The share under which the body starts to crowd the picture. */
  closeUp = 0;
  /** The directions of a correction: out along the arm, and to its right and above it. */
  readonly out = new Vec();
  readonly right = new Vec();
  readonly up = new Vec();
  /** The capsule's centre, and the place inside it that is nearest to the pivot and has room for the camera. */
  readonly centre = new Vec();
  readonly eye = new Vec();

  constructor(
    private readonly subject: Subject,
    private readonly correction: Readonly<Correction>,
    private readonly probe: Probe,
  ) {}

  /** Lays the path for a subject `shift` away from where it is. Plain numbers take half the time of vectors here. */
  lay({ intent }: ArmRequest, yaw: number, pitch: number, shift: Vec): void {
    const { subject, probe } = this;
    const { location, pivot, up } = subject;
    const { socket } = intent;
    const { sinYaw, cosYaw, sinPitch, cosPitch } = this.picture.aim(yaw, pitch);

    const forward = socket.x - intent.armLength;
    const level = forward * cosPitch - socket.z * sinPitch;
    const endX = intent.pivot.x + level * cosYaw - socket.y * sinYaw;
    const endY = intent.pivot.y + level * sinYaw + socket.y * cosYaw;
    const endZ = intent.pivot.z + forward * sinPitch + socket.z * cosPitch;
    const x = endX - pivot.x;
    const y = endY - pivot.y;
    const z = endZ - pivot.z - this.correction.lift;
    const length = (this.length = Math.max(1, hypot(x, y, z)));
    const underTop = Math.max(probe.feeler + 1, EYE_UNDER_TOP * subject.scale);
    const eye = Math.max(0, Math.min(pivot.z - location.z, subject.halfHeight - underTop));

    const { x: dx, y: dy, z: dz } = shift;
    this.end.set(endX + dx, endY + dy, endZ + dz);
    const { x: cx, y: cy, z: cz } = this.centre.set(location.x + dx, location.y + dy, location.z + dz);
    this.eye.set(cx + up.x * eye, cy + up.y * eye, cz + up.z * eye);
    this.out.set(x / length, y / length, z / length);
  }

  /** Finds `right` and `up`. `lay` leaves them out, since most forecasts meet nothing and never need them. */
  square(): void {
    const { x, y, z } = this.out;
    const { sinYaw, cosYaw } = this.picture;
    const slant = y * cosYaw - x * sinYaw;
    const scale = 1 / (Math.sqrt(Math.max(0, 1 - slant * slant)) || 1);
    this.right.set((-sinYaw - x * slant) * scale, (cosYaw - y * slant) * scale, -z * slant * scale);
    this.up.set(cosYaw * z * scale, sinYaw * z * scale, -(sinYaw * y + cosYaw * x) * scale);
  }

  /** Gives the picture its lens, and finds `closeUp`. A forecast needs neither. */
  lens({ intent: { fov }, aspect }: ArmRequest): void {
    const { halfWidth, pitch } = this.picture.lens(fov, aspect);
    const radii = Math.min(CLOSE_UP / halfWidth, FURTHEST_CLOSE_UP);
    const part = mapRange(pitch, LOW_ANGLE.from, LOW_ANGLE.to, 1, LOW_ANGLE_CLOSE_UP);
    this.closeUp = Math.min(1, (part * radii * this.subject.radius) / this.length);
  }

  /** The place `share` of the way out, moved by `right` and `up` cm. */
  pointAt(share: number, right: number, up: number, point: Vec): Vec {
    const { centre, end, out } = this;
    const shortfall = (1 - share) * this.length;
    const x = end.x - out.x * shortfall + this.right.x * right + this.up.x * up;
    const y = end.y - out.y * shortfall + this.right.y * right + this.up.y * up;
    const z = end.z - out.z * shortfall + this.right.z * right + this.up.z * up;
    const { sinYaw, cosYaw } = this.picture;
    const behind = (centre.x - x) * cosYaw + (centre.y - y) * sinYaw;
    const clear = shortfall <= 0 || behind > ELBOW_ROOM * this.subject.radius + this.subject.standingHalfHeight;
    if (clear) return point.set(x, y, z);
    const clearance = this.clearanceAt(z - centre.z);
    const beside = (y - centre.y) * cosYaw - (x - centre.x) * sinYaw;
    const needed = Math.sqrt(Math.max(0, clearance * clearance - beside * beside));
    // Always backward, and no further than the arm is short, so that the path still ends at the wanted place.
    const push = clamp(needed - behind, 0, Math.min(shortfall, needed));
    return point.set(x - cosYaw * push, y - sinYaw * push, z);
  }

  /** The share at which the path passes `place`. */
  shareAt(place: Vec): number {
    const { end, out } = this;
    return 1 + ((place.x - end.x) * out.x + (place.y - end.y) * out.y + (place.z - end.z) * out.z) / this.length;
  }

  /** The share at which the path comes down to this height above the capsule's centre. */
  shareAtHeight(height: number): number {
    const below = this.centre.z + height - this.end.z;
    return below > 0 && this.out.z < 0 ? Math.max(0, 1 + below / (this.out.z * this.length)) : 1;
  }

  /** The share that fits if a wall stops the camera at `place`: with no room beside the body, the part over the head. */
  shareBefore(place: Vec): number {
    const { centre, end, out, length, subject } = this;
    const least = (subject.radius * (1 + ELBOW_ROOM)) / 2;
    const squeezed = hypot(place.x - centre.x, place.y - centre.y) < least;
    const overHead = squeezed && hypot(end.x - out.x * length - centre.x, end.y - out.y * length - centre.y) < least;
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
    if (this.picture.pitch <= LOW_ANGLE.from) return body;
    // From the feet and by the standing size, so that a crouch does not move the camera.
    const low = mapRange(height + halfHeight, 2 * standingHalfHeight, radius, 0, standingHalfHeight);
    return Math.max(body, low * mapRange(this.picture.pitch, LOW_ANGLE.from, LOW_ANGLE.to, 0, 1));
  }
}
