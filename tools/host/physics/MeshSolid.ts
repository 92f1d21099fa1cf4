import * as RAPIER from "@dimforge/rapier3d-compat";
import { Box3, Vector3 } from "three";
import { Vec } from "../../../Content/Camera/Math/Vec";
import type { Mesh } from "../../level/Mesh";
import { Cast, Contact, MISSED_BY, RayHit, toVec, UPRIGHT, ZERO } from "./Cast";
import { creep } from "./creep";
import { splitTriangles } from "./splitTriangles";

/** Rapier's casts can miss an overlap when they are shorter than this, in cm. */
const SHORT_CAST = 0.5;

/** A level's triangles, which block from both sides. Rapier sees them around their own centre. */
export class MeshSolid {
  private readonly world = new RAPIER.World(ZERO);
  private readonly collider: RAPIER.Collider;
  private readonly centre: Vec;

  constructor(mesh: Mesh) {
    const centre = new Box3().setFromArray(mesh.positions).getCenter(new Vector3());
    this.centre = toVec(centre);
    this.collider = this.world.createCollider(RAPIER.ColliderDesc.trimesh(...splitTriangles(mesh, centre.toArray())));
  }

  cast(cast: Cast): Contact | undefined {
    const from = this.toLocal(cast.from);
    const hit = this.collider.castShape(ZERO, cast.shape, from, UPRIGHT, cast.delta, 0, 1, true);
    if (hit ? hit.time_of_impact === 0 : cast.delta.length() < SHORT_CAST) {
      const overlap = this.collider.contactShape(cast.shape, from, UPRIGHT, 0);
      if (overlap && overlap.distance <= 0) {
        return {
          time: 0,
          normal: toVec(overlap.normal1),
          point: toVec(overlap.point1).add(this.centre),
          depth: -overlap.distance,
        };
      }
    }
    if (!hit) return this.endsInside(cast) ? creep(cast, (centre) => this.nearestTo(centre)) : undefined;
    // A cast's own normal can be off by tens of degrees. The nearest point of the surface gives a true one.
    const time = hit.time_of_impact;
    const axis = cast.axisNear(toVec(hit.witness1).add(this.centre), time);
    const point = this.nearestTo(axis);
    return { time, normal: axis.subtract(point).normalize(), point };
  }

  ray(from: Vec, delta: Vec): RayHit | undefined {
    const hit = this.collider.castRayAndGetNormal(new RAPIER.Ray(this.toLocal(from), delta), 1, false);
    if (!hit) return undefined;
    const normal = toVec(hit.normal);
    return { time: hit.timeOfImpact, normal: normal.dot(delta) > 0 ? normal.scale(-1) : normal };
  }

  dispose(): void {
    this.world.free();
  }

  /** A sphere as thin as a ray is not worth the extra query: nothing is placed by it. */
  private endsInside(cast: Cast): boolean {
    if (cast.halfHeight > cast.radius || cast.radius < 2) return false;
    const end = cast.centreAt(1);
    return end.distanceTo(this.nearestTo(end)) < cast.radius - MISSED_BY;
  }

  private nearestTo(point: Vec): Vec {
    return toVec(this.collider.projectPoint(this.toLocal(point), false)!.point).add(this.centre);
  }

  private toLocal(point: Vec): Vec {
    return new Vec().copy(point).subtract(this.centre);
  }
}
