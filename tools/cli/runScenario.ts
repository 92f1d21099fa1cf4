import { Level } from "../host/Level";
import { readJson } from "../io/read";
import { print, printable, warn } from "../io/terminal";
import { writeLines } from "../io/write";
import { loadScripts } from "../load/loadScripts";
import { Meter } from "../measure/Meter";
import { formatComparison } from "../measure/table";
import { warningsOf } from "../check/warnings";
import { checkFrames, checkModeNames } from "../sim/parseScenario";
import { parseSettings } from "../sim/parseSettings";
import { Run } from "../sim/Run";
import { checkDeclared, knownModes, withModes } from "../load/loadModes";
import { loadScenario, loadScenarioMesh } from "../load/loadScenario";
import { checkOutputs } from "./outputs";

export interface RunOptions {
  fps?: number;
  trace?: string;
  json?: boolean;
  lyra?: boolean;
  settings?: string;
  modes?: string[];
}

/** Does `jib run`, and returns its exit code. */
export async function runScenario(file: string, options: RunOptions): Promise<number> {
  const { scenario, inputs } = loadScenario(file);
  if (options.fps) checkFrames(Object.assign(scenario, { fps: options.fps, frameTimes: undefined }), file);
  checkOutputs([inputs, options.modes, options.settings].flat(), { "--trace": options.trace });
  const scripts = withModes(loadScripts(), options.modes);
  if (options.settings !== undefined) {
    // A file that names no version is of the first, whatever the scenario's is.
    scenario.settings = { version: 1, ...parseSettings(readJson(options.settings), options.settings) };
    checkModeNames({ ...scenario, timeline: [] }, options.settings, knownModes(scripts));
    checkDeclared(scenario.settings, scripts, options.settings);
  }
  checkModeNames(scenario, file, knownModes(scripts));
  checkDeclared(scenario.settings ?? {}, scripts, file, "settings");

  const level = await Level.create(scenario.level.boxes ?? [], await loadScenarioMesh(scenario, file));
  const run = new Run(scenario, level, scripts);
  run.withLyra = !!options.lyra;
  const meter = new Meter(level);
  if (options.trace) await writeLines(options.trace, traceLines(run, meter));
  else for (const sample of run.play()) meter.add(sample);

  const result = meter.result();
  const name = scenario.name || file;
  const warnings = [...warningsOf(result, run.time, level.mesh, "level.mesh.ignore"), ...run.warnings];
  warn(warnings);
  const { clips } = result.jib;
  const passed = result.frames > 0 && clips === 0;
  if (options.json) print(JSON.stringify({ name, passed, ...result, warnings }, null, 2));
  else {
    const failure = clips ? `the camera clips in ${clips} frames` : "no frame was measured";
    const verdict = passed ? "Passed: no frame clips." : `Failed: ${failure}.`;
    print(`${printable(name)}: ${scenario.duration} s\n\n${formatComparison(result)}\n\n${verdict}`);
  }
  return passed ? 0 : 1;
}

function* traceLines(run: Run, meter: Meter): Generator<string> {
  for (const sample of run.play()) {
    meter.add(sample);
    yield JSON.stringify(sample.trace);
  }
}
