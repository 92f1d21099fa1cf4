import { Matrix4, Quaternion, Vector3 } from "three";
import { InputError } from "../../io/InputError";
import type { Container } from "./container";
import { lookUp, type Gltf, type GltfNode, type GltfPrimitive } from "./schema";

/** A node that shows a mesh. */
export interface Placement {
  world: Matrix4;
  /** Those of the mesh's primitives that are made of triangles. */
  primitives: GltfPrimitive[];
  /** Accessors that place copies of the mesh within the node; none for a single one. */
  instances: { TRANSLATION?: number; ROTATION?: number; SCALE?: number };
}

/** The meshes of the default scene. Walks without recursion, as a hierarchy can be deeper than the stack. */
export function listPlacements(gltf: Container, isIgnored: (name?: string) => boolean): Placement[] {
  const surfaces = gltf.json.meshes.map(({ primitives }) => primitives.filter(isSurface));
  const placements: Placement[] = [];
  const seen = new Set<number>();
  const queue = rootNodes(gltf).map((index) => ({ index, parent: new Matrix4() }));
  for (const { index, parent } of queue) {
    const node = lookUp(gltf, "nodes", index);
    if (seen.has(index))
      throw new InputError(gltf.file, "the node is its own ancestor, or has two parents", `nodes[${index}]`);
    seen.add(index);
    if (isIgnored(node.name)) continue;
    const world = localMatrix(node).premultiply(parent);
    for (const child of node.children) queue.push({ index: child, parent: world });
    if (node.mesh === undefined || isIgnored(lookUp(gltf, "meshes", node.mesh).name)) continue;
    const instances = node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {};
    if (surfaces[node.mesh].length) placements.push({ world, primitives: surfaces[node.mesh], instances });
  }
  return placements;
}

/** Modes below 4 are points and lines. */
function isSurface({ mode, attributes }: GltfPrimitive): boolean {
  return mode >= 4 && attributes.POSITION !== undefined;
}

function rootNodes(gltf: Container): number[] {
  const { scene, scenes } = gltf.json;
  if (!scenes.length) return parentless(gltf.json);
  return [...new Set(lookUp(gltf, "scenes", scene ?? 0).nodes)];
}

function parentless({ nodes }: Gltf): number[] {
  const children = new Set(nodes.flatMap((node) => node.children));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

/** A matrix is used whole: taking it apart, as glTF libraries do, loses shear and fails on a scale of zero. */
function localMatrix({ matrix, translation, rotation, scale }: GltfNode): Matrix4 {
  return matrix ? new Matrix4().fromArray(matrix) : compose(translation, rotation, scale);
}

export function compose(translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1]): Matrix4 {
  const turn = new Quaternion().fromArray(rotation);
  return new Matrix4().compose(new Vector3().fromArray(translation), turn, new Vector3().fromArray(scale));
}
