import { spelling, unlessFaulty } from "../../../Content/Camera/Settings/Checks";
import { checkModeSettings } from "../../../Content/Camera/Settings/DeclaredSettings";
import { gameSignalsOf } from "../../../Content/Camera/Settings/Rules";
import type { Run } from "../../sim/Run";
import { namesUsed } from "./tuning/names";

/** How long a warning shows, in seconds, if it is about something that happened and is over. */
const PASSING = 10;

const ignore = () => {};
const firstShown = new WeakMap<Run, number[]>();

/** The camera gives each warning once and takes none back. These are the ones of a live run whose cause is still there. */
export function standingWarnings(run: Run): string[] {
  const { modes, settings, context } = run.rig;
  const times = firstShown.get(run) ?? [];
  firstShown.set(run, times);
  return run.warnings.filter((warning, i) => {
    if (warning.includes("ModeSettings."))
      return !unlessFaulty(() => checkModeSettings(settings.ModeSettings, modes.declared), ignore);
    const [, signal] = /goes by "(.*?)", which is no signal/.exec(warning) ?? [];
    if (signal)
      return spelling(signal, gameSignalsOf(settings)) && !context.signals.parameters.has(signal.toLowerCase());
    const [, unknown, name] = /(no )?camera (?:mode|layer) "(.*?)"/.exec(warning) ?? [];
    if (name === undefined) return run.time < (times[i] ??= run.time) + PASSING;
    if (!unknown) return spelling(name, [...modes.names, ...modes.layers.map((layer) => layer.name)]);
    return spelling(name, namesUsed(settings)) && !spelling(name, modes.knownNames);
  });
}
