import { Level } from "../host/Level";
import { InputError } from "../io/InputError";
import { readJson } from "../io/read";
import { print, printable, warn } from "../io/terminal";
import { writeFile, writeLines } from "../io/write";
import { loadScripts } from "../load/loadScripts";
import { describeFailure } from "../measure/faults";
import { Meter } from "../measure/Meter";
import { formatComparison } from "../measure/table";
import { warningsOf } from "../check/warnings";
import { checkFrames } from "../sim/parseScenario";
import { parseSettings } from "../sim/parseSettings";
import type { Play } from "../sim/Play";
import { Run } from "../sim/Run";
import { startRun } from "../sim/startRun";
import { withModes } from "../load/loadModes";
import { loadScenario, loadScenarioMesh } from "../load/loadScenario";
import { checkOutputs } from "./outputs";

export interface RunOptions {
  fps?: number;
  trace?: string;
  record?: string;
  json?: boolean;
  lyra?: boolean;
  settings?: string;
  modes?: string[];
}

/** Does `jib run`, and returns its exit code. */
export async function runScenario(file: string, options: RunOptions): Promise<number> {
  const scripts = withModes(loadScripts(), options.modes);
  const { settings } = options;
  const replacement =
    settings === undefined ? undefined : { file: settings, settings: parseSettings(readJson(settings), settings) };
  const { scenario, inputs } = loadScenario(file, { scripts, replacement });
  if (scenario.recording && options.fps) throw new InputError(file, "a recording has its own frames", "--fps");
  if (scenario.recording && options.record !== undefined)
    throw new InputError(file, "it is a recording already", "--record");
  if (options.fps) checkFrames(Object.assign(scenario, { fps: options.fps, frameTimes: undefined }), file);
  checkOutputs([inputs, options.modes, settings].flat(), { "--trace": options.trace, "--record": options.record });

  const level = Level.of(scenario.level, await loadScenarioMesh(scenario, file));
  const run = startRun(scenario, level, scripts, { records: !!options.record });
  run.withLyra = !!options.lyra;
  const meter = new Meter(level);
  if (options.trace) await writeLines(options.trace, traceLines(run, meter));
  else for (const sample of run.play()) meter.add(sample);
  if (options.record && run instanceof Run) writeFile(options.record, run.save());

  const result = meter.result();
  const name = scenario.name || file;
  const warnings = [...warningsOf(result, run.time, level.mesh, "level.mesh.ignore"), ...run.warnings];
  warn(warnings);
  const { clips } = result.jib;
  const faults = result.failures.map(describeFailure);
  if (clips) faults.push(`the camera clips in ${clips} frames`);
  if (!result.frames) faults.push("no frame was measured");
  const passed = !faults.length;
  if (options.json) print(JSON.stringify({ name, passed, ...result, warnings }, null, 2));
  else {
    const verdict = passed ? "Passed: no frame clips." : `Failed: ${printable(faults.join("; "))}.`;
    const seconds = Number(scenario.duration.toFixed(2));
    print(`${printable(name)}: ${seconds} s\n\n${formatComparison(result)}\n\n${verdict}`);
  }
  return passed ? 0 : 1;
}

function* traceLines(run: Play, meter: Meter): Generator<string> {
  for (const sample of run.play()) {
    meter.add(sample);
    yield JSON.stringify(sample.trace);
  }
}
