import { InputError } from "../io/InputError";
import { checkFileSize, LIMITS } from "../io/limits";
import { decodeText } from "../io/text";
import type { Mesh, MeshOptions } from "./Mesh";
import { nameMatcher } from "./names";
import { parseObj } from "./obj";
import { dropDegenerate } from "./triangles";

/**
 * Reads an OBJ, glTF or GLB level. `read` gives the bytes of `name`, and of the buffers that it names.
 *
 * A browser passes draco3dgltf's draco_decoder_gltf.wasm as `dracoWasm`, and its bundle marks `node:*` external:
 * the glTF and Draco libraries mention such modules, but use them only under Node.
 */
export async function parseMesh(
  name: string,
  read: (path: string) => Uint8Array,
  options: MeshOptions,
  dracoWasm?: Uint8Array,
): Promise<Mesh> {
  const isIgnored = nameMatcher(options.ignore);
  const mesh = await parseFile(name, read, isIgnored, dracoWasm);
  if (!mesh.indices.length) {
    const cause = options.ignore?.length
      ? `no triangles are left after ignoring ${options.ignore.join(", ")}`
      : "it has no triangles";
    throw new InputError(name, cause);
  }
  toUnreal(mesh.positions, options);
  checkExtent(mesh.positions, name, options.scale);
  const solid = dropDegenerate(mesh);
  if (!solid.indices.length)
    throw new InputError(name, `none of its triangles has any area at a scale of ${options.scale}`);
  return { ...solid, sides: options.sides, unmatched: isIgnored.unmatched() };
}

async function parseFile(
  name: string,
  read: (path: string) => Uint8Array,
  isIgnored: (name?: string) => boolean,
  dracoWasm?: Uint8Array,
): Promise<Mesh> {
  const bytes = read(name);
  if (!/\.(obj|gltf|glb)$/i.test(name))
    throw new InputError(name, "a level must be a .jiblevel, .obj, .gltf or .glb file");
  checkFileSize(name, bytes.length, LIMITS.levelBytes);
  refuseLfsPointer(bytes, name);
  if (/\.obj$/i.test(name)) return parseObj(bytes, name, isIgnored);
  // Loaded on demand, so that commands which read no glTF start sooner.
  const { openContainer } = await import("./gltf/container");
  const { parseGltf } = await import("./gltf/parseGltf");
  return parseGltf(openContainer(bytes, name, read), isIgnored, dracoWasm);
}

export function refuseLfsPointer(bytes: Uint8Array, name: string): void {
  if (decodeText(bytes.subarray(0, 64)).startsWith("version https://git-lfs")) {
    throw new InputError(name, "this is a Git LFS pointer, not the level; run git lfs pull");
  }
}

function toUnreal(positions: Float64Array, { scale, up }: MeshOptions): void {
  for (let i = 0; i < positions.length; i += 3) {
    const y = positions[i + 1] * scale;
    const z = positions[i + 2] * scale;
    positions[i] *= scale;
    positions[i + 1] = up === "y" ? z : 0 - y;
    positions[i + 2] = up === "y" ? y : z;
  }
}

function checkExtent(positions: Float64Array, name: string, scale: number): void {
  const farthest = positions.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (farthest <= LIMITS.coordinate) return;
  const km = (cm: number) => `${Number((cm / 1e5).toPrecision(4))} km`;
  throw new InputError(
    name,
    `at a scale of ${scale} cm per unit it reaches ${km(farthest)} from the origin, past the limit of ${km(LIMITS.coordinate)}; ` +
      "use a smaller scale, or ignore far objects such as a sky sphere",
  );
}
