import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isExported } from "../../Content/Camera/Level/LevelFile";
import { InputError } from "../io/InputError";
import { locate } from "../io/paths";
import { readLongJson } from "../io/read";
import { onFile } from "../io/refusal";
import { isRecord } from "../sim/fields";
import { PLACES_FOLDER } from "./savePlaces";

/** What a command's arguments name. */
export interface Inputs {
  /** Level files, and lists of them. */
  levels: string[];
  recordings: string[];
  warnings: string[];
}

const isJson = (path: string) => /\.json$/i.test(path);

/** Any scenario will do for a recording. `places` is where the check itself saves scenarios. */
export function sortInputs(paths: string[], places: string): Inputs {
  const inputs: Inputs = { levels: [], recordings: [], warnings: [] };
  for (const path of paths) {
    const found = locate(path);
    if (onFile(path, "read", () => statSync(found)).isDirectory()) addFolder(found, places, inputs);
    else inputs[isJson(path) && isScenario(path) ? "recordings" : "levels"].push(path);
  }
  // One that is named twice, by itself and by its folder, would count twice.
  return { ...inputs, recordings: [...new Map(inputs.recordings.map((path) => [resolve(path), path])).values()] };
}

function addFolder(folder: string, places: string, { levels, recordings, warnings }: Inputs): void {
  const before = recordings.length + levels.length;
  for (const path of filesUnder(folder, places)) {
    if (isExported(path)) levels.push(path);
    // The shell has made the file that this very command's output goes to.
    else if (statSync(path).size && isScenario(path)) recordings.push(path);
    else warnings.push(`${path} is not a recording, and is left out`);
  }
  if (recordings.length + levels.length === before)
    throw new InputError(folder, "this folder has no recording or exported level; name any other level by its file");
}

function filesUnder(folder: string, places: string): string[] {
  const entries = onFile(folder, "read", () => readdirSync(folder, { withFileTypes: true }));
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) return isJson(path) || isExported(path) ? path : [];
      return entry.name === PLACES_FOLDER || resolve(path) === resolve(places) ? [] : filesUnder(path, places);
    });
}

/** What a check prints has a `level` too, but it is a name. */
function isScenario(file: string): boolean {
  const json = readLongJson(file);
  const marks = (name: string, value: unknown) => /^\s*(level|recording)\s*$/i.test(name) && isRecord(value);
  return isRecord(json) && Object.entries(json).some(([name, value]) => marks(name, value));
}
