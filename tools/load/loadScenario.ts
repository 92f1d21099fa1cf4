import { beside } from "../io/paths";
import { readBytes, readJson } from "../io/read";
import { InputError } from "../io/InputError";
import { parseJson } from "../io/json";
import { LIMITS } from "../io/limits";
import { decodeText } from "../io/text";
import { withUnits, type Mesh } from "../level/Mesh";
import { parseSettings } from "../sim/parseSettings";
import type { Scenario } from "../sim/Scenario";
import { openScenario, type Opening } from "./openScenario";

/** Characters. A file this long was written by a program. */
const LONG_FILE = 4_000_000;

/** Our own reader forgives and explains more, but is too slow to refuse a long file within a second. */
function readScenarioJson(file: string): unknown {
  const text = decodeText(readBytes(file, LIMITS.jsonBytes));
  try {
    if (text.length > LONG_FILE) return JSON.parse(text);
  } catch {
    // It has a comment, or a fault that the reader below will place.
  }
  return parseJson(text, file);
}

/** Adds the scenario and its field to a message about a file that it names. */
function blame(error: unknown, file: string, field: string): never {
  throw error instanceof InputError ? new InputError(file, error.message, field) : error;
}

/** The scenario, and the paths of all the files that it is made from. */
export function loadScenario(file: string, opening: Opening = {}): { scenario: Scenario; inputs: string[] } {
  const inputs = [file];
  const readSettings = (written: string) => {
    const path = beside(file, written);
    inputs.push(path);
    try {
      return parseSettings(readJson(path), path);
    } catch (error) {
      blame(error, file, "settings");
    }
  };
  const scenario = openScenario(readScenarioJson(file), file, readSettings, opening);
  if (scenario.level.mesh) inputs.push(beside(file, scenario.level.mesh.path));
  return { scenario, inputs };
}

export async function loadScenarioMesh({ level }: Scenario, file: string): Promise<Mesh | undefined> {
  if (!level.mesh) return undefined;
  const { loadMesh } = await import("../level/loadMesh");
  return loadMesh(beside(file, level.mesh.path), withUnits(level.mesh)).catch((error) =>
    blame(error, file, "level.mesh.path"),
  );
}
