import type { Triple } from "../../Content/Camera/Math/Vec";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import type { Scripts } from "../host/Scripts";
import type { Mesh } from "../level/Mesh";
import type { Scenario } from "../sim/Scenario";

/** What the server tells the page, as start.json. */
export interface Start {
  scripts: Scripts;
  /** The built-in modes, then the team's. */
  modes: string[];
  scenario: Scenario;
  /** The moment of it to watch, in seconds. */
  at?: number;
  /** Settings to try in place of its own. */
  trial?: { file: string; settings: SettingsPatch };
  /** The scenario's mesh, but for its triangles, which are served as positions.bin and indices.bin. */
  mesh?: Omit<Mesh, "positions" | "indices">;
}

/** A level to play on is a scenario in which nothing has happened yet. */
export function emptyScenario(name: string, level: Scenario["level"], location: Triple, mesh?: Mesh): Scenario {
  const { zones, settings } = mesh?.exported ?? {};
  return { version: 2, name, level: { zones, ...level }, character: { location }, settings, duration: 0 };
}
