import { Accessor, Logger, WebIO, type GLTF } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import { MeshoptDecoder } from "meshoptimizer";
import { InputError } from "../../io/InputError";
import { LIMITS } from "../../io/limits";
import type { Container } from "./container";
import type { Placement } from "./scene";
import { lookUp } from "./schema";

const TYPES = { POSITION: "VEC3", indices: "SCALAR", TRANSLATION: "VEC3", ROTATION: "VEC4", SCALE: "VEC3" } as const;
const UNUSED_ACCESSOR = { type: "SCALAR", componentType: 5126, count: 0 };
const UNUSED_VIEW = { buffer: 0, byteLength: 0 };
/** A small file can declare gigabytes, compressed or left as zeros. */
const MOST_UNPACKED = 2 * LIMITS.levelBytes;

/** Has the library decode the accessors that `placements` use. All others come back empty, unread. */
export async function decodeAccessors(
  gltf: Container,
  placements: Placement[],
  dracoWasm?: Uint8Array,
): Promise<Accessor[]> {
  const { json, file } = gltf;
  const primitives = [...new Set(placements.map(({ mesh }) => mesh))].flatMap((mesh) => mesh.primitives);
  const uses = [
    ...primitives.map(({ attributes, indices }) => ({ ...attributes, indices })),
    ...placements.flatMap(({ node }) => node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? []),
  ].flatMap(Object.entries) as [keyof typeof TYPES, number?][];
  const [accessors, views] = [new Set<number>(), new Set<number>()];
  let [accessorBytes, viewBytes] = [0, 0];
  for (const [use, index] of uses) {
    if (index === undefined) continue;
    for (const view of viewsOf(gltf, index, TYPES[use])) views.add(view);
    if (!accessors.has(index)) accessorBytes += json.accessors[index].count * Accessor.getElementSize(TYPES[use]) * 4;
    accessors.add(index);
  }
  const draco = primitives.filter(({ extensions }) => extensions?.KHR_draco_mesh_compression);
  for (const { extensions } of draco) views.add(extensions!.KHR_draco_mesh_compression!.bufferView);
  for (const index of views) viewBytes += unpackedLength(gltf, index);
  if (Math.max(accessorBytes, viewBytes) > MOST_UNPACKED)
    throw new InputError(file, `its geometry unpacks to more than the limit of ${MOST_UNPACKED / 1e6} MB`);
  const buffers = new Set([...views].map((index) => bufferOf(gltf, index)));

  const used = {
    asset: { version: "2.0" },
    extensionsUsed: [EXTMeshoptCompression.EXTENSION_NAME, KHRDracoMeshCompression.EXTENSION_NAME],
    buffers: json.buffers.map((_, i) => ({ uri: `${i}` })),
    bufferViews: views.size ? json.bufferViews.map((view, i) => (views.has(i) ? view : UNUSED_VIEW)) : [],
    accessors: json.accessors.map((accessor, i) => (accessors.has(i) ? accessor : UNUSED_ACCESSOR)),
    meshes: [{ primitives: draco }],
  } as GLTF.IGLTF;
  const resources = json.buffers.map((_, i) => [i, buffers.has(i) ? gltf.buffer(i) : new Uint8Array()]);
  const io = await createReader(draco.length > 0, dracoWasm);
  try {
    return (await io.readJSON({ json: used, resources: Object.fromEntries(resources) })).getRoot().listAccessors();
  } catch (error) {
    throw new InputError(file, `its compressed geometry is damaged (${(error as Error).message})`);
  }
}

async function createReader(needsDraco: boolean, wasmBinary?: Uint8Array): Promise<WebIO> {
  await MeshoptDecoder.ready;
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  io.registerExtensions([EXTMeshoptCompression]).registerDependencies({ "meshopt.decoder": MeshoptDecoder });
  if (!needsDraco) return io;
  const { default: draco } = await import("draco3dgltf");
  const decoder = await draco.createDecoderModule({ wasmBinary, print() {}, printErr() {} });
  return io.registerExtensions([KHRDracoMeshCompression]).registerDependencies({ "draco3d.decoder": decoder });
}

/** The buffer views that an accessor reads. The library would read past their ends without a word. */
function viewsOf(gltf: Container, index: number, type: GLTF.AccessorType): number[] {
  const accessor = lookUp(gltf, "accessors", index);
  const { componentType, sparse } = accessor;
  const refuse = (cause: string) => new InputError(gltf.file, cause, `accessors[${index}]`);
  if (accessor.type !== type) throw refuse(`its type must be ${type}`);
  if (!Object.values<number>(Accessor.ComponentType).includes(componentType))
    throw refuse(`component type ${componentType} is not supported`);
  const bytesOf = (component: number) => Accessor.getComponentSize(component as GLTF.AccessorComponentType);
  const runs = [{ ...accessor, size: Accessor.getElementSize(type) * bytesOf(componentType) }];
  if (sparse) {
    const each = { ...runs[0], count: sparse.count };
    runs.push(
      { ...each, ...sparse.values },
      { ...each, ...sparse.indices, size: bytesOf(sparse.indices.componentType) },
    );
  }
  return runs.flatMap(({ bufferView, byteOffset, count, size }) => {
    if (bufferView === undefined) return [];
    const end = byteOffset + (count - 1) * (lookUp(gltf, "bufferViews", bufferView).byteStride ?? size) + size;
    if (end > unpackedLength(gltf, bufferView)) throw refuse(`it runs past the end of bufferViews[${bufferView}]`);
    return bufferView;
  });
}

function bufferOf(gltf: Container, index: number): number {
  const view = gltf.json.bufferViews[index];
  lookUp(gltf, "buffers", view.buffer);
  const { buffer, byteOffset, byteLength } = view.extensions?.EXT_meshopt_compression ?? view;
  const { length } = gltf.buffer(buffer);
  if (byteOffset + byteLength <= length) return buffer;
  const cause = `it is cut short at ${length} bytes, and bufferViews[${index}] needs ${byteOffset + byteLength}`;
  throw new InputError(gltf.file, cause, `buffers[${buffer}]`);
}

function unpackedLength(gltf: Container, index: number): number {
  const view = lookUp(gltf, "bufferViews", index);
  const packed = view.extensions?.EXT_meshopt_compression;
  return packed ? packed.count * packed.byteStride : view.byteLength;
}
