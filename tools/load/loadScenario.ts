import { isExported } from "../../Content/Camera/Level/LevelFile";
import { beside } from "../io/paths";
import { readJson, readLevelFile, readLongJson } from "../io/read";
import { InputError } from "../io/InputError";
import type { Mesh } from "../level/Mesh";
import { parseSettings } from "../sim/parseSettings";
import type { Scenario } from "../sim/Scenario";
import { openScenario, type Opening } from "./openScenario";

/** Adds the scenario and its field to a message about a file that it names. */
function blame(error: unknown, file: string, field: string): never {
  throw error instanceof InputError ? new InputError(file, error.message, field) : error;
}

/** The scenario, and the paths of all the files that it is made from. */
export function loadScenario(file: string, opening: Opening = {}): { scenario: Scenario; inputs: string[] } {
  if (isExported(file)) throw new InputError(file, "it is a level, not a scenario; give it to jib check or jib play");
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
  const scenario = openScenario(readLongJson(file), file, readSettings, opening);
  if (scenario.level.mesh) inputs.push(beside(file, scenario.level.mesh.path));
  return { scenario, inputs };
}

export async function loadScenarioMesh({ level }: Scenario, file: string): Promise<Mesh | undefined> {
  if (!level.mesh) return undefined;
  const { parseLevel } = await import("./parseLevel");
  return parseLevel(beside(file, level.mesh.path), readLevelFile, level.mesh).catch((error) =>
    blame(error, file, "level.mesh.path"),
  );
}
