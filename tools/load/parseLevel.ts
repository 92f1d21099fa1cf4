import { isExported } from "../../Content/Camera/Level/LevelFile";
import { withUnits, type Mesh, type MeshOptions } from "../level/Mesh";
import { parseMesh } from "../level/parseMesh";
import { parseExportedLevel } from "./exportedLevel";

/** Reads a level file of any kind, and guesses nothing. See `parseMesh` for the rest. */
export async function parseLevel(
  name: string,
  read: (path: string) => Uint8Array,
  options: Partial<MeshOptions>,
  dracoWasm?: Uint8Array,
): Promise<Mesh> {
  return isExported(name)
    ? parseExportedLevel(read(name), name, options)
    : parseMesh(name, read, withUnits(options), dracoWasm);
}
