import { isExported } from "../../Content/Camera/Level/LevelFile";
import type { Triple } from "../../Content/Camera/Math/Vec";
import { extentOf } from "./extent";
import { canSpawnAt, survey, type Survey } from "./survey";
import { InputError } from "../io/InputError";
import { guessScale, guessUp } from "./guessUnits";
import { withUnits, type Mesh, type MeshOptions } from "../level/Mesh";
import { parseMesh } from "../level/parseMesh";
import { parseLevel } from "../load/parseLevel";

export type LevelOptions = Partial<MeshOptions> & { spawn?: Triple; spawns?: readonly Triple[] };

export function spawnsOf({ spawn, spawns }: LevelOptions): readonly Triple[] {
  return spawns ?? (spawn ? [spawn] : []);
}

interface GuessedLevel {
  mesh: Mesh;
  /** An exported level needs neither. */
  scale?: number;
  up?: MeshOptions["up"];
  /** The feet. */
  spawn: Triple;
  survey: Survey;
}

/** Centimetres. A level is absurd when it is smaller than a room, or vast and with no face of a human size. */
const SMALLEST = 350;
const VAST = 200_000;
const COARSE_DETAIL = 1000;
/** Centimetres. */
const SAME_START = 100;

/** Reads a level, and guesses whichever of its scale, up axis and spawn is not given. See `parseMesh` for the rest. */
export async function guessLevel(
  name: string,
  read: (path: string) => Uint8Array,
  given: LevelOptions = {},
  dracoWasm?: Uint8Array,
): Promise<GuessedLevel> {
  if (isExported(name)) return surveyExported(await parseLevel(name, read, given), name, spawnsOf(given));
  const parse = (scale: number, up: MeshOptions["up"]) => parseMesh(name, read, { ...given, scale, up }, dracoWasm);
  // OBJ has neither units nor axes.
  let { scale, up } = /\.obj$/i.test(name) ? given : withUnits(given);
  if (scale === undefined || up === undefined) {
    const raw = await parse(1, "y");
    up ??= guessUp(raw);
    scale ??= guessScale(raw, up);
  }
  const mesh = await parse(scale, up);
  const assumed = `at a scale of ${scale} cm per unit with ${up} up`;
  checkSize(mesh, name, assumed);
  const found = survey(mesh, name, assumed, ...spawnsOf(given));
  return { mesh, scale, up, spawn: found.spawn, survey: found };
}

/** It starts from the level's own starts, unless others are given. One that is over the void or in a wall is passed over. */
function surveyExported(mesh: Mesh, name: string, given: readonly Triple[]): GuessedLevel {
  const { starts } = mesh.exported!;
  // The player may still have stood at a start.
  const isNew = ([x, y, z]: Triple, i: number) =>
    !starts.slice(0, i).some((other) => Math.hypot(x - other[0], y - other[1], z - other[2]) < SAME_START);
  const spawns = given.length ? given : starts.filter((start, i) => isNew(start, i) && canSpawnAt(mesh, start));
  const found = survey(mesh, name, "as it was exported", ...spawns);
  return { mesh, spawn: found.spawn, survey: found };
}

function checkSize(mesh: Mesh, name: string, assumed: string): void {
  const { size, detail } = extentOf(mesh);
  const across = `${assumed} it is ${Number((size / 100).toPrecision(3))} m across`;
  if (size < SMALLEST) {
    throw new InputError(name, `${across}, too small to have a floor to walk on; give a larger --scale`);
  }
  if (size > VAST && detail > COARSE_DETAIL) {
    const cure = "give a smaller --scale, or --ignore far objects such as a sky sphere";
    throw new InputError(name, `${across}, with hardly a face under ${COARSE_DETAIL / 100} m; ${cure}`);
  }
}
