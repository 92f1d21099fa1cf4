import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  Raycaster,
  type Material,
  type Plane,
} from "three";
import type { Triple } from "../../../../Content/Camera/Math/Vec";
import type { Level } from "../../../host/Level";
import { gridMaterial } from "./gridMaterial";
import { pose, toThree, toUnreal } from "./space";

const WALL = gridMaterial(0xf0e8da, 1);
const BLUE = gridMaterial(0x5f9fd6, 0);
const TEAL = gridMaterial(0x4fb3a5, 0);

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
  /** The height of its lowest point. */
  readonly bottom: number;

  constructor({ boxes, mesh }: Pick<Level, "boxes" | "mesh">) {
    super();
    for (const { center, size, rotation, tags = [] } of boxes) {
      pose(this.addSolid(new BoxGeometry(...toThree(size)), PAINT[tags[0]] ?? WALL), center, rotation);
    }
    if (mesh) this.addSolid(triangles(mesh.positions, mesh.indices), WALL);
    this.bottom = new Box3().setFromObject(this).min.y;
  }

  /** Leaves out whatever lies behind the planes. */
  cutAway(planes: Plane[]): void {
    for (const material of [WALL, ...Object.values(PAINT)]) material.clippingPlanes = planes;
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
    const solid = Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
    this.add(solid);
    return solid;
  }
}

function triangles(positions: Float64Array, indices: Uint32Array): BufferGeometry {
  const swapped = Float32Array.from(positions, (_, i) => positions[i + [0, 1, -1][i % 3]]);
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(swapped, 3))
    .setIndex(new BufferAttribute(indices, 1));
}
