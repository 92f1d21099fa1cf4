import { Matrix4, Quaternion, Vector3 } from "three";
import { InputError } from "../../io/InputError";
import type { Container } from "./container";
import { lookUp, type GltfMesh, type GltfNode } from "./schema";

/** A node that has a mesh. */
export interface Placement {
  /** Its own, or else its mesh's, or else that of its nearest ancestor with one. */
  name: string;
  node: GltfNode;
  mesh: GltfMesh;
  world: Matrix4;
  hidden: boolean;
  ignored: boolean;
}

/**
 * The meshes of the default scene. The library's scene graph is not used: it takes five times as long on a large level,
 * loses shear, and cannot be built without decoding every mesh.
 */
export function listPlacements(gltf: Container, isIgnored: (name: string) => boolean): Placement[] {
  const placements: Placement[] = [];
  const [seen, seenIgnored] = [new Set<number>(), new Set<number>()];
  const above = { name: "", world: new Matrix4(), hidden: false, ignored: false };
  // A queue, since a hierarchy can be deeper than the stack.
  const queue = topNodes(gltf).map((index) => ({ index, above }));
  for (const { index, above } of queue) {
    // What is ignored is walked only for its names, so a fault in it is passed over.
    if (above.ignored && (seenIgnored.has(index) || !gltf.json.nodes[index])) continue;
    if (!above.ignored && seen.has(index))
      throw new InputError(gltf.file, "the node is its own ancestor, or has two parents", `nodes[${index}]`);
    (above.ignored ? seenIgnored : seen).add(index);
    const node = lookUp(gltf, "nodes", index);
    const own = {
      name: node.name || above.name,
      world: localMatrix(node).premultiply(above.world),
      hidden: above.hidden || node.extensions?.KHR_node_visibility?.visible === false,
      ignored: isIgnored(node.name) || above.ignored,
    };
    for (const child of node.children) queue.push({ index: child, above: own });
    if (node.mesh === undefined) continue;
    const mesh = own.ignored ? gltf.json.meshes[node.mesh] : lookUp(gltf, "meshes", node.mesh);
    if (!mesh?.primitives.length) continue;
    const name = node.name || mesh.name || above.name;
    placements.push({ ...own, name, node, mesh, ignored: isIgnored(mesh.name) || own.ignored });
  }
  return placements;
}

function topNodes(gltf: Container): number[] {
  const { scene = 0, scenes, nodes } = gltf.json;
  if (scenes.length) return [...new Set(lookUp(gltf, "scenes", scene).nodes)];
  const children = new Set(nodes.flatMap((node) => node.children));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

function localMatrix({ matrix, translation, rotation, scale }: GltfNode): Matrix4 {
  return matrix ? new Matrix4().fromArray(matrix) : compose(translation, rotation, scale);
}

export function compose(translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1]): Matrix4 {
  const turn = new Quaternion().fromArray(rotation);
  return new Matrix4().compose(new Vector3().fromArray(translation), turn, new Vector3().fromArray(scale));
}
