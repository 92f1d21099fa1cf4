import { readBytes } from "../io/files";
import { LIMITS } from "../io/limits";
import type { Mesh, MeshOptions } from "./Mesh";
import { parseMesh } from "./parseMesh";

/** Reads an OBJ, glTF or GLB level from disk. */
export function loadMesh(path: string, options: MeshOptions): Promise<Mesh> {
  return parseMesh(path, (file) => readBytes(file, LIMITS.levelBytes), options);
}
