import { readLevelFile } from "../io/read";
import type { Mesh, MeshOptions } from "./Mesh";
import { parseMesh } from "./parseMesh";

/** Reads an OBJ, glTF or GLB level from disk. */
export function loadMesh(path: string, options: MeshOptions): Promise<Mesh> {
  return parseMesh(path, readLevelFile, options);
}
