import type { AddressInfo } from "node:net";
import { basename, resolve } from "node:path";
import type { Scripts } from "../host/Scripts";
import { readJson, readLevelFile } from "../io/read";
import { InputError } from "../io/InputError";
import { COURSE } from "../level/course";
import type { Mesh } from "../level/Mesh";
import { knownModes } from "../load/knownModes";
import { withModes } from "../load/loadModes";
import { loadScenario, loadScenarioMesh } from "../load/loadScenario";
import { loadScripts } from "../load/loadScripts";
import { parseSettings } from "../sim/parseSettings";
import type { Scenario } from "../sim/Scenario";
import { guessLevel, type LevelOptions } from "../survey/guessLevel";
import { serve } from "./server";
import { makeSite } from "./site";
import { emptyScenario } from "./Start";

/** A browser keeps the tuning by port, so the same one is tried first each time. */
const USUAL_PORT = 5420;

export interface PlayOptions extends LevelOptions {
  port?: number;
  modes?: string[];
  at?: number;
  settings?: string;
}

/** A mesh is named by its absolute path, so that a recording replays from wherever the browser saves it. */
interface Opened {
  scenario: Scenario;
  mesh?: Mesh;
  summary?: string;
}

/** Starts the server, and says where it is. */
export async function launch(file: string | undefined, options: PlayOptions): Promise<string> {
  const { port, modes, at, settings, ...given } = options;
  const scripts = withModes(loadScripts(), modes);
  const { scenario, mesh, summary } = await open(file, given, scripts);
  if (at !== undefined && !scenario.duration) throw new InputError("--at", "it needs a scenario or a recording");
  if (at !== undefined && at > scenario.duration)
    throw new InputError("--at", `${file} lasts only ${scenario.duration.toFixed(2)} s`);
  const trial =
    settings === undefined
      ? undefined
      : { file: basename(settings), settings: parseSettings(readJson(settings), settings) };
  const site = makeSite({ scripts, modes: knownModes(scripts), scenario, at, trial }, mesh);
  const server = await (port === undefined ? serve(site, USUAL_PORT).catch(() => serve(site, 0)) : serve(site, port));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return [`The playground is at ${url}`, summary, "Press Ctrl+C to stop."].filter(Boolean).join("\n");
}

async function open(file: string | undefined, given: LevelOptions, scripts: Scripts): Promise<Opened> {
  if (file !== undefined && !/\.json$/i.test(file)) return openLevel(file, given);
  const [stray] = Object.keys(given);
  if (stray) throw new InputError(`--${stray}`, `it needs a level file${file ? "; a scenario gives its own" : ""}`);
  if (file !== undefined) return openReplay(file, scripts);
  return { scenario: emptyScenario("the course", { boxes: COURSE.boxes }, COURSE.spawn) };
}

async function openLevel(file: string, given: LevelOptions): Promise<Opened> {
  const { mesh, scale, up, spawn } = await guessLevel(file, readLevelFile, given);
  const level = { mesh: { path: resolve(file), scale, up, ignore: given.ignore, sides: given.sides } };
  const units = mesh.exported ? "" : ` --scale ${scale} --up ${up}`;
  const summary = `${file}:${units} --spawn ${spawn.map(Math.round)}`;
  return { scenario: emptyScenario(basename(file), level, spawn, mesh), mesh, summary };
}

async function openReplay(file: string, scripts: Scripts): Promise<Opened> {
  const { scenario, inputs } = loadScenario(file, { scripts });
  const mesh = await loadScenarioMesh(scenario, file);
  if (scenario.level.mesh) scenario.level.mesh.path = resolve(inputs.at(-1)!);
  scenario.name ||= basename(file);
  return { scenario, mesh, summary: `Replaying ${scenario.name}: ${scenario.duration.toFixed(1)} s` };
}
