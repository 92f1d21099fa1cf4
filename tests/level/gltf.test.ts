import { Document, Logger, WebIO } from "@gltf-transform/core";
import { EXTMeshoptCompression, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { buildSync } from "esbuild";
import fc from "fast-check";
import { MeshoptEncoder } from "meshoptimizer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { Triangle, Vector3 } from "three";
import { ENCODINGS } from "../io/helpers";
import { nodeOf } from "../../tools/level/Mesh";
import { expectSoundOrRefused, measure, parse } from "./helpers";

const CORNERS = [0, 0, 0, 2, 0, 0, 2, 0, 3, 0, 0, 3];
const FLOOR = { triangles: 2, vertices: 4, area: 6, min: [0, 0, 0], max: [2, 0, 3] };
const TYPES = { Float32Array: 5126, Uint16Array: 5123, Uint8Array: 5121 };

/** A glTF of one quad, changed by `edit`, which can `add` accessors. */
function level(edit = (json, add) => void [json, add]) {
  const json = JSON.parse('{"asset": {"version": "2.0"}, "buffers": [], "bufferViews": [], "accessors": []}');
  const add = (array, type, extra = {}) => {
    const uri = "data:application/octet-stream;base64," + Buffer.from(array.buffer).toString("base64");
    const bufferView =
      json.bufferViews.push({ buffer: json.buffers.push({ uri }) - 1, byteLength: array.byteLength }) - 1;
    const count = array.length / { SCALAR: 1, VEC3: 3, VEC4: 4 }[type];
    return json.accessors.push({ bufferView, type, count, componentType: TYPES[array.constructor.name], ...extra }) - 1;
  };
  const attributes = { POSITION: add(new Float32Array(CORNERS), "VEC3") };
  json.meshes = [
    { name: "Slab", primitives: [{ attributes, indices: add(Uint16Array.of(0, 1, 2, 0, 2, 3), "SCALAR") }] },
  ];
  Object.assign(json, { nodes: [{ mesh: 0 }], scenes: [{ nodes: [0] }] });
  edit(json, add);
  return JSON.stringify(json);
}

const primitive = (json) => json.meshes[0].primitives[0];
const instance = (json, attributes) => (json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes } });
const read = async (edit, options = {}) => measure(await parse({ "a.gltf": level(edit) }, options));

async function glb(extension?) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (array, type) => document.createAccessor().setArray(array).setType(type).setBuffer(buffer);
  const quad = document.createPrimitive().setAttribute("POSITION", accessor(new Float32Array(CORNERS), "VEC3"));
  quad.setIndices(accessor(Uint16Array.of(0, 1, 2, 0, 2, 3), "SCALAR"));
  quad.setAttribute(
    "NORMAL",
    accessor(
      Float32Array.from(CORNERS, (_, i) => +(i % 3 === 1)),
      "VEC3",
    ),
  );
  document.createScene().addChild(document.createNode().setMesh(document.createMesh().addPrimitive(quad)));
  if (extension) document.createExtension(extension).setRequired(true);
  await MeshoptEncoder.ready;
  return new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions([KHRDracoMeshCompression, EXTMeshoptCompression])
    .registerDependencies({ "draco3d.encoder": await draco.createEncoderModule(), "meshopt.encoder": MeshoptEncoder })
    .writeBinary(document);
}

const STORAGE = Object.entries({ plain: undefined, Draco: KHRDracoMeshCompression, meshopt: EXTMeshoptCompression });

test.each(STORAGE)("reads a %s GLB", async (_, extension) => {
  expect(measure(await parse({ "a.GLB": await glb(extension) }))).toEqual(FLOOR);
});

test.each(ENCODINGS)("reads a glTF in %s", async (_, encode) => {
  expect(measure(await parse({ "a.glTF": encode(level()) }))).toEqual(FLOOR);
});

test.each(
  Object.entries({
    "a strip": (json, add) =>
      Object.assign(primitive(json), { mode: 5, indices: add(Uint8Array.of(0, 1, 3, 2), "SCALAR") }),
    "a fan without indices": (json) => Object.assign(primitive(json), { mode: 6, indices: undefined }),
    "points and lines beside it": (json) =>
      json.meshes[0].primitives.push({ ...primitive(json), mode: 0 }, { ...primitive(json), mode: 1 }),
    "interleaved positions": (json, add) => {
      primitive(json).attributes.POSITION = add(
        new Float32Array(CORNERS.flatMap((v, i) => (i % 3 ? v : [9, v]))),
        "VEC3",
        { count: 4, byteOffset: 4 },
      );
      json.bufferViews[2].byteStride = 16;
    },
    "quantized positions": (json, add) => {
      primitive(json).attributes.POSITION = add(
        Uint16Array.from(CORNERS, (v) => (v ? 65535 : 0)),
        "VEC3",
        { normalized: true },
      );
      json.nodes[0].scale = [2, 1, 3];
      json.extensionsRequired = ["KHR_mesh_quantization"];
    },
    "sparse positions over an offset accessor": (json, add) => {
      const indices = { bufferView: add(Uint8Array.of(2), "SCALAR"), componentType: 5121 };
      const sparse = { count: 1, indices, values: { bufferView: add(Float32Array.of(2, 0, 3), "VEC3") } };
      primitive(json).attributes.POSITION = add(Float32Array.of(9, ...CORNERS.with(6, 9)), "VEC3", {
        sparse,
        count: 4,
        byteOffset: 4,
      });
    },
    "the default scene only": (json) =>
      Object.assign(json, {
        nodes: [{ mesh: 0, scale: [5, 5, 5] }, { mesh: 0 }],
        scenes: [{ nodes: [0] }, { nodes: [1] }],
        scene: 1,
      }),
    "no scene": (json) => Object.assign(json, { nodes: [{ mesh: 0 }, { children: [0] }], scenes: undefined }),
    "a hierarchy deeper than the stack": (json) =>
      (json.nodes = [...Array.from({ length: 20000 }, (_, i) => ({ children: [i + 1] })), { mesh: 0 }]),
    "missing textures and extensions that do not change shape": (json) => {
      Object.assign(json, { images: [{ uri: "none.png" }], materials: [null], extensionsUsed: ["ACME_unknown"] });
      json.extensionsRequired = ["KHR_texture_basisu", "KHR_materials_unlit"];
      json.buffers.push({ uri: "animation.bin" });
    },
  }),
)("reads %s, silently", async (_, edit) => {
  const logs = (["log", "info", "warn", "error"] as const).map((name) => jest.spyOn(console, name));
  expect(await read(edit)).toEqual(FLOOR);
  expect(logs.flatMap((log) => log.mock.calls)).toEqual([]);
});

test("a child is placed within its parent, and an instance within its node", async () => {
  const placed = await read((json, add) => {
    json.nodes = [
      { mesh: 0, rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] },
      { children: [0], translation: [100, 0, 0], scale: [2, 1, 1] },
    ];
    json.scenes[0].nodes = [1];
    instance(json, { TRANSLATION: add(Float32Array.of(0, 0, 0, 10, 5, 0), "VEC3"), _ID: 99 });
  });
  expect(placed).toEqual({ triangles: 4, vertices: 8, area: 24, min: [100, 0, -12], max: [106, 5, 0] });
});

test("a matrix may shear and flatten", async () => {
  const matrix = [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1];
  expect(await read((json) => (json.nodes[0].matrix = matrix))).toEqual({ ...FLOOR, max: [5, 0, 3] });
});

test("ignore takes a node's children with it, but not those of an ignored mesh's node", async () => {
  const edit = (json) => {
    json.meshes.push({ ...json.meshes[0], name: "Bush" });
    json.nodes = [{ mesh: 1, children: [1, 2] }, { mesh: 0 }, { name: "SkyDome", children: [3] }, { mesh: 0 }];
  };
  expect((await read(edit)).triangles).toBe(6);
  expect(await read(edit, { ignore: ["sky*", "USH"] })).toEqual(FLOOR);
});

const FAULTS = Object.entries({
  "a missing buffer": (json) => (json.buffers[2].uri = "none.bin"),
  "a short buffer": (json) => (json.buffers[2].uri = "data:;base64,AAAA"),
  "a missing view": (json) => (json.accessors[2].bufferView = 9),
  "an accessor of the wrong type": (json) => (json.accessors[2].type = "MAT4"),
  "damaged Draco data": (json) =>
    (json.meshes[1].primitives[0].extensions = { KHR_draco_mesh_compression: { bufferView: 2, attributes: {} } }),
  "missing instances": (json) => (json.nodes[1].extensions = { EXT_mesh_gpu_instancing: { attributes: { SCALE: 9 } } }),
  "a missing mesh": (json) => (json.nodes[1].mesh = 9),
  "a missing child": (json) => (json.nodes[1].children = [9]),
  "a loop of children": (json) => (json.nodes[1].children = [0, 1]),
});

test.each(FAULTS)("%s does no harm in a part that is ignored, or in another scene", async (_, spoil) => {
  const withBush = (nodes) => (json, add) => {
    json.meshes.push({ primitives: [{ attributes: { POSITION: add(new Float32Array(CORNERS), "VEC3") } }] });
    json.nodes.push({ name: "Bush", mesh: 1 });
    json.scenes[0].nodes = nodes;
    spoil(json);
  };
  await expect(read(withBush([1, 0]))).rejects.toThrow("a.gltf: ");
  expect(await read(withBush([1, 0]), { ignore: ["Bush"] })).toEqual(FLOOR);
  expect(await read(withBush([0]))).toEqual(FLOOR);
});

test.each([0, 1])("reads KHR_meshopt_compression, in version %i of its vertex format", async (version) => {
  await MeshoptEncoder.ready;
  const packed = MeshoptEncoder.encodeVertexBufferLevel(
    new Uint8Array(new Float32Array(CORNERS).buffer),
    4,
    12,
    2,
    version,
  );
  const edit = (json, add) => {
    const { buffer, byteLength } = json.bufferViews[add(packed.slice(), "SCALAR")];
    const KHR_meshopt_compression = { buffer, byteLength, byteStride: 12, count: 4, mode: "ATTRIBUTES" };
    json.bufferViews[0].extensions = { KHR_meshopt_compression };
    json.buffers[0] = { byteLength: 48, extensions: { KHR_meshopt_compression: { fallback: true } } };
    json.extensionsRequired = ["KHR_meshopt_compression"];
  };
  expect(await read(edit)).toEqual(FLOOR);
});

const HIDDEN = { extensions: { KHR_node_visibility: { visible: false } } };
const SHOWN = { extensions: { KHR_node_visibility: { visible: true } } };

/** A level whose nodes, unless they say otherwise, each show the quad. */
function withNodes(nodes, options = {}) {
  const edit = (json) => Object.assign(json, { nodes: nodes.map((node) => ({ mesh: 0, ...node })), scenes: [] });
  return parse({ "a.gltf": level(edit) }, options);
}

/** The name of each quad. */
const quads = (mesh) => Array.from({ length: mesh.indices.length / 6 }, (_, i) => nodeOf(mesh, 2 * i + 1)).sort();

test("a triangle has its node's name, or else its mesh's", async () => {
  expect(quads(await withNodes([{ name: "Wall", children: [1] }, {}]))).toEqual(["Slab", "Wall"]);
});

test("a hidden node hides its children, whatever they say", async () => {
  const nodes = [
    { name: "A", ...HIDDEN, children: [1] },
    { name: "B", ...SHOWN },
    { name: "C", ...SHOWN },
  ];
  expect(quads(await withNodes(nodes))).toEqual(["C"]);
});

test.each([
  ["replaces its mesh, and no other", ["Wall", "Door", "UCX_Wall"], [], ["Door", "UCX_Wall"]],
  ["may be one of several", ["Wall", "UCX_Wall_01", "UBX_Wall_02"], [], ["UBX_Wall_02", "UCX_Wall_01"]],
  ["prefers the exact name", ["Wall", "Wall_01", "UCX_Wall_01"], [], ["UCX_Wall_01", "Wall"]],
  ["follows a copy made in Blender", ["Wall", "Wall.001", "UCX_Wall_01.001"], [], ["UCX_Wall_01.001", "Wall"]],
  ["blocks though hidden", ["Wall", { name: "UCX_Wall", ...HIDDEN }], [], ["UCX_Wall"]],
  ["is hidden with its mesh", ["Door", { name: "Wall", ...HIDDEN, children: [2] }, "UCX_Wall"], [], ["Door"]],
  ["is ignored with its mesh", ["Door", "Wall", "UCX_Wall"], ["Wall*"], ["Door"]],
  ["when ignored leaves its mesh", ["Wall", "UCX_Wall"], ["UCX_"], ["Wall"]],
  ["that names nothing still blocks", ["Wall", "UCX_Roof"], [], ["UCX_Roof", "Wall"]],
  [
    "replaces only the nearest copy",
    ["Near", { name: "Far", translation: [9, 0, 0] }, { name: "UCX_Slab", translation: [8, 0, 0] }],
    [],
    ["Near", "UCX_Slab"],
  ],
])("a collision mesh %s", async (_, nodes, ignore, expected) => {
  const named = nodes.map((node) => (typeof node === "string" ? { name: node } : node));
  expect(quads(await withNodes(named, { ignore }))).toEqual(expected);
});

test("among many copies of a mesh, each collision mesh replaces its own", async () => {
  const at = (i, aside = 0) => [((i * 37) % 200) * 10 + aside, 0, (i % 7) * 10];
  const copies = Array.from({ length: 200 }, (_, i) => ({ name: i % 2 ? "Bare" : "Covered", translation: at(i) }));
  const hulls = Array.from({ length: 100 }, (_, i) => ({ name: "UCX_Slab", translation: at(2 * i, 3) }));
  expect(quads(await withNodes([...copies, ...hulls]))).toEqual(
    ["Bare", "UCX_Slab"].flatMap((name) => Array(100).fill(name)),
  );
});

test("a pattern that matches nothing is reported, and one that matches inside an ignored node is not", async () => {
  const nodes = [{ name: "SM_SkySphere", children: [1] }, { name: "Cloud" }, { name: "Floor" }];
  const { unmatched } = await withNodes(nodes, { ignore: ["SkySphere*", "SkySphere", "sky", "cloud"] });
  expect(unmatched).toEqual(["SkySphere*"]);
});

test.each(
  Object.entries({
    plain: () => {},
    "a strip": (json, add) =>
      Object.assign(primitive(json), { mode: 5, indices: add(Uint8Array.of(0, 1, 3, 2), "SCALAR") }),
    "a mirrored node": (json) => (json.nodes[0].scale = [-1, 1, 1]),
    "a node mirrored twice": (json) =>
      (json.nodes = [
        { scale: [-1, 1, 1], children: [1] },
        { mesh: 0, scale: [1, 1, -1] },
      ]),
    "a mirrored instance": (json, add) => instance(json, { SCALE: add(Float32Array.of(1, 1, 1, -1, 1, 1), "VEC3") }),
  }),
)("a ceiling faces down: %s", async (_, edit) => {
  const { positions, indices } = await parse({ "a.gltf": level(edit) });
  const corner = (i) => new Vector3().fromArray(positions, indices[i] * 3);
  for (let i = 0; i < indices.length; i += 3)
    expect(Triangle.getNormal(corner(i), corner(i + 2), corner(i + 1), new Vector3()).z).toBe(-1);
});

test.each([
  ["my%20data/é.bin", "maps/my data/é.bin"],
  ["./100%.bin", "maps/100%.bin"],
  ["data\\a.bin", "maps/data/a.bin"],
])("buffer %s is read from %s", async (uri, path) => {
  const files = {
    "maps/a.gltf": level((json) => (json.buffers[0].uri = uri)),
    [path]: new Uint8Array(new Float32Array(CORNERS).buffer),
  };
  expect(measure(await parse(files))).toEqual(FLOOR);
});

test.each(
  Object.entries({
    "nodes[0]: the node is its own ancestor": (json) =>
      json.nodes.push({ children: [(json.nodes[0].children = [1])[0] - 1] }),
    "meshes[7]: it is used, but the file does not have it": (json) => (json.nodes[0].mesh = 7),
    "accessors[2]: it names vertex 4, but there are 4": (json, add) =>
      (primitive(json).indices = add(Uint8Array.of(0, 1, 4), "SCALAR")),
    "accessors[2]: a position is NaN": (json, add) =>
      (primitive(json).attributes.POSITION = add(new Float32Array(CORNERS.with(4, NaN)), "VEC3")),
    "accessors[2]: instance 0 has a value that is NaN": (json, add) =>
      instance(json, { SCALE: add(Float32Array.of(1, NaN, 1), "VEC3") }),
    "accessors[0]: it runs past the end": (json) => (json.accessors[0].count = 5),
    "accessors[1]: its type must be VEC3": (json) => (primitive(json).attributes.POSITION = 1),
    "buffers[0]: it is cut short at 48 bytes": (json) => (json.bufferViews[0].byteLength = 60),
    "buffers[0]: none.bin: no such file": (json) => (json.buffers[0].uri = "none.bin"),
    'buffers[0]: "https://example.invalid/a.bin" is remote': (json) =>
      (json.buffers[0].uri = "https://example.invalid/a.bin"),
    'buffers[0]: "%2F/example.invalid/a" is remote': (json) => (json.buffers[0].uri = "%2F/example.invalid/a"),
    "buffers[0]: it is cut short at 0 bytes": (json) => (json.buffers[0].uri = "data:;base64,!"),
    "nodes[0].scale[1]: not valid glTF": (json) => (json.nodes[0].scale = [1, null, 1]),
    "asset.version: only glTF 2": (json) => (json.asset.version = "1.0"),
    "extensionsRequired[0]: ACME_geometry is not supported": (json) => (json.extensionsRequired = ["ACME_geometry"]),
    "it has no triangles": (json) => (json.scenes[0].nodes = []),
    "it has more than the limit of": (json) =>
      instance(json, { SCALE: json.accessors.push({ type: "VEC3", componentType: 5126, count: 7e6 }) - 1 }),
    "its geometry unpacks to more than": (json) =>
      Object.assign(json.accessors[0], { bufferView: undefined, count: 1e9 }),
  }),
)("refuses with: %s", async (message, edit) => {
  await expect(read(edit)).rejects.toThrow("a.gltf: " + message);
});

test("a GLB cut at any length says so", async () => {
  const bytes = await glb();
  for (let length = 4; length < bytes.length; length++)
    await expect(parse({ "a.glb": bytes.slice(0, length) })).rejects.toThrow("cut short");
});

test.each(STORAGE)("a damaged %s GLB gives a sound mesh or an InputError", async (_, extension) => {
  const bytes = await glb(extension);
  const place = fc.oneof(fc.nat(bytes.length - 1), fc.integer({ min: bytes.length - 100, max: bytes.length - 1 }));
  const property = fc.asyncProperty(place, fc.nat(255), (at, byte) =>
    expectSoundOrRefused({ "a.glb": bytes.with(at, byte) }),
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("any field set to any value gives a sound mesh or an InputError", async () => {
  const text = level((json, add) => instance(json, { ROTATION: add(Float32Array.of(0, 0, 0, 1), "VEC4") }));
  const fields = (object) =>
    Object.keys(object).flatMap((key) => [
      [object, key],
      ...(typeof object[key] === "object" ? fields(object[key]) : []),
    ]);
  for (const field of fields(JSON.parse(text)).keys()) {
    for (const value of [undefined, null, -1, 0, 1, 2, 0.5, 5121, 1e15, "", "x", [], {}]) {
      const json = JSON.parse(text);
      const [object, key] = fields(json)[field];
      object[key] = value;
      await expectSoundOrRefused({ "a.gltf": JSON.stringify(json) });
    }
  }
});

test("bundled for a browser, it reads Draco and meshopt with nothing of Node's", async () => {
  const entryPoints = [join(__dirname, "../../tools/level/parseMesh.ts")];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    write: false,
    platform: "browser",
    globalName: "jib",
    external: ["node:*"],
  });
  const page = { TextDecoder, TextEncoder, atob, console, setTimeout, clearTimeout, performance, AbortController, URL };
  const { parseMesh } = runInNewContext(`var window = globalThis, self = window; ${outputFiles[0].text}; jib`, page);
  const wasm = readFileSync(require.resolve("draco3dgltf/draco_decoder_gltf.wasm"));
  for (const [, extension] of STORAGE) {
    const bytes = await glb(extension);
    expect(measure(await parseMesh("a.glb", () => bytes, { scale: 1, up: "y" }, wasm))).toEqual(FLOOR);
  }
});
