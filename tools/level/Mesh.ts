/** A level's triangles in Unreal's axes, in centimetres. Faces block from both sides. */
export interface Mesh {
  /** x, y, z for each vertex. Doubles, so that a level far from the origin loses nothing. */
  positions: Float64Array;
  /** Three vertex indices for each triangle. */
  indices: Uint32Array;
}

/** How a level file's coordinates become Unreal's, and what to leave out. */
export interface MeshOptions {
  /** Centimetres for each unit of the file. */
  scale: number;
  /** The file's up axis: "y" maps (x, y, z) to (x, z, y), "z" maps it to (x, -y, z). */
  up: "y" | "z";
  /** Patterns for the names of nodes to leave out. */
  ignore?: readonly string[];
}
