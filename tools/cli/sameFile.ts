import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { locate } from "../io/files";

/** Whether writing `output` would replace `input`, under whatever name it was given. */
export function isSameFile(input: string, output: string): boolean {
  const real = (path: string) => (existsSync(path) ? realpathSync.native(path) : resolve(path));
  return real(locate(input)) === real(output);
}
