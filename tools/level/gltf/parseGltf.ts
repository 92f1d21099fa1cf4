import { MathUtils, Primitive } from "@gltf-transform/core";
import { Matrix4, Quaternion, Vector3 } from "three";
import { InputError } from "../../io/InputError";
import type { Mesh } from "../Mesh";
import { checkTriangleCount, compact } from "../triangles";
import { solidPlacements } from "./collision";
import type { Container } from "./container";
import { readDocument } from "./document";
import { listPlacements, type Placement } from "./scene";

const { TRIANGLES, TRIANGLE_STRIP } = Primitive.Mode;

/** The triangles of a glTF's default scene at rest, in its own units and axes. */
export async function parseGltf(
  gltf: Container,
  isIgnored: (name: string) => boolean,
  dracoWasm?: Uint8Array,
): Promise<Mesh> {
  const { file } = gltf;
  const placements = solidPlacements(listPlacements(await readDocument(gltf, dracoWasm), file, isIgnored));
  const shapes = new Map<Primitive, Mesh>();
  const parts: { placement: Placement; shape: Mesh; copies: number }[] = [];
  const nodes: { name: string; firstTriangle: number }[] = [];
  let [triangles, coordinates] = [0, 0];
  for (const placement of placements) {
    const copies = countCopies(placement, file);
    for (const primitive of placement.mesh.listPrimitives()) {
      if (!countTriangles(primitive) || !copies) continue;
      nodes.push({ name: placement.name, firstTriangle: triangles });
      checkTriangleCount((triangles += copies * countTriangles(primitive)), file);
      const shape = shapes.get(primitive) ?? readShape(primitive, file);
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
      const matrix = copyMatrix(placement, copy, file);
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

function countTriangles(primitive: Primitive): number {
  const corners = (primitive.getIndices() ?? primitive.getAttribute("POSITION")!).getCount();
  return primitive.getMode() === TRIANGLES ? Math.floor(corners / 3) : Math.max(corners - 2, 0);
}

function readShape(primitive: Primitive, file: string): Mesh {
  const [points, indices] = [primitive.getAttribute("POSITION")!, primitive.getIndices()];
  const [vertices, order, mode] = [points.getCount(), indices?.getArray(), primitive.getMode()];
  const stray = order?.find((vertex: number) => vertex !== vertex >>> 0 || vertex >= vertices);
  if (stray !== undefined)
    throw new InputError(file, `it names vertex ${stray}, but there are ${vertices}`, indices!.getName());
  const places = new Uint32Array(countTriangles(primitive) * 3).map((_, i) => cornerAt(mode, i));
  const shape = compact(points.getArray()!, order ? places.map((place) => order[place]) : places);
  if (points.getNormalized())
    shape.positions = shape.positions.map((value) => MathUtils.decodeNormalizedInt(value, points.getComponentType()));
  if (shape.positions.every(Number.isFinite)) return shape;
  throw new InputError(file, "a position is NaN or infinite", points.getName());
}

/** Where a list, a strip or a fan keeps the i-th corner of its triangles. */
function cornerAt(mode: number, i: number): number {
  if (mode === TRIANGLES) return i;
  const [triangle, corner] = [Math.floor(i / 3), i % 3];
  if (mode === TRIANGLE_STRIP) return triangle + (triangle % 2 ? 2 - corner : corner);
  return corner === 0 ? 0 : triangle + corner;
}

function countCopies({ instances }: Placement, file: string): number {
  const accessors = instances?.listAttributes() ?? [];
  const [count = 1, ...others] = accessors.map((accessor) => accessor.getCount());
  if (others.every((other) => other === count)) return count;
  const place = accessors.map((accessor) => accessor.getName()).join(", ");
  throw new InputError(file, "they place the same instances but differ in count", place);
}

function copyMatrix({ world, instances }: Placement, copy: number, file: string): Matrix4 {
  const element = (name: string, neutral: number[]) => {
    const accessor = instances?.getAttribute(name);
    const values = accessor?.getElement<number[]>(copy, []) ?? neutral;
    if (values.every(Number.isFinite)) return values;
    throw new InputError(file, `instance ${copy} has a value that is NaN or infinite`, accessor!.getName());
  };
  const move = new Vector3().fromArray(element("TRANSLATION", [0, 0, 0]));
  const turn = new Quaternion().fromArray(element("ROTATION", [0, 0, 0, 1]));
  return new Matrix4().compose(move, turn, new Vector3().fromArray(element("SCALE", [1, 1, 1]))).premultiply(world);
}
