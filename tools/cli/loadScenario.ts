import { dirname, isAbsolute, join } from "node:path";
import { readJson } from "../io/files";
import { InputError } from "../io/InputError";
import type { Mesh } from "../level/Mesh";
import { parseScenario } from "../sim/parseScenario";
import { parseSettings } from "../sim/parseSettings";
import type { Scenario } from "../sim/Scenario";

/** Where a path that is written in the scenario `file` leads. */
function beside(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), path.replaceAll("\\", "/"));
}

/** Adds the scenario and its field to a message about a file that it names. */
function blame(error: unknown, file: string, field: string): never {
  throw error instanceof InputError ? new InputError(file, error.message, field) : error;
}

/** The scenario, and the paths of all the files that it is made from. */
export function loadScenario(file: string): { scenario: Scenario; inputs: string[] } {
  const inputs = [file];
  const scenario = parseScenario(readJson(file), file, (written) => {
    const path = beside(file, written);
    inputs.push(path);
    try {
      return parseSettings(readJson(path), path);
    } catch (error) {
      blame(error, file, "settings");
    }
  });
  if (scenario.level.mesh) inputs.push(beside(file, scenario.level.mesh.path));
  return { scenario, inputs };
}

export async function loadScenarioMesh({ level }: Scenario, file: string): Promise<Mesh | undefined> {
  if (!level.mesh) return undefined;
  const { path, scale = 100, up = "y", ignore } = level.mesh;
  const { loadMesh } = await import("../level/loadMesh");
  return loadMesh(beside(file, path), { scale, up, ignore }).catch((error) => blame(error, file, "level.mesh.path"));
}
