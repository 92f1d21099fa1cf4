import type { Triple } from "../../Content/Camera/Math/Vec";
import type { Scripts } from "../host/Scripts";
import type { Scenario } from "../sim/Scenario";

/** A level as a scenario names it, and where the character's feet start. */
export interface Place {
  name: string;
  level: Scenario["level"];
  spawn: Triple;
}

/** What the server tells the page, as start.json. */
export interface Start {
  scripts: Scripts;
  customModes: string[];
  /** The level named on the command line. Its triangles are served as positions.bin and indices.bin. */
  place?: Place;
}
