import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { locate } from "../io/paths";
import { checkWritable } from "../io/write";
import { InputError } from "../io/InputError";

/** A run can be long, so an output that cannot be written, or that would replace a file in use, is refused first. */
export function checkOutputs(inputs: (string | undefined)[], byFlag: Record<string, string | undefined>): void {
  const taken = inputs.filter((path) => path !== undefined);
  for (const [flag, path] of Object.entries(byFlag)) {
    if (path === undefined) continue;
    checkWritable(path);
    if (taken.some((other) => identity(locate(other)) === identity(path)))
      throw new InputError(path, "this command already uses that file; name another", flag);
    taken.push(path);
  }
}

/** The same for a file under any of its names. */
function identity(path: string): string {
  if (!existsSync(path)) return resolve(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}
