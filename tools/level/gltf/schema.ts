import { z } from "zod";
import { InputError } from "../../io/InputError";

const UNDERSTOOD =
  /material|texture|image|light|technique|animation|audio|metadata|visibility|^(KHR_draco_mesh_compression|KHR_mesh_quantization|(EXT|KHR)_meshopt_compression|EXT_mesh_gpu_instancing)$/i;

const whole = z.number().int().nonnegative();
const numbers = (length: number) => z.array(z.number()).length(length).optional();
const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);
const some = <T extends z.ZodRawShape>(shape: T) => z.object(shape).partial();
const name = z.string().catch("");

const slice = { buffer: whole, byteOffset: whole.default(0), byteLength: whole };
const packed = z.object({ ...slice, byteStride: whole, count: whole, mode: z.string(), filter: z.string().optional() });
const view = z.object({
  ...slice,
  byteStride: whole.optional().transform((stride) => stride || undefined),
  // The library knows only the older name. The decoder reads the data of both.
  extensions: some({ EXT_meshopt_compression: packed, KHR_meshopt_compression: packed })
    .transform((both) => ({ EXT_meshopt_compression: both.KHR_meshopt_compression ?? both.EXT_meshopt_compression }))
    .optional(),
});

const start = { bufferView: whole, byteOffset: whole.default(0) };
const sparseIndices = z.object({ ...start, componentType: z.literal([5121, 5123, 5125]) });
const accessor = z.object({
  ...start,
  bufferView: whole.optional(),
  componentType: whole,
  type: z.string(),
  count: whole,
  normalized: z.boolean().optional(),
  sparse: z.object({ count: whole, indices: sparseIndices, values: z.object(start) }).optional(),
});

const attributes = some({ POSITION: whole });
const primitive = z.object({
  attributes,
  indices: whole.optional(),
  mode: whole.max(6).default(4),
  extensions: some({ KHR_draco_mesh_compression: z.object({ bufferView: whole, attributes }) }).optional(),
});
// Modes below 4 are points and lines.
const surfaces = list(primitive).transform((all) =>
  all.filter(({ mode, attributes }) => mode >= 4 && attributes.POSITION !== undefined),
);
const mesh = z.object({ name, primitives: surfaces });

const node = z.object({
  name,
  children: list(whole),
  mesh: whole.optional(),
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extensions: some({
    EXT_mesh_gpu_instancing: z.object({ attributes: some({ TRANSLATION: whole, ROTATION: whole, SCALE: whole }) }),
    KHR_node_visibility: some({ visible: z.boolean() }),
  }).optional(),
});

const required = z.string().regex(UNDERSTOOD, { error: ({ input }) => `${input} is not supported; export without it` });
/** The part of glTF that gives shape. The rest is dropped unread, so a fault in a material or a texture is harmless. */
const gltf = z.object({
  asset: z.object({ version: z.string().regex(/^2\./, "only glTF 2 is supported") }),
  extensionsRequired: list(required),
  buffers: list(some({ uri: z.string() })),
  bufferViews: list(view),
  accessors: list(accessor),
  meshes: list(mesh),
  nodes: list(node),
  scenes: list(z.object({ nodes: list(whole) })),
  scene: whole.optional(),
});

export type Gltf = z.infer<typeof gltf>;
export type GltfMesh = z.infer<typeof mesh>;
export type GltfNode = z.infer<typeof node>;
export type GltfPrimitive = z.infer<typeof primitive>;

/** The library checks nothing itself. */
export function checkGltf(json: unknown, file: string): Gltf {
  const { data, error } = gltf.safeParse(json);
  if (!error) return data;
  const [{ code, message, path }] = error.issues;
  const cause = code === "invalid_format" ? message : `not valid glTF: ${message}`;
  throw new InputError(file, cause, z.core.toDotPath(path));
}

/** References are checked as they are followed, so that a broken one in an unused part does no harm. */
export function lookUp<K extends "buffers" | "bufferViews" | "accessors" | "meshes" | "nodes" | "scenes">(
  { json, file }: { json: Gltf; file: string },
  kind: K,
  index: number,
): Gltf[K][number] {
  if (index < json[kind].length) return json[kind][index];
  throw new InputError(file, "it is used, but the file does not have it", `${kind}[${index}]`);
}
