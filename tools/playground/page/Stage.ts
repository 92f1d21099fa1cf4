import type { Level } from "../../host/Level";
import type { Scripts } from "../../host/Scripts";
import type { Replay } from "../../sim/replay/Replay";
import type { Run } from "../../sim/Run";
import type { Scenario, Zone } from "../../sim/Scenario";
import { startRun } from "../../sim/startRun";
import { Scenery } from "./scene/Scenery";

/** A level, ready to be run on and drawn. */
export class Stage {
  readonly scenery: Scenery;

  constructor(
    /** What it was opened as. */
    readonly scenario: Scenario,
    readonly level: Level,
    private readonly scripts: Scripts,
  ) {
    this.scenery = new Scenery(level);
  }

  get zones(): readonly Zone[] {
    return this.scenario.level.zones ?? this.level.mesh?.exported?.zones ?? [];
  }

  /** Gives a Replay only for a game's recording. */
  start(scenario: Scenario): Run | Replay {
    return Object.assign(startRun(scenario, this.level, this.scripts), { recordSweeps: true });
  }
}
