import { Logger, WebIO, type Accessor, type GLTF } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import { InputError } from "../../io/InputError";
import { LIMITS } from "../../io/limits";
import type { Container } from "./container";
import { DECODED_EXTENSIONS, lookUp, type Gltf, type GltfAccessor, type GltfPrimitive } from "./schema";

const COMPONENTS = { SCALAR: 1, VEC3: 3, VEC4: 4 };
const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const UNUSED_ACCESSOR = { type: "SCALAR", componentType: 5126, count: 0 };
const UNUSED_VIEW = { buffer: 0, byteLength: 0 };

/** The accessors to decode, each with the type that its use asks for. */
export type Wanted = Map<number, keyof typeof COMPONENTS>;

/** Decodes the wanted accessors, however they are stored. The others come back empty. */
export async function decodeAccessors(
  gltf: Container,
  wanted: Wanted,
  primitives: GltfPrimitive[],
  dracoWasm?: Uint8Array,
): Promise<Accessor[]> {
  const { accessors, bufferViews, buffers } = gltf.json;
  const dracoViews = primitives.flatMap((each) => each.extensions?.KHR_draco_mesh_compression?.bufferView ?? []);
  const views = new Set([...dracoViews, ...[...wanted].flatMap(([index, type]) => checkAccessor(gltf, index, type))]);
  checkUnpackedSize(gltf, wanted, views);
  const used = new Set([...views].map((index) => checkView(gltf, index)));
  const resources = Object.fromEntries(
    buffers.map((_, i) => [`buffer${i}`, used.has(i) ? gltf.buffer(i) : new Uint8Array()]),
  );
  const json = {
    asset: { version: "2.0" },
    extensionsUsed: DECODED_EXTENSIONS,
    buffers: buffers.map((_, i) => ({ uri: `buffer${i}` })),
    bufferViews: views.size ? bufferViews.map((view, i) => (views.has(i) ? view : UNUSED_VIEW)) : [],
    accessors: accessors.map((accessor, i) => (wanted.has(i) ? accessor : UNUSED_ACCESSOR)),
    meshes: primitives
      .filter((each) => each.extensions?.KHR_draco_mesh_compression)
      .map((each) => ({ primitives: [each] })),
  } as GLTF.IGLTF;
  const io = await createReader(dracoViews.length > 0, dracoWasm);
  try {
    const document = await io.readJSON({ json, resources: resources as Record<string, Uint8Array<ArrayBuffer>> });
    return document.getRoot().listAccessors();
  } catch (error) {
    throw new InputError(gltf.file, `its compressed geometry is damaged (${(error as Error).message})`);
  }
}

async function createReader(needsDraco: boolean, wasmBinary?: Uint8Array): Promise<WebIO> {
  const { MeshoptDecoder } = await import("meshoptimizer");
  await MeshoptDecoder.ready;
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  io.registerExtensions([EXTMeshoptCompression]).registerDependencies({ "meshopt.decoder": MeshoptDecoder });
  if (!needsDraco) return io;
  const { default: draco } = await import("draco3dgltf");
  const decoder = await draco.createDecoderModule({ wasmBinary, print() {}, printErr() {} });
  return io.registerExtensions([KHRDracoMeshCompression]).registerDependencies({ "draco3d.decoder": decoder });
}

/** Returns the buffer views that the accessor reads. The library would read past their ends without a word. */
function checkAccessor(gltf: Container, index: number, type: keyof typeof COMPONENTS): number[] {
  const accessor = lookUp(gltf, "accessors", index);
  const refuse = (cause: string) => new InputError(gltf.file, cause, `accessors[${index}]`);
  if (!COMPONENT_BYTES[accessor.componentType])
    throw refuse(`component type ${accessor.componentType} is not supported`);
  return runs(accessor, COMPONENTS[type]).flatMap(({ bufferView, byteOffset, count, size }) => {
    if (bufferView === undefined) return [];
    const view = lookUp(gltf, "bufferViews", bufferView);
    const end = byteOffset + (count - 1) * (view.byteStride ?? size) + size;
    if (end > unpackedLength(view)) throw refuse(`it runs past the end of bufferViews[${bufferView}]`);
    return bufferView;
  });
}

/** Each run of elements, of `size` bytes each, that an accessor reads. */
function runs(accessor: GltfAccessor, components: number) {
  const size = components * COMPONENT_BYTES[accessor.componentType];
  if (!accessor.sparse) return [{ ...accessor, size }];
  const { count, indices, values } = accessor.sparse;
  return [
    { ...accessor, size },
    { ...indices, count, size: COMPONENT_BYTES[indices.componentType] },
    { ...values, count, size },
  ];
}

function unpackedLength(view: Gltf["bufferViews"][number]): number {
  const packed = view.extensions?.EXT_meshopt_compression;
  return packed ? packed.count * packed.byteStride : view.byteLength;
}

/** A small file can declare gigabytes, compressed or left as zeros. */
function checkUnpackedSize({ json, file }: Container, wanted: Wanted, views: Set<number>): void {
  let accessorBytes = 0;
  for (const [index, type] of wanted) accessorBytes += json.accessors[index].count * COMPONENTS[type] * 4;
  const viewBytes = json.bufferViews.reduce((sum, view, i) => sum + (views.has(i) ? unpackedLength(view) : 0), 0);
  if (Math.max(accessorBytes, viewBytes) <= 2 * LIMITS.levelBytes) return;
  throw new InputError(file, `its geometry unpacks to more than the limit of ${(2 * LIMITS.levelBytes) / 1e6} MB`);
}

/** Returns the buffer that the view reads. */
function checkView(gltf: Container, index: number): number {
  const view = lookUp(gltf, "bufferViews", index);
  lookUp(gltf, "buffers", view.buffer);
  const { buffer, byteOffset, byteLength } = view.extensions?.EXT_meshopt_compression ?? view;
  const { length } = gltf.buffer(buffer);
  if (byteOffset + byteLength <= length) return buffer;
  const cause = `it is cut short at ${length} bytes, and bufferViews[${index}] needs ${byteOffset + byteLength}`;
  throw new InputError(gltf.file, cause, `buffers[${buffer}]`);
}
