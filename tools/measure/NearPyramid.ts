import { Plane, Vector3, type Triangle } from "three";
import { NEAR_PLANE } from "../host/nearPlane";
import type { Picture } from "./Picture";

const TIP = new Vector3();
const nearest = new Vector3();

/** The pyramid from a camera to its near plane, with its tip at the origin. */
export class NearPyramid {
  /** The distance from the tip to a corner. */
  readonly radius: number;
  private planes?: Plane[];

  constructor(private readonly picture: Picture) {
    this.radius = NEAR_PLANE * Math.hypot(1, picture.halfWidth, picture.halfHeight);
  }

  /** Cuts away what lies outside each side in turn: the face crosses the pyramid if any of it is left. */
  crosses(face: Triangle): boolean {
    if (face.closestPointToPoint(TIP, nearest).length() > this.radius) return false;
    return (this.planes ??= this.sides()).reduce(cut, [face.a, face.b, face.c]).length > 0;
  }

  /** Their normals point inward. */
  private sides(): Plane[] {
    const { axes, halfWidth, halfHeight } = this.picture;
    const { front, right, up } = axes;
    const side = (slope: number, across: typeof front, sign: number) =>
      new Plane(
        new Vector3()
          .copy(front)
          .multiplyScalar(slope * sign)
          .add(across)
          .multiplyScalar(sign),
        0,
      );
    return [
      new Plane(new Vector3().sub(front), NEAR_PLANE),
      side(halfWidth, right, 1),
      side(halfWidth, right, -1),
      side(halfHeight, up, 1),
      side(halfHeight, up, -1),
    ];
  }
}

/** The part of a polygon on the inner side of a plane. */
export function cut(polygon: Vector3[], plane: Plane): Vector3[] {
  const kept: Vector3[] = [];
  polygon.forEach((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [here, there] = [plane.distanceToPoint(from), plane.distanceToPoint(to)];
    if (here > 0) kept.push(from);
    if (here > 0 !== there > 0) kept.push(from.clone().lerp(to, here / (here - there)));
  });
  return kept;
}
