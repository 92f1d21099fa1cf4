import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function versionOf(source: string): string {
  return JSON.parse(readFileSync(join(source, "package.json"), "utf8")).version;
}

/** The files of Plugins/Jib, by their paths within it. */
export function pluginFiles(source: string): Map<string, Uint8Array> {
  return new Map(collect(join(source, "Plugins/Jib"), "", ["Binaries", "Intermediate"]));
}

/** The camera's TypeScript, by its paths within Content. */
export function scriptFiles(source: string): Map<string, Uint8Array> {
  return new Map(["Camera/", "Debug/"].flatMap((folder) => collect(join(source, "Content"), folder, ["Camera/Tests"])));
}

function collect(base: string, folder: string, leftOut: string[]): [string, Uint8Array][] {
  const entries = readdirSync(join(base, folder), { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = folder + entry.name;
    if (leftOut.includes(path) || entry.name.startsWith(".")) return [];
    return entry.isDirectory() ? collect(base, path + "/", leftOut) : [[path, readFileSync(join(base, path))]];
  });
}
