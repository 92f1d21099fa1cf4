import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { locate } from "../io/files";

/** Whether writing `output` would replace `input`, under whatever name or letter case it was given. */
export function isSameFile(input: string, output: string): boolean {
  const identity = (path: string) => {
    if (!existsSync(path)) return resolve(path);
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  };
  return identity(locate(input)) === identity(output);
}
