import * as fs from "node:fs";
import { dirname, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "./InputError";
import { CAUSES, explain, onFile } from "./refusal";

/** Not opened by name, since they may be a socket, or redirected to a file that must not be replaced. */
const STANDARD_STREAMS = new Map<string, "stdout" | "stderr">([
  ["/dev/stdout", "stdout"],
  ["/dev/stderr", "stderr"],
]);

/** Writes the whole file or leaves it as it was. A device or a pipe is written to, not replaced. */
export function writeFile(path: string, data: string | Uint8Array): void {
  checkWritable(path);
  onFile(path, "written", () => {
    const standard = STANDARD_STREAMS.get(path);
    if (standard) return void process[standard].write(data);
    if (isStream(path)) return fs.appendFileSync(path, data);
    fs.mkdirSync(dirname(path), { recursive: true });
    // The library overlooks a short write, as on a full disk, so it gets an empty one and we fill its temporary file.
    writeFileAtomic.sync(path, "", { tmpfileCreated: (temporary) => fs.writeFileSync(temporary, data) });
  });
}

/** Like `writeFile`, for more lines than memory should hold. */
export async function writeLines(path: string, lines: Iterable<string>): Promise<void> {
  checkWritable(path);
  function* ended() {
    for (const line of lines) yield Buffer.from(line + "\n");
  }
  if (STANDARD_STREAMS.has(path) || isStream(path)) return writeFile(path, Buffer.concat([...ended()]));
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    await writeFileAtomic(path, "", {
      tmpfileCreated: (temporary) => pipeline(ended, fs.createWriteStream(temporary)),
    });
  } catch (error) {
    throw explain(error, path, "written");
  }
}

/** Throws what `writeFile` would, without touching anything, so that a long command can refuse before it starts. */
export function checkWritable(path: string): void {
  if (STANDARD_STREAMS.has(path)) return;
  if (path === "") throw new InputError('""', "an output file needs a name");
  onFile(path, "written", () => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(path)) throw new InputError(path, CAUSES.EISDIR);
    if (stats) fs.accessSync(path, fs.constants.W_OK);
    if (isStream(path)) return;
    const folder = nearestExisting(dirname(stats ? fs.realpathSync(path) : resolve(path)));
    if (!fs.statSync(folder).isDirectory()) throw new InputError(path, `cannot be written: ${CAUSES.ENOTDIR}`);
    fs.accessSync(folder, fs.constants.W_OK);
  });
}

function isStream(path: string): boolean {
  return fs.statSync(path, { throwIfNoEntry: false })?.isFile() === false;
}

function nearestExisting(path: string): string {
  return fs.existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}
