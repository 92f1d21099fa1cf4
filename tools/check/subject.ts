import { relative } from "node:path";
import { isExported } from "../../Content/Camera/Level/LevelFile";
import { locate, slashed } from "../io/paths";
import { readLevelFile } from "../io/read";
import { InputError } from "../io/InputError";
import { COURSE } from "../level/course";
import type { Mesh } from "../level/Mesh";
import { parseLevel } from "../load/parseLevel";
import { boxMesh } from "../measure/boxMesh";
import type { Scenario } from "../sim/Scenario";
import { guessLevel, spawnsOf } from "../survey/guessLevel";
import { survey, type Survey } from "../survey/survey";
import type { ListedLevel } from "./levelList";

/** The level that is checked. */
export interface Subject {
  name: string;
  /** As a saved scenario names it. */
  level: Scenario["level"];
  mesh?: Mesh;
  /** Its faces, be they a file's or the course's boxes. */
  drawn: Mesh;
  survey: Survey;
  /** What neither a flag nor the file gave. */
  assumed: ("scale" | "up" | "spawn")[];
}

/** `folder` is where scenarios will be saved. */
export async function loadSubject({ name, path: file, ...options }: ListedLevel, folder = "."): Promise<Subject> {
  if (file === undefined) return course({ name, ...options });
  const { mesh, scale, up, survey } = await guessLevel(file, readLevelFile, options);
  const path = slashed(relative(folder, locate(file)));
  const given = { ...options, spawn: spawnsOf(options)[0] };
  const zones = options.zones ?? mesh.exported?.zones;
  const assumed = (["scale", "up", "spawn"] as const).filter((key) => !mesh.exported && given[key] === undefined);
  return {
    name,
    level: { mesh: { path, scale, up, ignore: options.ignore, sides: options.sides }, zones },
    mesh,
    drawn: mesh,
    survey,
    assumed,
  };
}

/** For what must be known of a level before its turn comes. */
export async function exportedWith({ path }: ListedLevel): Promise<Partial<NonNullable<Mesh["exported"]>>> {
  return path !== undefined && isExported(path) ? (await parseLevel(path, readLevelFile, {})).exported! : {};
}

function course({ name, ...options }: ListedLevel): Subject {
  const misplaced = (["scale", "up", "ignore", "sides"] as const).find((key) => options[key] !== undefined);
  if (misplaced) throw new InputError(`--${misplaced}`, "this flag is about a level file, and none is named");
  const drawn = boxMesh(COURSE.boxes);
  const found = survey(drawn, name, "in centimetres with z up", options.spawn ?? COURSE.spawn);
  return { name, level: { boxes: COURSE.boxes }, drawn, survey: found, assumed: [] };
}
