import { Accessor, Logger, WebIO, type GLTF, type Root } from "@gltf-transform/core";
import * as extensions from "@gltf-transform/extensions";
import { MeshoptDecoder } from "meshoptimizer";
import { InputError } from "../../io/InputError";
import { LIMITS } from "../../io/limits";
import type { Container } from "./container";

const { EXTMeshGPUInstancing, EXTMeshoptCompression, KHRDracoMeshCompression, KHRNodeVisibility } = extensions;
const UNUSED_ACCESSOR = { type: "SCALAR", componentType: 5126, count: 0 };
const UNUSED_VIEW = { buffer: 0, byteLength: 0 };

/**
 * Has the library read the file's shape; normals, textures and animation are not decoded.
 * An accessor is named after its place in the file, and a node's extras hold its JSON.
 */
export async function readDocument(gltf: Container, dracoWasm?: Uint8Array): Promise<Root> {
  const { json, file } = gltf;
  const primitives = json.meshes.flatMap((mesh) => mesh.primitives);
  const accessors = new Set([
    ...primitives.flatMap(({ attributes, indices }) => [attributes.POSITION!].concat(indices ?? [])),
    ...json.nodes.flatMap((node) => Object.values(node.extensions.EXT_mesh_gpu_instancing?.attributes ?? {})),
  ]);
  const dracoViews = primitives.flatMap((each) => each.extensions.KHR_draco_mesh_compression?.bufferView ?? []);
  const views = new Set([...dracoViews, ...[...accessors].flatMap((index) => viewsOf(gltf, index))]);
  checkUnpackedSize(gltf, accessors, views);
  const buffers = new Set([...views].map((index) => bufferOf(gltf, index)));

  const used = [EXTMeshGPUInstancing, EXTMeshoptCompression, KHRNodeVisibility];
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  await MeshoptDecoder.ready;
  io.registerExtensions(used).registerDependencies({ "meshopt.decoder": MeshoptDecoder });
  if (dracoViews.length) {
    const { default: draco } = await import("draco3dgltf");
    const decoder = await draco.createDecoderModule({ wasmBinary: dracoWasm, print() {}, printErr() {} });
    io.registerExtensions([KHRDracoMeshCompression]).registerDependencies({ "draco3d.decoder": decoder });
  }
  const shape = {
    ...json,
    asset: { version: "2.0" },
    extensionsRequired: [],
    extensionsUsed: [...used, KHRDracoMeshCompression].map((each) => each.EXTENSION_NAME),
    buffers: json.buffers.map((_, i) => ({ uri: `${i}` })),
    bufferViews: json.bufferViews.map((view, i) => (views.has(i) ? view : UNUSED_VIEW)),
    accessors: json.accessors.map((each, i) =>
      accessors.has(i) ? { ...each, name: `accessors[${i}]` } : UNUSED_ACCESSOR,
    ),
    nodes: json.nodes.map((node) => ({ ...node, extras: node })),
  } as unknown as GLTF.IGLTF;
  const resources = json.buffers.map((_, i) => [i, buffers.has(i) ? gltf.buffer(i) : new Uint8Array()]);
  try {
    return (await io.readJSON({ json: shape, resources: Object.fromEntries(resources) })).getRoot();
  } catch (error) {
    throw new InputError(file, `its compressed geometry is damaged (${(error as Error).message})`);
  }
}

/** The buffer views that an accessor reads. The library would read past their ends without a word. */
function viewsOf(gltf: Container, index: number): number[] {
  const accessor = gltf.json.accessors[index];
  const { type, componentType, sparse } = accessor;
  const refuse = (cause: string) => new InputError(gltf.file, cause, `accessors[${index}]`);
  if (!Object.values<number>(Accessor.ComponentType).includes(componentType))
    throw refuse(`component type ${componentType} is not supported`);
  const bytesOf = (type: number) => Accessor.getComponentSize(type as GLTF.AccessorComponentType);
  const size = Accessor.getElementSize(type as GLTF.AccessorType) * bytesOf(componentType);
  const runs = [{ ...accessor, size }];
  if (sparse) {
    const { count, indices, values } = sparse;
    runs.push(
      { ...runs[0], ...indices, count, size: bytesOf(indices.componentType) },
      { ...runs[0], ...values, count },
    );
  }
  return runs.flatMap(({ bufferView, byteOffset, count, size }) => {
    if (bufferView === undefined) return [];
    const end = byteOffset + (count - 1) * (gltf.json.bufferViews[bufferView].byteStride ?? size) + size;
    if (end > unpackedLength(gltf, bufferView)) throw refuse(`it runs past the end of bufferViews[${bufferView}]`);
    return bufferView;
  });
}

function bufferOf(gltf: Container, index: number): number {
  const view = gltf.json.bufferViews[index];
  const { buffer, byteOffset, byteLength } = view.extensions.EXT_meshopt_compression ?? view;
  const { length } = gltf.buffer(buffer);
  if (byteOffset + byteLength <= length) return buffer;
  const cause = `it is cut short at ${length} bytes, and bufferViews[${index}] needs ${byteOffset + byteLength}`;
  throw new InputError(gltf.file, cause, `buffers[${buffer}]`);
}

function unpackedLength({ json }: Container, index: number): number {
  const packed = json.bufferViews[index].extensions.EXT_meshopt_compression;
  return packed ? packed.count * packed.byteStride : json.bufferViews[index].byteLength;
}

/** A small file can declare gigabytes, compressed or left as zeros. */
function checkUnpackedSize(gltf: Container, accessors: Set<number>, views: Set<number>): void {
  let [accessorBytes, viewBytes] = [0, 0];
  for (const index of accessors) {
    const { count, type } = gltf.json.accessors[index];
    accessorBytes += count * Accessor.getElementSize(type as GLTF.AccessorType) * 4;
  }
  for (const index of views) viewBytes += unpackedLength(gltf, index);
  if (Math.max(accessorBytes, viewBytes) <= 2 * LIMITS.levelBytes) return;
  throw new InputError(gltf.file, `its geometry unpacks to more than the limit of ${(2 * LIMITS.levelBytes) / 1e6} MB`);
}
