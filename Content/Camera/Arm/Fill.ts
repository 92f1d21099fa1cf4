import { Picture } from "../Math/Picture";
import { clamp, hypot } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Subject } from "../Core/Subject";

/** Rays through the picture. A body stands upright, so its width needs the finer grid. */
const COLUMNS = 12;
const ROWS = 6;

/** Tells how much of a picture the subject's body covers. A person is about half as wide as their capsule. */
export class Fill {
  /** The capsule's centre and its axis, as the camera sees them. */
  private readonly center = new Vec();
  private readonly axis = new Vec();
  private readonly ray = new Vec();

  constructor(private readonly subject: Subject) {}

  /** A share from 0 to 1. What is surely under `least` is given as 0, which saves the rays in most frames. */
  of(camera: Vec, picture: Picture, least: number): number {
    const { subject, center, axis, ray } = this;
    const { halfWidth, halfHeight } = picture;
    const radius = subject.radius / 2;
    // A band of the body's width, down the whole picture, would already be too little.
    if (radius / halfWidth < least * subject.distanceTo(camera) || radius === 0) return 0;
    picture.see(camera, subject.location, center);
    picture.see(camera, subject.pointOnAxis(1, axis), axis).subtract(center);
    const cellWidth = (2 * halfWidth) / COLUMNS;
    let covered = 0;
    for (let row = 0; row < ROWS; row++) {
      for (let column = 0; column < COLUMNS; column++) {
        ray.set(1, (column + 0.5) * cellWidth - halfWidth, ((2 * row + 1) / ROWS - 1) * halfHeight);
        covered += this.coverage(radius, cellWidth);
      }
    }
    return covered / (ROWS * COLUMNS);
  }

  /** How much of the cell round `ray` the body covers. Soft edges keep the sum from jumping as the body moves. */
  private coverage(radius: number, cellWidth: number): number {
    const { center, axis, ray } = this;
    const reach = Math.max(0, this.subject.halfHeight - radius);
    const squared = ray.dot(ray);
    const slant = ray.dot(axis);
    // The nearest points of the ray, at `depth`, and of the body's axis, at `height`.
    const crossing = (ray.dot(center) * slant - axis.dot(center) * squared) / (squared - slant * slant || 1);
    const depth = Math.max(1, (ray.dot(center) + clamp(crossing, -reach, reach) * slant) / squared);
    const height = clamp(depth * slant - axis.dot(center), -reach, reach);
    const gap = hypot(
      center.x + axis.x * height - ray.x * depth,
      center.y + axis.y * height - ray.y * depth,
      center.z + axis.z * height - ray.z * depth,
    );
    return clamp(0.5 + (radius - gap) / (depth * cellWidth), 0, 1);
  }
}
