import { basename, relative } from "node:path";
import { locate, readLevelFile } from "../io/files";
import { InputError } from "../io/InputError";
import { COURSE } from "../level/course";
import { guessLevel, type LevelOptions } from "../survey/guessLevel";
import type { Mesh } from "../level/Mesh";
import { boxMesh } from "../measure/boxMesh";
import type { Scenario } from "../sim/Scenario";
import { survey, type Survey } from "../survey/survey";

/** The level that is checked. */
export interface Subject {
  name: string;
  /** As a saved scenario names it. */
  level: Scenario["level"];
  mesh?: Mesh;
  survey: Survey;
  /** What no flag gave. */
  assumed: ("scale" | "up" | "spawn")[];
}

const COURSE_NAME = "the built-in course";

/** `folder` is where scenarios will be saved. */
export async function loadSubject(file: string | undefined, options: LevelOptions, folder: string): Promise<Subject> {
  if (file === undefined) return course(options);
  const { mesh, scale, up, survey } = await guessLevel(file, readLevelFile, options);
  const path = relative(folder, locate(file)).replaceAll("\\", "/");
  const assumed = (["scale", "up", "spawn"] as const).filter((key) => options[key] === undefined);
  return { name: basename(file), level: { mesh: { path, scale, up, ignore: options.ignore } }, mesh, survey, assumed };
}

function course(options: LevelOptions): Subject {
  const misplaced = (["scale", "up", "ignore"] as const).find((key) => options[key] !== undefined);
  if (misplaced) throw new InputError(`--${misplaced}`, "this flag is about a level file, and none is named");
  const found = survey(boxMesh(COURSE.boxes), COURSE_NAME, "in centimetres with z up", options.spawn ?? COURSE.spawn);
  return { name: COURSE_NAME, level: { boxes: COURSE.boxes }, survey: found, assumed: [] };
}
