import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  FrontSide,
  Group,
  Mesh,
  MeshLambertMaterial,
  Raycaster,
  SphereGeometry,
  Vector3,
  type Material,
  type Plane,
} from "three";
import { Motion } from "../../../../Content/Camera/Level/Motion";
import type { Triple } from "../../../../Content/Camera/Math/Vec";
import { toTriple } from "../../../../Content/Camera/Math/Vec";
import type { Level } from "../../../host/Level";
import { boxAt, hasTag, moves, type Box } from "../../../level/Box";
import { isVaried, trianglesOfNode, type Mesh as LevelMesh, type MeshNode } from "../../../level/Mesh";
import { gridMaterial } from "./gridMaterial";
import { pose, toThree, toUnreal } from "./space";

const WALL = gridMaterial(0xf0e8da, 1);
const ONE_SIDED = Object.assign(gridMaterial(0xf0e8da, 1), { side: FrontSide, shadowSide: DoubleSide });
const BLUE = gridMaterial(0x5f9fd6, 0);
const TEAL = gridMaterial(0x4fb3a5, 0);
/** The grid is fixed to the world, and would slide over these. */
const MOVING = new MeshLambertMaterial({ color: 0x9a7fd8, flatShading: true });
const SEE_THROUGH = { transparent: true, depthWrite: false, flatShading: true };
/** For what blocks only the camera, and for what blocks only the pawn. */
const GLASS = new MeshLambertMaterial({ color: 0x9fd8ff, opacity: 0.25, ...SEE_THROUGH });
const FENCE = new MeshLambertMaterial({ color: 0xffb45f, opacity: 0.15, ...SEE_THROUGH });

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
  private readonly carried: [Motion, Mesh][] = [];

  constructor({ boxes, mesh, movers }: Pick<Level, "boxes" | "mesh" | "movers">) {
    super();
    for (const box of boxes) {
      const paint = hasTag(box, "CameraOnly") ? GLASS : moves(box) ? MOVING : (PAINT[box.tags?.[0] ?? ""] ?? WALL);
      const solid = this.addSolid(
        box.shape === "sphere" ? new SphereGeometry(box.size[0] / 2, 96, 48) : new BoxGeometry(...toThree(box.size)),
        paint,
      );
      pose(solid, box.center, box.rotation);
      if (moves(box)) this.moving.push([box, solid]);
    }
    if (mesh) this.addMesh(mesh, ({ sides }) => (sides === 1 ? ONE_SIDED : WALL));
    for (const mover of movers) {
      const motion = new Motion(mover.track);
      for (const solid of this.addMesh(mover.mesh, () => MOVING)) this.carried.push([motion, solid]);
    }
    this.moveTo(0);
    this.bounds = new Box3().setFromObject(this);
  }

  get moves(): boolean {
    return this.moving.length + this.carried.length > 0;
  }

  moveTo(gameTime: number): void {
    for (const [box, solid] of this.moving) {
      const { center, rotation } = boxAt(box, gameTime);
      pose(solid, center, rotation);
    }
    for (const [motion, solid] of this.carried) {
      const { location, rotation } = motion.at(gameTime);
      pose(solid, toTriple(location), rotation);
      solid.visible = motion.isThere(gameTime);
    }
  }

  /** How far a point is below all of the level as it was built. */
  depthOf(point: Triple, up: Triple): number {
    const place = toThree(point);
    return this.bounds.clampPoint(place, new Vector3()).sub(place).dot(toThree(up));
  }

  /** Leaves out whatever lies behind all of the planes. */
  cutAway(planes: Plane[]): void {
    for (const material of [WALL, ONE_SIDED, MOVING, GLASS, FENCE, ...Object.values(PAINT)])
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

  /** Adds a solid for each paint. `paintOf` gives that of a node which blocks both camera and pawn. */
  private addMesh(mesh: LevelMesh, paintOf: (node: Partial<MeshNode>) => Material): Mesh[] {
    const { positions, indices, nodes = [] } = mesh;
    const points = pointsInThree(positions);
    const add = (corners: Uint32Array, paint: Material) =>
      this.addSolid(
        new BufferGeometry().setAttribute("position", points).setIndex(new BufferAttribute(corners, 1)),
        paint,
      );
    if (!isVaried(mesh)) return [add(indices, paintOf({}))];
    const paints = nodes.map((node) => (node.only ? { camera: GLASS, pawn: FENCE }[node.only] : paintOf(node)));
    return [...new Set(paints)].map((paint) => {
      const corners = new Uint32Array(indices.length);
      let count = 0;
      for (const node of paints.keys()) {
        if (paints[node] !== paint) continue;
        const [first, end] = trianglesOfNode(mesh, node);
        corners.set(indices.subarray(3 * first, 3 * end), count);
        count += 3 * (end - first);
      }
      return add(corners.slice(0, count), paint);
    });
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

function pointsInThree(positions: Float64Array): BufferAttribute {
  const swapped = new Float32Array(positions);
  for (let i = 0; i < positions.length; i += 3) {
    swapped[i + 1] = positions[i + 2];
    swapped[i + 2] = positions[i + 1];
  }
  return new BufferAttribute(swapped, 3);
}
