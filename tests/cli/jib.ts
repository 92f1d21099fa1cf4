import { spawnSync } from "node:child_process";
import { join } from "node:path";

export const MAIN = join(__dirname, "../../dist/tools/cli/main.js");

/** Runs the built command in `folder`. */
export function jib(folder: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], { cwd: folder, encoding: "utf8" });
  return { status, stdout, stderr };
}
