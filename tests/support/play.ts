import { Level } from "../../tools/host/Level";
import { loadScripts } from "../../tools/load/loadScripts";
import { Run } from "../../tools/sim/Run";
import type { Box } from "../../tools/level/Box";

export const FLOOR: Box = { center: [0, 0, -50], size: [40000, 40000, 100] };

export const scripts = loadScripts();

/** Starts a scenario. The level is a wide floor unless it gives its own. */
export async function start(scenario) {
  const full = { version: 2, level: { boxes: [FLOOR] }, duration: 1, ...scenario };
  return new Run(full, new Level(full.level.boxes ?? []), scripts);
}

export async function play(scenario) {
  return [...(await start(scenario)).play()];
}
