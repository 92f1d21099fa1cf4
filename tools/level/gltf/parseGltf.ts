import { MathUtils, Primitive, type Accessor } from "@gltf-transform/core";
import { Vector3, type Matrix4 } from "three";
import { InputError } from "../../io/InputError";
import type { Mesh } from "../Mesh";
import { checkTriangleCount, compact } from "../triangles";
import { solidPlacements } from "./collision";
import type { Container } from "./container";
import { decodeAccessors } from "./decode";
import { compose, listPlacements, type Placement } from "./scene";
import type { GltfPrimitive } from "./schema";

const { TRIANGLES, TRIANGLE_STRIP } = Primitive.Mode;

/** The triangles of a glTF's default scene at rest, in its own units and axes. */
export async function parseGltf(
  gltf: Container,
  isIgnored: (name: string) => boolean,
  dracoWasm?: Uint8Array,
): Promise<Mesh> {
  const { file } = gltf;
  const placements = solidPlacements(listPlacements(gltf, isIgnored));
  const accessors = await decodeAccessors(gltf, placements, dracoWasm);
  const shapes = new Map<GltfPrimitive, Mesh>();
  const parts: { placement: Placement; shape: Mesh; copies: number }[] = [];
  const nodes: { name: string; firstTriangle: number }[] = [];
  let [triangles, coordinates] = [0, 0];
  for (const placement of placements) {
    const copies = countCopies(gltf, placement);
    for (const primitive of placement.mesh.primitives) {
      const count = copies * countTriangles(primitive, accessors);
      if (!count) continue;
      nodes.push({ name: placement.name, firstTriangle: triangles });
      checkTriangleCount((triangles += count), file);
      const shape = shapes.get(primitive) ?? readShape(primitive, accessors, file);
      shapes.set(primitive, shape);
      coordinates += copies * shape.positions.length;
      parts.push({ placement, shape, copies });
    }
  }

  const [positions, indices] = [new Float64Array(coordinates), new Uint32Array(triangles * 3)];
  const point = new Vector3();
  let [vertices, corners] = [0, 0];
  for (const { placement, shape, copies } of parts) {
    for (let copy = 0; copy < copies; copy++) {
      const matrix = copyMatrix(placement, copy, accessors, file);
      // A mirror turns every face inside out.
      const order = matrix.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
      for (let i = 0; i < shape.indices.length; i += 3)
        for (const corner of order) indices[corners++] = vertices + shape.indices[i + corner];
      for (let i = 0; i < shape.positions.length; i += 3, vertices++) {
        point.fromArray(shape.positions, i).applyMatrix4(matrix);
        point.toArray(positions, 3 * vertices);
      }
    }
  }
  return { positions, indices, nodes };
}

function countTriangles({ mode, indices, attributes }: GltfPrimitive, accessors: Accessor[]): number {
  const corners = accessors[indices ?? attributes.POSITION!].getCount();
  return mode === TRIANGLES ? Math.floor(corners / 3) : Math.max(corners - 2, 0);
}

function readShape(primitive: GltfPrimitive, accessors: Accessor[], file: string): Mesh {
  const { mode, indices, attributes } = primitive;
  const points = accessors[attributes.POSITION!];
  const [vertices, order] = [points.getCount(), indices === undefined ? null : accessors[indices].getArray()];
  const stray = order?.find((vertex: number) => vertex !== vertex >>> 0 || vertex >= vertices);
  if (stray !== undefined)
    throw new InputError(file, `it names vertex ${stray}, but there are ${vertices}`, `accessors[${indices}]`);
  const places = new Uint32Array(countTriangles(primitive, accessors) * 3).map((_, i) => cornerAt(mode, i));
  const shape = compact(points.getArray()!, order ? places.map((place) => order[place]) : places);
  if (points.getNormalized())
    shape.positions = shape.positions.map((value) => MathUtils.decodeNormalizedInt(value, points.getComponentType()));
  if (shape.positions.every(Number.isFinite)) return shape;
  throw new InputError(file, "a position is NaN or infinite", `accessors[${attributes.POSITION}]`);
}

/** Where a list, a strip or a fan keeps the i-th corner of its triangles. */
function cornerAt(mode: number, i: number): number {
  if (mode === TRIANGLES) return i;
  const [triangle, corner] = [Math.floor(i / 3), i % 3];
  if (mode === TRIANGLE_STRIP) return triangle + (triangle % 2 ? 2 - corner : corner);
  return corner === 0 ? 0 : triangle + corner;
}

function countCopies({ json, file }: Container, { node }: Placement): number {
  const indices = Object.values(node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {});
  const [count = 1, ...others] = indices.map((index) => json.accessors[index].count);
  if (others.every((other) => other === count)) return count;
  throw new InputError(file, "they place the same instances but differ in count", `accessors ${indices.join(", ")}`);
}

function copyMatrix({ world, node }: Placement, copy: number, accessors: Accessor[], file: string): Matrix4 {
  const instances = node.extensions?.EXT_mesh_gpu_instancing?.attributes;
  if (!instances) return world;
  const element = (index?: number) => {
    const values = index === undefined ? undefined : accessors[index].getElement<number[]>(copy, []);
    if (!values || values.every(Number.isFinite)) return values;
    throw new InputError(file, `instance ${copy} has a value that is NaN or infinite`, `accessors[${index}]`);
  };
  const { TRANSLATION, ROTATION, SCALE } = instances;
  return compose(element(TRANSLATION), element(ROTATION), element(SCALE)).premultiply(world);
}
