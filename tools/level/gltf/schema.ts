import { z } from "zod";
import { InputError } from "../../io/InputError";

const whole = z.number().int().nonnegative();
const numbers = (length: number) => z.array(z.number()).length(length).optional();
const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);
const name = z.string().optional().catch(undefined);
const slice = { buffer: whole, byteOffset: whole.default(0), byteLength: whole };
const start = { bufferView: whole, byteOffset: whole.default(0) };
const attributes = z.object({ POSITION: whole.optional() });

const meshopt = z.object({
  ...slice,
  byteStride: whole,
  count: whole,
  mode: z.string(),
  filter: z.string().optional(),
});

const accessor = z.object({
  ...start,
  bufferView: whole.optional(),
  componentType: whole,
  type: z.string(),
  count: whole,
  normalized: z.boolean().optional(),
  sparse: z
    .object({
      count: whole,
      indices: z.object({ ...start, componentType: z.literal([5121, 5123, 5125]) }),
      values: z.object(start),
    })
    .optional(),
});

const primitive = z.object({
  attributes,
  indices: whole.optional(),
  mode: whole.max(6).default(4),
  extensions: z
    .object({ KHR_draco_mesh_compression: z.object({ bufferView: whole, attributes }).optional() })
    .optional(),
});

const instancing = z.object({
  attributes: z.object({ TRANSLATION: whole.optional(), ROTATION: whole.optional(), SCALE: whole.optional() }),
});

const node = z.object({
  name,
  children: list(whole),
  mesh: whole.optional(),
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extensions: z.object({ EXT_mesh_gpu_instancing: instancing.optional() }).optional(),
});

/** The part of glTF that gives shape. The rest is dropped unread, so a fault in a material or a texture is harmless. */
const gltf = z.object({
  asset: z.object({ version: z.string().regex(/^2\./, "only glTF 2 is supported") }),
  extensionsRequired: list(z.string()),
  buffers: list(z.object({ uri: z.string().optional() })),
  bufferViews: list(
    z.object({
      ...slice,
      byteStride: whole.optional().transform((stride) => stride || undefined),
      extensions: z.object({ EXT_meshopt_compression: meshopt.optional() }).optional(),
    }),
  ),
  accessors: list(accessor),
  meshes: list(z.object({ name, primitives: list(primitive) })),
  nodes: list(node),
  scenes: list(z.object({ nodes: list(whole) })),
  scene: whole.optional(),
});

export type Gltf = z.infer<typeof gltf>;
export type GltfAccessor = z.infer<typeof accessor>;
export type GltfNode = z.infer<typeof node>;
export type GltfPrimitive = z.infer<typeof primitive>;

export const DECODED_EXTENSIONS = ["KHR_draco_mesh_compression", "EXT_meshopt_compression"];
const HARMLESS_EXTENSION =
  /material|texture|image|light|technique|animation|audio|metadata|visibility|^KHR_mesh_quantization$|^EXT_mesh_gpu_instancing$/i;

export function checkGltf(json: unknown, file: string): Gltf {
  const { data, error } = gltf.safeParse(json);
  if (error)
    throw new InputError(file, `not valid glTF: ${error.issues[0].message}`, z.core.toDotPath(error.issues[0].path));
  const unknown = data.extensionsRequired.find(
    (name) => !DECODED_EXTENSIONS.includes(name) && !HARMLESS_EXTENSION.test(name),
  );
  if (unknown) throw new InputError(file, `${unknown} is not supported; export without it`, "extensionsRequired");
  return data;
}

/** Follows a reference into one of the file's lists. */
export function lookUp<K extends "buffers" | "bufferViews" | "accessors" | "meshes" | "nodes" | "scenes">(
  { json, file }: { json: Gltf; file: string },
  kind: K,
  index: number,
): Gltf[K][number] {
  if (index >= json[kind].length)
    throw new InputError(file, "it is used, but the file does not have it", `${kind}[${index}]`);
  return json[kind][index];
}
