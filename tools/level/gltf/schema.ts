import { z } from "zod";
import { InputError } from "../../io/InputError";

const whole = z.number().int().nonnegative();
const offset = whole.default(0);
const numbers = (length: number) => z.array(z.number()).length(length).optional();
const list = <T extends z.ZodType>(item: T) => z.array(item).default([]);
const name = z.string().optional().catch(undefined);
const extension = <T extends z.ZodRawShape>(shape: T) =>
  z
    .object(shape)
    .partial()
    .default({} as never);

const UNDERSTOOD =
  /material|texture|image|light|technique|animation|audio|metadata|visibility|^(KHR_draco_mesh_compression|KHR_mesh_quantization|(EXT|KHR)_meshopt_compression|EXT_mesh_gpu_instancing)$/i;

/** The file being checked, for references to look into. Zod passes no context, and a schema is slow to make. */
let checking: Record<string, { type?: unknown }[] | undefined> | undefined;

const ref = (kind: string) =>
  whole.refine((index) => checking?.[kind]?.[index], { error: ({ input }) => `there is no ${kind}[${input}]` });
const accessorOf = (type: string) =>
  ref("accessors")
    .refine((index) => checking?.accessors?.[index]?.type === type, `its accessor must be of type ${type}`)
    .optional();

const slice = { buffer: ref("buffers"), byteOffset: offset, byteLength: whole };
const packed = z.object({ ...slice, byteStride: whole, count: whole, mode: z.string(), filter: name });
const view = z.object({
  ...slice,
  byteStride: whole.optional().transform((stride) => stride || undefined),
  // The library knows only the older name. The decoder reads the data of both.
  extensions: extension({ EXT_meshopt_compression: packed, KHR_meshopt_compression: packed }).transform((either) => ({
    EXT_meshopt_compression: either.KHR_meshopt_compression ?? either.EXT_meshopt_compression,
  })),
});

const start = { bufferView: ref("bufferViews"), byteOffset: offset };
const sparseIndices = z.object({ ...start, componentType: z.literal([5121, 5123, 5125]) });
const accessor = z.object({
  ...start,
  bufferView: start.bufferView.optional(),
  componentType: whole,
  type: z.string(),
  count: whole,
  normalized: z.boolean().optional(),
  sparse: z.object({ count: whole, indices: sparseIndices, values: z.object(start) }).optional(),
});

const draco = z.object({ bufferView: start.bufferView, attributes: z.object({ POSITION: whole.optional() }) });
const primitive = z.object({
  attributes: z.object({ POSITION: accessorOf("VEC3") }),
  indices: accessorOf("SCALAR"),
  mode: whole.max(6).default(4),
  extensions: extension({ KHR_draco_mesh_compression: draco }),
});
// Modes below 4 are points and lines.
const surfaces = list(primitive).transform((all) =>
  all.filter(({ mode, attributes }) => mode >= 4 && attributes.POSITION !== undefined),
);

const copies = z.object({ TRANSLATION: accessorOf("VEC3"), ROTATION: accessorOf("VEC4"), SCALE: accessorOf("VEC3") });
const node = z.object({
  name,
  children: list(ref("nodes")),
  mesh: ref("meshes").optional(),
  matrix: numbers(16),
  translation: numbers(3),
  rotation: numbers(4),
  scale: numbers(3),
  extensions: extension({
    EXT_mesh_gpu_instancing: z.object({ attributes: copies }),
    KHR_node_visibility: z.object({ visible: z.boolean().optional() }),
  }),
});

const required = z.string().regex(UNDERSTOOD, { error: ({ input }) => `${input} is not supported; export without it` });
/** The part of glTF that gives shape. The rest is dropped unread, so a fault in a material or a texture is harmless. */
const gltf = z.object({
  asset: z.object({ version: z.string().regex(/^2\./, "only glTF 2 is supported") }),
  extensionsRequired: list(required),
  buffers: list(z.object({ uri: z.string().optional() })),
  bufferViews: list(view),
  accessors: list(accessor),
  meshes: list(z.object({ name, primitives: surfaces })),
  nodes: list(node),
  scenes: list(z.object({ nodes: list(ref("nodes")) })),
  scene: whole.refine((index) => index < (checking?.scenes?.length || Infinity), "there is no such scene").optional(),
});

export type Gltf = z.infer<typeof gltf>;

/** The library checks nothing: it would pass over a reference that leads nowhere, and lose part of the level. */
export function checkGltf(json: unknown, file: string): Gltf {
  checking = json as typeof checking;
  const { data, error } = gltf.safeParse(json);
  checking = undefined;
  if (!error) return data;
  const [{ code, message, path }] = error.issues;
  throw new InputError(
    file,
    code === "invalid_format" ? message : `not valid glTF: ${message}`,
    z.core.toDotPath(path),
  );
}
