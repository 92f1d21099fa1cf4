import { createHash } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { onFile } from "../io/refusal";
import { writeFile } from "../io/write";
import type { Scenario } from "../sim/Scenario";
import type { ListedLevel } from "./levelList";
import { MOST_PLACES } from "./places";

/** Characters. File systems allow 255 bytes, and a letter may take four. */
const LONGEST_STEM = 40;

/** What the files of each level's worst places are named after. Levels that would share a name are numbered. */
export function stemsOf(levels: ListedLevel[]): string[] {
  const stems = levels.map(({ name, path }) => (path === undefined ? "course" : stemOf(name)));
  const isShared = (stem: string) => stems.filter((other) => other.toLowerCase() === stem.toLowerCase()).length > 1;
  return stems.map((stem, i) => (isShared(stem) ? `${stem}-${i + 1}` : stem));
}

/** Without its folder and a level's extension, and with nothing that a file system or a shell would misread. */
function stemOf(name: string): string {
  const bare = name.replace(/^.*[\\/](.+)\.(obj|gltf|glb)$/is, "$1").replace(/\.(obj|gltf|glb)$/i, "");
  return [...bare.replace(/[^\p{L}\p{M}\p{N} ._-]|^[ .-]/gu, "_")].slice(0, LONGEST_STEM).join("");
}

/** `stem` tells the run from others that share the folder. Numbers count from 1. */
export function placePath(folder: string, stem: string, number: number): string {
  return join(folder, `${stem}-place-${number}.json`);
}

/** Saves a run's places under names that are known beforehand, in place of those that the same run last saved. */
export function replaceLatest(places: Scenario[], folder: string, stem: string): void {
  const paths = Array.from({ length: MOST_PLACES }, (_, i) => placePath(folder, stem, i + 1));
  places.forEach((place, i) => writeFile(paths[i], formatScenario(place)));
  for (const stale of paths.slice(places.length).filter(existsSync)) onFile(stale, "removed", () => rmSync(stale));
}

/**
 * Saves scenarios for a report to name, and returns the paths. Each kind of label is numbered from 1. Their folder is
 * named after what they hold, so no later check can put others in their place.
 */
export function keepScenarios(scenarios: [label: string, Scenario][], folder: string, stem: string): string[] {
  const texts = scenarios.map(([, scenario]) => formatScenario(oneFolderDown(scenario)));
  const own = join(folder, `${stem}-${createHash("sha256").update(texts.join()).digest("hex").slice(0, 8)}`);
  return scenarios.map(([label], i) => {
    const number = scenarios.slice(0, i + 1).filter(([other]) => other === label).length;
    const path = join(own, `${label}-${number}.json`);
    writeFile(path, texts[i]);
    return path;
  });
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
