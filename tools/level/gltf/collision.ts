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
    const names = [placement.name, placement.mesh.getName()];
    const [owner] = names.flatMap((name) => COLLISION_NAME.exec(name)?.[1] ?? []);
    if (owner) hulls.set(placement, owner);
    else for (const name of names) (drawn.get(name) ?? drawn.set(name, []).get(name)!).push(placement);
  }
  const solid = new Set(all.filter(({ hidden, ignored }) => !hidden && !ignored));
  for (const [hull, name] of hulls) {
    const candidates = drawn.get(name) ?? drawn.get(name.replace(HULL_NUMBER, ""));
    if (hull.ignored || !candidates) continue;
    // Copies of a mesh share its name, and one that has no hull of its own must still block.
    const owner = candidates.reduce((best, next) => (gap(next, hull) < gap(best, hull) ? next : best));
    solid.delete(owner);
    if (owner.ignored) solid.delete(hull);
    else if (!owner.hidden) solid.add(hull);
  }
  return [...solid];
}

/** The square of the distance between two placements' origins. */
function gap({ world: { elements: a } }: Placement, { world: { elements: b } }: Placement): number {
  return (a[12] - b[12]) ** 2 + (a[13] - b[13]) ** 2 + (a[14] - b[14]) ** 2;
}
