import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  MeshLambertMaterial,
  Raycaster,
  SphereGeometry,
  Vector3,
  type Material,
  type Plane,
} from "three";
import type { Triple } from "../../../../Content/Camera/Math/Vec";
import type { Level } from "../../../host/Level";
import { boxAt, hasTag, type Box } from "../../../level/Box";
import { gridMaterial } from "./gridMaterial";
import { pose, toThree, toUnreal } from "./space";

const WALL = gridMaterial(0xf0e8da, 1);
const BLUE = gridMaterial(0x5f9fd6, 0);
const TEAL = gridMaterial(0x4fb3a5, 0);
/** The grid is fixed to the world, and would slide over these. */
const MOVING = new MeshLambertMaterial({ color: 0x9a7fd8 });
const GLASS = new MeshLambertMaterial({ color: 0x9fd8ff, transparent: true, opacity: 0.25, depthWrite: false });

/** By the tags of the course's boxes. */
const PAINT: Record<string, Material> = {
  Stairs: BLUE,
  Ramp: BLUE,
  Platform: BLUE,
  Column: TEAL,
  Pole: TEAL,
  Crate: gridMaterial(0xf0b545, 0),
};

/** A level, as it is drawn. */
export class Scenery extends Group {
  private readonly bounds: Box3;
  private readonly moving: [Box, Mesh][] = [];

  constructor({ boxes, mesh }: Pick<Level, "boxes" | "mesh">) {
    super();
    for (const box of boxes) {
      const moves = !!(box.velocity || box.spin);
      const paint = hasTag(box, "CameraOnly") ? GLASS : moves ? MOVING : (PAINT[box.tags?.[0] ?? ""] ?? WALL);
      const solid = this.addSolid(
        box.shape === "sphere" ? new SphereGeometry(box.size[0] / 2, 96, 48) : new BoxGeometry(...toThree(box.size)),
        paint,
      );
      pose(solid, box.center, box.rotation);
      if (moves) this.moving.push([box, solid]);
    }
    if (mesh) this.addSolid(triangles(mesh.positions, mesh.indices), WALL);
    this.bounds = new Box3().setFromObject(this);
  }

  get moves(): boolean {
    return this.moving.length > 0;
  }

  moveTo(gameTime: number): void {
    for (const [box, solid] of this.moving) {
      const { center, rotation } = boxAt(box, gameTime);
      pose(solid, center, rotation);
    }
  }

  /** How far a point is below all of the level as it was built. */
  depthOf(point: Triple, up: Triple): number {
    const place = toThree(point);
    return this.bounds.clampPoint(place, new Vector3()).sub(place).dot(toThree(up));
  }

  /** Leaves out whatever lies behind all of the planes. */
  cutAway(planes: Plane[]): void {
    for (const material of [WALL, MOVING, GLASS, ...Object.values(PAINT)])
      Object.assign(material, { clippingPlanes: planes, clipIntersection: true });
  }

  /** The farthest point on the way from `from` to `to` that stays `margin` short of the level. */
  reach(from: Triple, to: Triple, margin: number): Triple {
    const way = toThree(to).sub(toThree(from));
    const length = way.length();
    const caster = new Raycaster(toThree(from), way.normalize(), 0, length + margin);
    const hit = caster.intersectObject(this)[0]?.distance ?? Infinity;
    return toUnreal(caster.ray.at(Math.min(length, Math.max(hit - margin, hit / 2)), way.clone()));
  }

  dispose(): void {
    this.removeFromParent();
    for (const solid of this.children) (solid as Mesh).geometry.dispose();
  }

  private addSolid(geometry: BufferGeometry, material: Material): Mesh {
    const solid = Object.assign(new Mesh(geometry, material), {
      castShadow: !material.transparent,
      receiveShadow: true,
    });
    this.add(solid);
    return solid;
  }
}

function triangles(positions: Float64Array, indices: Uint32Array): BufferGeometry {
  const swapped = new Float32Array(positions);
  for (let i = 0; i < positions.length; i += 3) {
    swapped[i + 1] = positions[i + 2];
    swapped[i + 2] = positions[i + 1];
  }
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(swapped, 3))
    .setIndex(new BufferAttribute(indices, 1));
}
