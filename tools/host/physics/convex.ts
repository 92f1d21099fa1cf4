import { Triangle, Vector3 } from "three";
import { clamp } from "../../../Content/Camera/Math/Scalar";
import { Vec } from "../../../Content/Camera/Math/Vec";
import { type Mesh, trianglesOfNode } from "../../level/Mesh";
import { BoxSolid } from "./BoxSolid";
import { UP } from "./Cast";
import type { Convex } from "./sweep";

const [from, nearest, best, onAxis] = [new Vector3(), new Vector3(), new Vector3(), new Vec()];

/** A node of a mesh that is solid right through, as a sweep meets it. */
export function convexOf(mesh: Mesh, node: number): Convex {
  const convex = mesh.nodes![node].convex!;
  if (convex.kind === "box") return new BoxSolid(convex);
  if (convex.kind === "capsule") return new Capsule(new Vec(...convex.from), new Vec(...convex.to), convex.radius);
  const [first, end] = trianglesOfNode(mesh, node);
  const corner = (at: number) => new Vector3().fromArray(mesh.positions, 3 * mesh.indices[at]);
  return new Hull(
    Array.from({ length: end - first }, (_, i) => 3 * (first + i)).map(
      (at) => new Triangle(corner(at), corner(at + 2), corner(at + 1)),
    ),
  );
}

class Capsule implements Convex {
  constructor(
    private readonly from: Vec,
    private readonly to: Vec,
    private readonly radius: number,
  ) {}

  distanceTo(point: Vec, normal: Vec): number {
    onAxis.copy(this.from).lerp(this.to, clamp(point.fractionAlong(this.from, this.to), 0, 1));
    const distance = normal.copy(point).subtract(onAxis).length();
    normal.copy(distance > 0 ? normal : UP).normalize();
    return distance - this.radius;
  }
}

class Hull implements Convex {
  private readonly outward: Vector3[];

  constructor(private readonly faces: Triangle[]) {
    this.outward = faces.map((face) => face.getNormal(new Vector3()));
  }

  distanceTo(point: Vec, normal: Vec): number {
    const { faces, outward } = this;
    from.copy(point);
    let [top, topHeight, least] = [0, -Infinity, Infinity];
    for (let i = 0; i < faces.length; i++) {
      const height = nearest.subVectors(from, faces[i].a).dot(outward[i]);
      if (height > topHeight) [top, topHeight] = [i, height];
      // The nearest point is on a face that the point is in front of, and no nearer than that face's plane.
      if (height <= 0 || height >= least) continue;
      const distance = faces[i].closestPointToPoint(from, nearest).distanceTo(from);
      if (distance < least) best.subVectors(from, nearest).divideScalar((least = distance));
    }
    const { x, y, z } = topHeight > 0 ? best : outward[top];
    normal.set(x, y, z);
    return topHeight > 0 ? least : topHeight;
  }
}
