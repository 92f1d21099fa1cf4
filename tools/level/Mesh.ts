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
  nodes?: { name: string; firstTriangle: number }[];
  /** With 1, the camera's sweeps pass through a triangle's back, as Unreal's do. Default 2. */
  sides?: 1 | 2;
  /** The patterns of `ignore` that match no name. */
  unmatched?: string[];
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
export function nodeOf({ nodes = [] }: Mesh, triangle: number): string {
  let [low, high] = [0, nodes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nodes[middle].firstTriangle <= triangle) low = middle + 1;
    else high = middle;
  }
  return nodes[low - 1]?.name ?? "";
}
