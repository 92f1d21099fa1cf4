import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { Scripts } from "../host/Scripts";
import { PACKAGE_ROOT } from "../io/packageRoot";

/** The compiled Content folder. */
export function loadScripts(): Scripts {
  const folder = join(PACKAGE_ROOT, "dist", "Content");
  const read = (file: string): string => readFileSync(join(folder, file), "utf8");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".js"));
  return {
    modules: Object.fromEntries(files.map((file) => [file.replaceAll(sep, "/").slice(0, -".js".length), read(file)])),
    blueprints: JSON.parse(read("blueprints.json")),
  };
}
