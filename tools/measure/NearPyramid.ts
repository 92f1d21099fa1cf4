import { Plane, Vector3, type Triangle } from "three";
import { Axes } from "../../Content/Camera/Math/Axes";
import type { TraceLine } from "../sim/Sample";

const NEAR_PLANE = 10;
const TIP = new Vector3();
const nearest = new Vector3();

/** The pyramid from a camera to its near plane, with its tip at the origin. */
export class NearPyramid {
  /** The distance from the tip to a corner. */
  readonly radius: number;
  private readonly halfWidth: number;
  private readonly halfHeight: number;
  private planes?: Plane[];

  constructor(
    private readonly view: Pick<TraceLine, "pitch" | "yaw" | "roll" | "fov">,
    aspect: number,
  ) {
    this.halfHeight = Math.tan((view.fov * Math.PI) / 360) * (9 / 16);
    this.halfWidth = this.halfHeight * aspect;
    this.radius = NEAR_PLANE * Math.hypot(1, this.halfWidth, this.halfHeight);
  }

  /** Cuts away what lies outside each side in turn: the face crosses the pyramid if any of it is left. */
  crosses(face: Triangle): boolean {
    if (face.closestPointToPoint(TIP, nearest).length() > this.radius) return false;
    return (this.planes ??= this.sides()).reduce(cut, [face.a, face.b, face.c]).length > 0;
  }

  /** Their normals point inward. */
  private sides(): Plane[] {
    const { front, right, up } = new Axes().set(this.view.yaw, this.view.pitch, this.view.roll);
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
      side(this.halfWidth, right, 1),
      side(this.halfWidth, right, -1),
      side(this.halfHeight, up, 1),
      side(this.halfHeight, up, -1),
    ];
  }
}

/** The part of a polygon on the inner side of a plane. */
function cut(polygon: Vector3[], plane: Plane): Vector3[] {
  return polygon.flatMap((from, i) => {
    const to = polygon[(i + 1) % polygon.length];
    const [here, there] = [plane.distanceToPoint(from), plane.distanceToPoint(to)];
    const kept = here > 0 ? [from] : [];
    return here > 0 === there > 0 ? kept : [...kept, from.clone().lerp(to, here / (here - there))];
  });
}
