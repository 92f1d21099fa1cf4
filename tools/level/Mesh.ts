import type { LevelFile } from "../../Content/Camera/Level/LevelFile";
import { Bounds } from "../../Content/Camera/Level/LevelFile";
import type { Triple } from "../../Content/Camera/Math/Vec";

/** Only collision that came from the game says how it blocks. */
export interface MeshNode {
  name: string;
  firstTriangle: number;
  /** With 1, the camera, the character and sight all pass through the backs of its faces. */
  sides?: 1 | 2;
  /** Without it, the node blocks both. */
  only?: "camera" | "pawn";
  /** It is solid right through. Sweeps meet this shape, of which its triangles are the surface, or nearly. */
  convex?:
    ({ kind: "box" } & Bounds) | { kind: "capsule"; from: Triple; to: Triple; radius: number } | { kind: "hull" };
}

/** A level's triangles in Unreal's axes, in centimetres. */
export interface Mesh {
  /** x, y, z for each vertex. Doubles, so that a level far from the origin loses nothing. */
  positions: Float64Array;
  /**
   * Three vertex indices for each triangle. Both ways into Unreal's axes are mirrors, so with corners a, b and c it is
   * (c - a) × (b - a) that points to the front.
   */
  indices: Uint32Array;
  /** The file's nodes, in order. Each has the triangles up to the next one's first. */
  nodes?: MeshNode[];
  /** With 1, the camera's sweeps pass through a triangle's back, as Unreal's do. Default 2. */
  sides?: 1 | 2;
  /** The patterns of `ignore` that match no name. */
  unmatched?: string[];
  /** The rest of the file, if Jib.ExportLevel wrote it. */
  exported?: Pick<LevelFile, "starts" | "zones" | "settings">;
}

/** Whether any node says how it blocks. If none does, a query need not find the node of each triangle. */
export function isVaried({ nodes = [] }: Mesh): boolean {
  return nodes.some(({ sides, only, convex }) => sides === 1 || only || convex);
}

/** The first of a node's triangles, and the one after its last. */
export function trianglesOfNode({ nodes, indices }: Mesh, node: number): [number, number] {
  return [nodes![node].firstTriangle, nodes![node + 1]?.firstTriangle ?? indices.length / 3];
}

/** How a level file's coordinates become Unreal's, and what to leave out. */
export interface MeshOptions {
  /** Centimetres for each unit of the file. */
  scale: number;
  /** The file's up axis: "y" maps (x, y, z) to (x, z, y), "z" maps it to (x, -y, z). */
  up: "y" | "z";
  /** Patterns for the names of nodes to leave out. */
  ignore?: readonly string[];
  sides?: Mesh["sides"];
}

/** Fills in metres with Y up: the standard of glTF, and a scenario's default. */
export function withUnits({ scale = 100, up = "y", ignore, sides }: Partial<MeshOptions>): MeshOptions {
  return { scale, up, ignore, sides };
}

/** The name of the node that a triangle came from, or "". */
export function nodeOf(mesh: Mesh, triangle: number): string {
  return nodeAt(mesh, triangle)?.name ?? "";
}

export function nodeAt({ nodes = [] }: Mesh, triangle: number): MeshNode | undefined {
  let [low, high] = [0, nodes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nodes[middle].firstTriangle <= triangle) low = middle + 1;
    else high = middle;
  }
  return nodes[low - 1];
}
