import type { AddressInfo } from "node:net";
import { basename, resolve } from "node:path";
import { modeNames, withModes } from "../load/loadModes";
import { readLevelFile } from "../io/files";
import { InputError } from "../io/InputError";
import { loadScripts } from "../load/loadScripts";
import { guessLevel, type LevelOptions } from "../survey/guessLevel";
import { serve } from "./server";
import { makeSite } from "./site";

/** A browser keeps the tuning by port, so the same one is tried first each time. */
const USUAL_PORT = 5420;

export interface PlayOptions extends LevelOptions {
  port?: number;
  modes?: string;
}

/** Starts the server, and says where it is. */
export async function launch(file: string | undefined, { port, modes, ...given }: PlayOptions): Promise<string> {
  const [stray] = Object.keys(given);
  if (file === undefined && stray) throw new InputError(`--${stray}`, "it needs a level file");
  const scripts = withModes(loadScripts(), modes);
  const level = file === undefined ? undefined : await readLevel(file, given);
  const site = makeSite({ scripts, customModes: modeNames(scripts), place: level?.place }, level?.mesh);
  const server = await (port === undefined ? serve(site, USUAL_PORT).catch(() => serve(site, 0)) : serve(site, port));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return [`The playground is at ${url}`, ...(level ? [level.summary] : []), "Press Ctrl+C to stop."].join("\n");
}

async function readLevel(file: string, given: PlayOptions) {
  const { mesh, scale, up, spawn } = await guessLevel(file, readLevelFile, given);
  // An absolute path, so that a recording replays from wherever the browser saves it.
  const level = { mesh: { path: resolve(file), scale, up, ignore: given.ignore } };
  const summary = `${file}: --scale ${scale} --up ${up} --spawn ${spawn.map(Math.round)}`;
  return { mesh, summary, place: { name: basename(file), level, spawn } };
}
