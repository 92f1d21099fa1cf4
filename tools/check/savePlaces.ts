import { existsSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { onFile } from "../io/refusal";
import { writeFile } from "../io/write";
import type { Scenario } from "../sim/Scenario";
import type { ListedLevel } from "./levelList";
import { MOST_PLACES, type Place } from "./places";

/** What the files of each level's worst places are named after. Levels that would share a name are numbered. */
export function stemsOf(levels: ListedLevel[]): string[] {
  const stems = levels.map(({ name, path }) =>
    path === undefined ? "course" : parse(name).name.replace(/[<>:"\\|?*]/g, "_"),
  );
  const isShared = (stem: string) => stems.filter((other) => other.toLowerCase() === stem.toLowerCase()).length > 1;
  return stems.map((stem, i) => (isShared(stem) ? `${stem}-${i + 1}` : stem));
}

/** `stem` tells the run from others that share the folder. Numbers count from 1. */
export function placePath(folder: string, stem: string, number: number): string {
  return join(folder, `${stem}-place-${number}.json`);
}

/** Replaces the places that the same run last saved, and returns the paths. */
export function savePlaces(places: Place[], folder: string, stem: string): string[] {
  const paths = Array.from({ length: MOST_PLACES }, (_, i) => placePath(folder, stem, i + 1));
  places.forEach((place, i) => writeFile(paths[i], formatScenario(place.scenario)));
  for (const stale of paths.slice(places.length).filter(existsSync)) onFile(stale, "removed", () => rmSync(stale));
  return paths.slice(0, places.length);
}

/** A line for each field and each event. */
function formatScenario({ timeline = [], ...fields }: Scenario): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const head = given.map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`).join("");
  const events = timeline.map((event) => `    ${JSON.stringify(event)}`).join(",\n");
  return `{\n${head}  "timeline": [\n${events}\n  ]\n}\n`;
}
