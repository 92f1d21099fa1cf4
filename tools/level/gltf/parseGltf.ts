import type { Accessor } from "@gltf-transform/core";
import { Vector3, type Matrix4 } from "three";
import { InputError } from "../../io/InputError";
import type { Mesh } from "../Mesh";
import { checkTriangleCount, compact } from "../triangles";
import type { Container } from "./container";
import { decodeAccessors, type Wanted } from "./decode";
import { compose, listPlacements, type Placement } from "./scene";
import { lookUp, type GltfPrimitive } from "./schema";

const [LIST, STRIP] = [4, 5];

/** The triangles of a glTF's default scene at rest, in its own units and axes. */
export async function parseGltf(
  gltf: Container,
  isIgnored: (name?: string) => boolean,
  dracoWasm?: Uint8Array,
): Promise<Mesh> {
  const placements = listPlacements(gltf, isIgnored);
  checkDeclaredTriangles(gltf, placements);
  const primitives = [...new Set(placements.flatMap((placement) => placement.primitives))];
  const accessors = await decodeAccessors(gltf, wantedAccessors(gltf, placements, primitives), primitives, dracoWasm);
  const points = new Map<number, Float64Array>();
  const shapes = new Map(
    primitives.map((primitive) => {
      const index = primitive.attributes.POSITION!;
      if (!points.has(index)) points.set(index, readPoints(accessors[index]));
      return [primitive, readShape(primitive, points.get(index)!, accessors, gltf.file)];
    }),
  );
  const parts = placements.flatMap((placement) =>
    placement.primitives.map((primitive) => ({
      placement,
      shape: shapes.get(primitive)!,
      copies: countCopies(gltf, placement),
    })),
  );
  return merge(
    parts.filter(({ shape }) => shape.indices.length),
    accessors,
    gltf.file,
  );
}

function countTriangles(mode: number, corners: number): number {
  return mode === LIST ? Math.floor(corners / 3) : Math.max(corners - 2, 0);
}

function countCopies(gltf: Container, { instances }: Placement): number {
  const indices = Object.values(instances);
  const [count = 1, ...others] = indices.map((index) => lookUp(gltf, "accessors", index).count);
  if (others.every((other) => other === count)) return count;
  throw new InputError(
    gltf.file,
    "they place the same instances but differ in count",
    `accessors ${indices.join(", ")}`,
  );
}

/** From the counts alone, before anything is decoded or copied. */
function checkDeclaredTriangles(gltf: Container, placements: Placement[]): void {
  let total = 0;
  for (const placement of placements) {
    const copies = countCopies(gltf, placement);
    for (const { mode, indices, attributes } of placement.primitives) {
      total += copies * countTriangles(mode, lookUp(gltf, "accessors", indices ?? attributes.POSITION!).count);
    }
    checkTriangleCount(total, gltf.file);
  }
}

function wantedAccessors(gltf: Container, placements: Placement[], primitives: GltfPrimitive[]): Wanted {
  const wanted: Wanted = new Map();
  const want = (index: number | undefined, type: "SCALAR" | "VEC3" | "VEC4") => {
    if (index === undefined) return;
    if (lookUp(gltf, "accessors", index).type !== type)
      throw new InputError(gltf.file, `its type must be ${type}`, `accessors[${index}]`);
    wanted.set(index, type);
  };
  for (const { attributes, indices } of primitives) {
    want(attributes.POSITION, "VEC3");
    want(indices, "SCALAR");
  }
  for (const { instances } of placements) {
    want(instances.TRANSLATION, "VEC3");
    want(instances.ROTATION, "VEC4");
    want(instances.SCALE, "VEC3");
  }
  return wanted;
}

function readPoints(accessor: Accessor): Float64Array {
  const points = new Float64Array(accessor.getArray()!);
  if (accessor.getNormalized())
    for (let i = 0; i < accessor.getCount(); i++) points.set(accessor.getElement(i, []), i * 3);
  return points;
}

function readShape(
  { mode, indices, attributes }: GltfPrimitive,
  points: Float64Array,
  accessors: Accessor[],
  file: string,
): Mesh {
  const vertices = points.length / 3;
  const order = indices === undefined ? new Uint32Array(vertices).map((_, i) => i) : accessors[indices].getArray()!;
  const stray = order.find((vertex: number) => vertex !== vertex >>> 0 || vertex >= vertices);
  if (stray !== undefined)
    throw new InputError(file, `it names vertex ${stray}, but there are ${vertices}`, `accessors[${indices}]`);
  const corners = new Uint32Array(countTriangles(mode, order.length) * 3).map((_, i) => order[cornerAt(mode, i)]);
  const shape = compact(points, corners);
  if (shape.positions.every(Number.isFinite)) return shape;
  throw new InputError(file, "a position is NaN or infinite", `accessors[${attributes.POSITION}]`);
}

/** Where a list, a strip or a fan keeps the i-th corner of its triangles. */
function cornerAt(mode: number, i: number): number {
  if (mode === LIST) return i;
  const [triangle, corner] = [Math.floor(i / 3), i % 3];
  if (mode === STRIP) return triangle + (triangle % 2 ? 2 - corner : corner);
  return corner === 0 ? 0 : triangle + corner;
}

function copyMatrix({ world, instances }: Placement, copy: number, accessors: Accessor[], file: string): Matrix4 {
  const element = (index?: number) => {
    const values = index === undefined ? undefined : accessors[index].getElement<number[]>(copy, []);
    if (!values || values.every(Number.isFinite)) return values;
    throw new InputError(file, `instance ${copy} has a value that is NaN or infinite`, `accessors[${index}]`);
  };
  return compose(element(instances.TRANSLATION), element(instances.ROTATION), element(instances.SCALE)).premultiply(
    world,
  );
}

function merge(
  parts: { placement: Placement; shape: Mesh; copies: number }[],
  accessors: Accessor[],
  file: string,
): Mesh {
  const total = (array: "positions" | "indices") =>
    parts.reduce((sum, { shape, copies }) => sum + shape[array].length * copies, 0);
  // Draco data may hold more than was declared.
  checkTriangleCount(total("indices") / 3, file);
  const positions = new Float64Array(total("positions"));
  const indices = new Uint32Array(total("indices"));
  const point = new Vector3();
  let [vertices, corners] = [0, 0];
  for (const { placement, shape, copies } of parts) {
    for (let copy = 0; copy < copies; copy++) {
      const matrix = copyMatrix(placement, copy, accessors, file);
      for (let i = 0; i < shape.indices.length; i++) indices[corners++] = vertices + shape.indices[i];
      for (let i = 0; i < shape.positions.length; i += 3) {
        point
          .fromArray(shape.positions, i)
          .applyMatrix4(matrix)
          .toArray(positions, 3 * vertices++);
      }
    }
  }
  return { positions, indices };
}
