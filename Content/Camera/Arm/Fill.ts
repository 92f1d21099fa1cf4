import { Picture } from "../Math/Picture";
import { clamp, hypot } from "../Math/Scalar";
import { Vec } from "../Math/Vec";
import { Subject } from "../Core/Subject";

/** Rays through the picture. A body stands upright, so its width needs the finer grid. */
const COLUMNS = 12;
const ROWS = 6;

/** Tells how much of a picture the subject's body covers. A person is about half as wide as their capsule. */
export class Fill {
  /** The body is all within `radius` of a line that runs `reach` cm each way from `center`, as the camera sees it. */
  private readonly center = new Vec();
  private readonly axis = new Vec();
  private radius = 0;
  private reach = 0;

  constructor(private readonly subject: Subject) {}

  /** A share from 0 to 1. What is surely under `least` is given as 0, which saves the rays in most frames. */
  of(camera: Vec, picture: Picture, least: number): number {
    const { subject, center, axis } = this;
    const radius = (this.radius = subject.radius / 2);
    // A band of the body's width, down the whole picture, would already be too little.
    if (radius / picture.halfWidth < least * subject.distanceTo(camera) || radius === 0) return 0;
    this.reach = Math.max(0, subject.halfHeight - radius);
    picture.see(camera, subject.location, center);
    picture.see(camera, subject.pointOnAxis(1, axis), axis).subtract(center);
    let first = 0;
    let last = COLUMNS - 1;
    while (first <= last && this.isBeside(first, 1, picture)) first++;
    while (first <= last && this.isBeside(last, -1, picture)) last--;
    return this.cellsCovered(first, last, picture) / (ROWS * COLUMNS);
  }

  /** Whether all of the body, with its soft edge, is on that `side` of a column: 1 is the right, and -1 the left. */
  private isBeside(column: number, side: number, { halfWidth }: Picture): boolean {
    const { center, axis, radius, reach } = this;
    const halfCell = halfWidth / COLUMNS;
    const slope = (2 * column + 1) * halfCell - halfWidth;
    const offColumn = side * (center.y - slope * center.x) - reach * Math.abs(axis.y - slope * axis.x);
    // The edge is half a cell wide at the ray's depth, which is no more than the body's and the gap together.
    const depth = Math.max(0, center.x + reach * Math.abs(axis.x));
    const gap = offColumn / hypot(1, slope);
    return gap > 0 && gap > radius + halfCell * (depth + gap);
  }

  /** Soft edges keep the sum from jumping as the body moves. Plain numbers take half the time of vectors here. */
  private cellsCovered(first: number, last: number, { halfWidth, halfHeight }: Picture): number {
    const { center, axis, radius, reach } = this;
    const cellWidth = (2 * halfWidth) / COLUMNS;
    const centerOnAxis = axis.dot(center);
    let covered = 0;
    for (let row = 0; row < ROWS; row++) {
      for (let column = first; column <= last; column++) {
        // The ray through the cell is (1, y, z).
        const y = (column + 0.5) * cellWidth - halfWidth;
        const z = ((2 * row + 1) / ROWS - 1) * halfHeight;
        const squared = 1 + y * y + z * z;
        const slant = axis.x + y * axis.y + z * axis.z;
        const centerOnRay = center.x + y * center.y + z * center.z;
        // The nearest points of the ray, at `depth`, and of the body's axis, at `height`.
        const crossing = (centerOnRay * slant - centerOnAxis * squared) / (squared - slant * slant || 1);
        const depth = Math.max(1, (centerOnRay + clamp(crossing, -reach, reach) * slant) / squared);
        const height = clamp(depth * slant - centerOnAxis, -reach, reach);
        const gap = hypot(
          center.x + axis.x * height - depth,
          center.y + axis.y * height - y * depth,
          center.z + axis.z * height - z * depth,
        );
        covered += clamp(0.5 + (radius - gap) / (depth * cellWidth), 0, 1);
      }
    }
    return covered;
  }
}
