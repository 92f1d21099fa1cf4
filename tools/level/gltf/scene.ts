import type { Mesh, Node, Root } from "@gltf-transform/core";
import type { InstancedMesh, Visibility } from "@gltf-transform/extensions";
import { Matrix4 } from "three";
import { InputError } from "../../io/InputError";
import type { Gltf } from "./schema";

/** A node that has a mesh. */
export interface Placement {
  /** Its own, or else its mesh's, or else that of its nearest ancestor with one. */
  name: string;
  mesh: Mesh;
  world: Matrix4;
  instances: InstancedMesh | null;
  hidden: boolean;
  ignored: boolean;
}

/** The meshes of the default scene. Walks without recursion, as a hierarchy can be deeper than the stack. */
export function listPlacements(root: Root, file: string, isIgnored: (name: string) => boolean): Placement[] {
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const above = { name: "", world: new Matrix4(), hidden: false, ignored: false };
  const queue = tops.map((node) => ({ node, above }));
  const placements: Placement[] = [];
  for (const { node, above } of queue) {
    const { matrix, children } = node.getExtras() as Gltf["nodes"][number];
    // The library gives a child to the last parent that names it.
    if (node.listChildren().length < children.length) throw tangled(node, root, file);
    const own = {
      name: node.getName() || above.name,
      // The library takes a matrix apart, which loses shear and fails on a scale of zero.
      world: new Matrix4().fromArray(matrix ?? node.getMatrix()).premultiply(above.world),
      hidden: above.hidden || node.getExtension<Visibility>("KHR_node_visibility")?.getVisible() === false,
      ignored: isIgnored(node.getName()) || above.ignored,
    };
    for (const child of node.listChildren()) queue.push({ node: child, above: own });
    const mesh = node.getMesh();
    if (!mesh?.listPrimitives().length) continue;
    placements.push({
      ...own,
      name: node.getName() || mesh.getName() || above.name,
      mesh,
      instances: node.getExtension<InstancedMesh>("EXT_mesh_gpu_instancing"),
      ignored: isIgnored(mesh.getName()) || own.ignored,
    });
  }
  return placements;
}

function tangled(node: Node, root: Root, file: string): InputError {
  const place = `nodes[${root.listNodes().indexOf(node)}]`;
  return new InputError(file, "one of its children is its own ancestor, or has two parents", place);
}
