import { Box3, Matrix4, Ray, Sphere, Triangle, Vector3 } from "three";
import { boxAt, type Box } from "../level/Box";
import { boxMesh, poseOf } from "./boxMesh";
import type { NearPyramid } from "./NearPyramid";

const ray = new Ray();
const local = new Vector3();

/** One of a level's boxes, which may move, spin or be a sphere. It is asked about in its own axes. */
export class Block {
  private readonly shape: Box3 | Sphere;
  private toLocal: Matrix4;
  private now: Box;

  constructor(readonly box: Box) {
    const half = new Vector3(...box.size).divideScalar(2);
    this.shape = box.shape === "sphere" ? new Sphere(new Vector3(), half.x) : new Box3(half.clone().negate(), half);
    this.now = box;
    this.toLocal = poseOf(box).invert();
  }

  moveTo(time: number): void {
    if (this.box.velocity || this.box.spin) this.toLocal = poseOf((this.now = boxAt(this.box, time))).invert();
  }

  /** Not above zero inside. */
  distanceTo(point: Vector3): number {
    return this.shape.distanceToPoint(local.copy(point).applyMatrix4(this.toLocal));
  }

  /** How far off its surface is along a unit direction, or Infinity. */
  distanceAlong(from: Vector3, along: Vector3): number {
    const { shape } = this;
    ray.set(from, along).applyMatrix4(this.toLocal);
    const hit = shape instanceof Sphere ? ray.intersectSphere(shape, local) : ray.intersectBox(shape, local);
    return hit ? hit.distanceTo(ray.origin) : Infinity;
  }

  /** Whether it holds a pyramid's tip, or crosses the pyramid. */
  clips(tip: Vector3, pyramid: NearPyramid): boolean {
    const distance = this.distanceTo(tip);
    if (distance <= 0 || distance > pyramid.radius) return distance <= 0;
    const center = new Vector3(...this.now.center).sub(tip);
    if (this.shape instanceof Sphere) return pyramid.crosses(tangentAt(center.setLength(distance), pyramid.radius));
    const { positions, indices } = boxMesh([{ ...this.now, center: center.toArray() }]);
    const corner = (i: number) => new Vector3().fromArray(positions, 3 * indices[i]);
    return indices.some(
      (_, i) => i % 3 === 0 && pyramid.crosses(new Triangle(corner(i), corner(i + 1), corner(i + 2))),
    );
  }
}

/** A triangle that faces the origin from `point`, and covers `radius` around it. So near, it stands for a sphere. */
function tangentAt(point: Vector3, radius: number): Triangle {
  const normal = point.clone().normalize();
  const side = (Math.abs(normal.z) < 0.5 ? new Vector3(0, 0, 1) : new Vector3(1, 0, 0))
    .cross(normal)
    .setLength(2 * radius);
  const [a, b, c] = [0, 1, 2].map((i) =>
    side
      .clone()
      .applyAxisAngle(normal, (2 * Math.PI * i) / 3)
      .add(point),
  );
  return new Triangle(a, b, c);
}
