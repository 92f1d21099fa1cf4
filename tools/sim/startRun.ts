import type { Level } from "../host/Level";
import type { Scripts } from "../host/Scripts";
import { Replay } from "./replay/Replay";
import { Run } from "./Run";
import type { Scenario } from "./Scenario";

/** Starts any scenario: a recording is replayed, and another is played by the host's own character. */
export function startRun(
  scenario: Scenario,
  level: Level,
  scripts: Scripts,
  options?: { records: boolean },
): Run | Replay {
  const { recording } = scenario;
  return recording ? Replay.of(scenario, recording, level, scripts) : new Run(scenario, level, scripts, options);
}
