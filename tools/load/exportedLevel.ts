import { z } from "zod";
import { LEVEL_FILE, type LevelFile } from "../../Content/Camera/Level/LevelFile";
import { InputError } from "../io/InputError";
import { parseLongJson } from "../io/json";
import { checkFileSize, LIMITS } from "../io/limits";
import { decodeText } from "../io/text";
import { meshesOf } from "../level/collisionMesh";
import type { Mesh, MeshOptions } from "../level/Mesh";
import { nameMatcher } from "../level/names";
import { refuseLfsPointer } from "../level/parseMesh";
import { COLLISION } from "../sim/collisionSchema";
import { between, isRecord, list, record, vector, XYZ } from "../sim/fields";
import { checkPitchLimits, SETTINGS_PATCH } from "../sim/parseSettings";
import { ZONES } from "../sim/scenarioSchema";
import { validate } from "../sim/validate";

const MOST_STARTS = 10_000;

const FILE = record({
  version: z.number().int().min(1),
  starts: list(vector(XYZ, between(-LIMITS.coordinate, LIMITS.coordinate)), MOST_STARTS),
  zones: ZONES,
  settings: SETTINGS_PATCH.optional(),
  collision: COLLISION,
});

/** Reads what Jib.ExportLevel wrote. */
export function parseExportedLevel(bytes: Uint8Array, file: string, options: Partial<MeshOptions>): Mesh {
  const needless = (["scale", "up", "sides"] as const).find((name) => options[name] !== undefined);
  if (needless) throw new InputError(file, `an exported level has its own units and sides, so give no ${needless}`);
  const { collision, starts, zones, settings } = readFile(bytes, file);
  if (collision.tracks?.length) throw new InputError(file, "only a scenario's solids can move", "collision.tracks");
  const isIgnored = nameMatcher(options.ignore);
  const { mesh } = meshesOf({ ...collision, solids: collision.solids.filter(({ name }) => !isIgnored(name)) });
  if (!mesh.indices.length) {
    const ignored = collision.solids.length && options.ignore?.length;
    throw new InputError(file, `nothing in it blocks${ignored ? ` after ignoring ${options.ignore!.join(", ")}` : ""}`);
  }
  return { ...mesh, unmatched: isIgnored.unmatched(), exported: { starts, zones, settings } };
}

function readFile(bytes: Uint8Array, file: string): LevelFile {
  checkFileSize(file, bytes.length, LEVEL_FILE.mostBytes);
  refuseLfsPointer(bytes, file);
  const text = decodeText(bytes);
  // The game begins with these two, so a long file need not be read to be refused.
  checkVersion(Number(/^\s*\{\s*"version"\s*:\s*(\d+)\s*,\s*"starts"/.exec(text)?.[1]), file);
  const json = parseLongJson(text, file);
  if (!isRecord(json) || !Object.keys(json).some((name) => /^\s*collision\s*$/i.test(name)))
    throw new InputError(file, "it has no collision, so Jib.ExportLevel did not write it");
  checkVersion(json.version, file);
  const level = validate(FILE, json, file);
  checkPitchLimits(level.settings ?? {}, file, "settings");
  return level;
}

function checkVersion(version: unknown, file: string): void {
  if (typeof version !== "number" || !(version > LEVEL_FILE.version)) return;
  const cause = `this file is version ${version}, and this Jib reads version ${LEVEL_FILE.version}; upgrade Jib`;
  throw new InputError(file, cause, "version");
}
