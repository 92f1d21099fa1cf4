import { statSync } from "node:fs";
import { basename } from "node:path";
import { z } from "zod";
import { beside, locate } from "../io/paths";
import { readJson } from "../io/read";
import { onFile } from "../io/refusal";
import { InputError } from "../io/InputError";
import { LIMITS } from "../io/limits";
import { between, list, oneOf, record, vector, XYZ } from "../sim/fields";
import type { Zone } from "../sim/Scenario";
import { ZONES } from "../sim/scenarioSchema";
import { validate } from "../sim/validate";
import type { LevelOptions } from "../survey/guessLevel";

/** A level to check, and how to read it. Without a path it is the built-in course. */
export interface ListedLevel extends LevelOptions {
  name: string;
  path?: string;
  /** In place of an exported level's own. */
  zones?: readonly Zone[];
}

const MOST = 1000;

const LEVEL = record({
  name: z.string().min(1).optional(),
  path: z.string().min(1),
  scale: between(1e-6, 1e6).optional(),
  up: oneOf(["y", "z"]).optional(),
  ignore: list(z.string(), MOST).optional(),
  sides: z.literal([1, 2]).optional(),
  spawns: list(vector(XYZ, between(-LIMITS.coordinate, LIMITS.coordinate)), MOST).optional(),
  zones: ZONES.optional(),
});

/** The levels that a command names, one by one or in JSON lists. What a list says of a level wins over `flags`. */
export function listLevels(files: string[], flags: LevelOptions = {}): ListedLevel[] {
  if (!files.length) return [{ name: "the built-in course", ...flags }];
  const levels = files.flatMap((file) => (/\.json$/i.test(file) ? readList(file) : [{ path: file, name: undefined }]));
  const isShared = (path: string) => levels.filter((other) => basename(other.path) === basename(path)).length > 1;
  const named = levels.map(({ name, ...level }) => ({
    ...flags,
    ...level,
    name: name ?? (isShared(level.path) ? level.path : basename(level.path)),
  }));
  const twice = named.find((level, i) => named.findIndex(({ name }) => name === level.name) < i);
  if (twice) throw new InputError(twice.name, "two levels have this name; a JSON list can give each its own");
  // A tour is long, so a missing file is refused before the first.
  for (const { path } of named) onFile(path, "read", () => statSync(locate(path)));
  return named;
}

function readList(file: string) {
  const levels = validate(list(LEVEL, MOST), readJson(file), file);
  if (!levels.length) throw new InputError(file, "it lists no level");
  return levels.map((level) => ({ ...level, path: beside(file, level.path) }));
}
