import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../io/InputError";
import { readBytes } from "../io/read";
import { LIMITS } from "../io/limits";
import { decodeText } from "../io/text";
import type { Change } from "./Change";
import { isNewer, MANIFEST, readManifest } from "./manifest";

/** The changes that make `folder` hold the `files` of a `version`, and the paths where that would lose the user's work. */
export function syncFolder(
  folder: string,
  files: Map<string, Uint8Array>,
  version: string,
): { changes: Change[]; conflicts: string[] } {
  const manifestPath = join(folder, MANIFEST);
  const earlier = readManifest(folder);
  if (earlier && isNewer(earlier.version, version)) {
    const cause = `the project has Jib ${earlier.version}, and ${version} would downgrade it; install with a newer Jib`;
    throw new InputError(manifestPath, cause);
  }
  const installed = new Map(Object.entries(earlier?.files ?? {}));
  const wanted = new Map([...files].map(([name, data]) => [name, hash(data)]));
  const changes: Change[] = [];
  const conflicts: string[] = [];
  const dropped = [...installed.keys()].filter((name) => !wanted.has(name));
  // Deletions go first, and a file that only changed letter case is written anew: on Windows both names are one file.
  const renamed = new Map(dropped.map((name) => [name.toLowerCase(), installed.get(name)]));
  for (const name of [...dropped, ...wanted.keys()]) {
    const path = join(folder, name);
    const present = hashOfFile(path);
    const oldName = wanted.has(name) ? renamed.get(name.toLowerCase()) : undefined;
    if (present === wanted.get(name) && !oldName) continue;
    if (present && ![installed.get(name), wanted.get(name), oldName].includes(present)) conflicts.push(path);
    else changes.push({ path, data: files.get(name) });
  }
  // Last, so that after an interruption every file still matches either the old record or the new version.
  const data = Buffer.from(JSON.stringify({ version, files: Object.fromEntries(wanted) }, null, 2) + "\n");
  if (hashOfFile(manifestPath) !== hash(data)) changes.push({ path: manifestPath, data });
  return { changes, conflicts };
}

function hashOfFile(path: string): string | undefined {
  return existsSync(path) ? hash(readBytes(path, LIMITS.jsonBytes)) : undefined;
}

/** Of the text alone: version control changes line endings and encodings, and that is no edit. */
function hash(bytes: Uint8Array): string {
  return createHash("sha256").update(decodeText(bytes).replaceAll("\r\n", "\n")).digest("hex");
}
