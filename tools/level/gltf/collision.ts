import { BufferGeometry, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import type { Placement } from "./scene";

/** How Unreal's importer knows a convex hull, a box, a sphere and a capsule. The name of the drawn mesh follows. */
const COLLISION_NAME = /^(?:UCX|UBX|USP|UCP)_(.+)/;
/** Tells the hulls of one mesh apart. Blender puts the number of a copy after it. */
const HULL_NUMBER = /_\d+(?=(\.\d+)?$)/;

/** The placements that block: what is drawn, except that a collision mesh takes the place of the mesh that it names. */
export function solidPlacements(all: Placement[]): Placement[] {
  const drawn = new Map<string, Placement[]>();
  const hulls = new Map<Placement, string>();
  for (const placement of all) {
    const names = [placement.name, placement.mesh.name];
    const owner = (COLLISION_NAME.exec(names[0]) ?? COLLISION_NAME.exec(names[1]))?.[1];
    if (owner) hulls.set(placement, owner);
    else for (const name of new Set(names)) (drawn.get(name) ?? drawn.set(name, []).get(name)!).push(placement);
  }
  const solid = new Set(all.filter(({ hidden, ignored }) => !hidden && !ignored));
  const finders = new Map<Placement[], (hull: Placement) => Placement>();
  for (const [hull, name] of hulls) {
    const candidates = drawn.get(name) ?? drawn.get(name.replace(HULL_NUMBER, ""));
    if (hull.ignored || !candidates) continue;
    // Copies of a mesh share its name, and one that has no hull of its own must still block.
    if (!finders.has(candidates)) finders.set(candidates, nearestOf(candidates));
    const owner = finders.get(candidates)!(hull);
    solid.delete(owner);
    if (owner.ignored) solid.delete(hull);
    else if (!owner.hidden) solid.add(hull);
  }
  return [...solid];
}

/** Finds which of `copies` has its origin nearest to another's. There can be tens of thousands of both. */
function nearestOf(copies: Placement[]): (other: Placement) => Placement {
  if (copies.length === 1) return () => copies[0];
  const origin = ({ world }: Placement) => new Vector3().setFromMatrixPosition(world);
  // The tree holds triangles, so each origin is one with no size.
  const geometry = new BufferGeometry().setFromPoints(copies.map(origin)).setIndex(copies.flatMap((_, i) => [i, i, i]));
  const tree = new MeshBVH(geometry, { verbose: false });
  return (other) => copies[geometry.index!.getX(3 * (tree.closestPointToPoint(origin(other))?.faceIndex ?? 0))];
}
