import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import type { SettingsPatch } from "../../Content/Camera/Settings/Table";
import { onFile } from "../io/refusal";
import { writeFile } from "../io/write";
import type { Scenario } from "../sim/Scenario";
import type { ListedLevel } from "./levelList";
import { AFTERMATH, MOST_PLACES } from "./places";
import type { Keeper, Mark } from "./Played";
import { legAt, type Leg } from "./tour/Tour";

/** Where a run saves its places. `stem` tells it from others that share the folder. */
export interface Shelf {
  folder: string;
  stem: string;
}

export const PLACES_FOLDER = "jib-places";

/** Characters. File systems allow 255 bytes, and a letter may take four. */
const LONGEST_STEM = 40;

/** What the files of each level's worst places are named after. Levels that would share a name are numbered. */
export function stemsOf(levels: ListedLevel[]): string[] {
  const stems = levels.map(({ name, path }) => (path === undefined ? "course" : stemOf(name)));
  const isShared = (stem: string) => stems.filter((other) => other.toLowerCase() === stem.toLowerCase()).length > 1;
  return stems.map((stem, i) => (isShared(stem) ? `${stem}-${i + 1}` : stem));
}

/** Without its folder and its extension, and with nothing that a file system or a shell would misread. */
export function stemOf(name: string): string {
  const bare = name
    .replace(/^.*[\\/](.+)\.(obj|gltf|glb|jiblevel|json)$/is, "$1")
    .replace(/\.(obj|gltf|glb|jiblevel|json)$/i, "");
  return [...bare.replace(/[^\p{L}\p{M}\p{N} ._-]|^[ .-]/gu, "_")].slice(0, LONGEST_STEM).join("");
}

/** Numbers count from 1. */
export function placePath({ folder, stem }: Shelf, number: number): string {
  return join(folder, `${stem}-place-${number}.json`);
}

/** A mark of a tour, as a scenario that replays it exactly. The playground finds it by the time in the name. */
export function excerptOf(legs: Leg[], { title, time, seconds }: Mark): { replayTime: number; scenario: Scenario } {
  const { start, scenario } = legAt(legs, time);
  const replayTime = time - start;
  const duration = Number((replayTime + seconds + AFTERMATH).toFixed(2));
  const timeline = scenario.timeline.filter((event) => event.at < duration);
  return { replayTime, scenario: { name: `${title} at ${replayTime.toFixed(2)} s`, ...scenario, duration, timeline } };
}

/** Saves a tour's places under names that are known beforehand, in place of those that the same run last saved. */
export function replaceLatest(legs: Leg[], places: Mark[], shelf: Shelf): void {
  const paths = Array.from({ length: MOST_PLACES }, (_, i) => placePath(shelf, i + 1));
  places.forEach((place, i) => writeFile(paths[i], formatScenario(excerptOf(legs, place).scenario)));
  for (const stale of paths.slice(places.length).filter(existsSync)) onFile(stale, "removed", () => rmSync(stale));
}

/** Saves each mark as a scenario. Each kind of label is numbered from 1. */
export function tourKeeper(legs: Leg[], shelf: Shelf): Keeper {
  return (marks) => {
    const excerpts = marks.map((mark) => excerptOf(legs, mark));
    const texts = excerpts.map(({ scenario }) => formatScenario(oneFolderDown(scenario)));
    const own = folderFor(texts, shelf);
    return marks.map(({ label }, i) => {
      const number = marks.slice(0, i + 1).filter((other) => other.label === label).length;
      const scenario = join(own, `${label}-${number}.json`);
      writeFile(scenario, texts[i]);
      return { scenario, replayTime: excerpts[i].replayTime };
    });
  };
}

/** A recording is large, so marks point into it. Only the `settings` that replaced its own are saved. */
export function recordingKeeper(recording: string, settings: SettingsPatch | undefined, shelf: Shelf): Keeper {
  const text = settings && `${JSON.stringify(settings, null, 2)}\n`;
  const path = text && join(folderFor([text], shelf), "settings.json");
  return (marks) => {
    if (path && marks.length) writeFile(path, text);
    return marks.map(({ time }) => ({ scenario: recording, replayTime: time, isWhole: true, settings: path }));
  };
}

/** It is named after what it holds, so no later check can put others in their place. */
function folderFor(texts: string[], { folder, stem }: Shelf): string {
  return join(folder, `${stem}-${createHash("sha256").update(texts.join()).digest("hex").slice(0, 8)}`);
}

function oneFolderDown(scenario: Scenario): Scenario {
  const { mesh } = scenario.level;
  if (!mesh || isAbsolute(mesh.path)) return scenario;
  return { ...scenario, level: { ...scenario.level, mesh: { ...mesh, path: posix.join("..", mesh.path) } } };
}

/** A line for each field and each event. */
function formatScenario({ timeline = [], ...fields }: Scenario): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const head = given.map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`).join("");
  const events = timeline.map((event) => `    ${JSON.stringify(event)}`).join(",\n");
  return `{\n${head}  "timeline": [\n${events}\n  ]\n}\n`;
}
