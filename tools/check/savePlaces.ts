import { existsSync, rmSync } from "node:fs";
import { join, parse } from "node:path";
import { onFile, writeFile } from "../io/files";
import type { Scenario } from "../sim/Scenario";
import { MOST_PLACES, type Place } from "./places";

/** Named after the level, so that several can share a folder. Numbers count from 1. */
export function placePath(folder: string, level: string | undefined, number: number): string {
  return join(folder, `${parse(level ?? "course").name}-place-${number}.json`);
}

/** Replaces the places that the level's last check saved, and returns the paths. */
export function savePlaces(places: Place[], folder: string, level: string | undefined): string[] {
  const paths = Array.from({ length: MOST_PLACES }, (_, i) => placePath(folder, level, i + 1));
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
