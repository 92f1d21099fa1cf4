import { Level } from "../../tools/host/Level";
import { openScenario } from "../../tools/load/openScenario";
import { parseScenario } from "../../tools/sim/parseScenario";
import { Replay } from "../../tools/sim/replay/Replay";
import { Run } from "../../tools/sim/Run";
import { startRun } from "../../tools/sim/startRun";
import { FLOOR, scripts } from "../support/play";

export const distance = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));

export const lastSaved = (engine) => [...engine.savedFiles.values()].at(-1);

/** Plays a scenario under the host, and saves with the game's own recorder. */
export function record(given, withScripts = scripts) {
  const scenario = parseScenario({ version: 2, level: { boxes: [FLOOR] }, duration: 1, ...given }, "game.json");
  const run = new Run(scenario, Level.of(scenario.level), withScripts, { records: true });
  const played = [...run.play()];
  return { run, played, text: run.save() };
}

export const open = (json, opening = {}) => openScenario(json, "bug.json", () => ({}), { scripts, ...opening });

/** Replays a recording from its text alone. */
export function replay(text, { settings = undefined, withScripts = scripts } = {}) {
  const replacement = settings && { file: "other.json", settings: { version: 2, ...settings } };
  const scenario = open(JSON.parse(text), { scripts: withScripts, replacement });
  const run = startRun(scenario, Level.of(scenario.level), withScripts) as Replay;
  return { scenario, run, replayed: [...run.play()] };
}

/** The cm between each replayed frame's camera and the one that was played. A recording ends where the game did. */
export function gaps(played, replayed) {
  const tail = played.slice(-replayed.length);
  return replayed.map(({ trace }, i) => distance(trace.camera, tail[i].trace.camera));
}
