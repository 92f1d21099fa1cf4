import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "./InputError";
import { parseJson } from "./json";
import { checkFileSize, LIMITS } from "./limits";
import { decodeText } from "./text";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "another program has it open",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  ENAMETOOLONG: "the name is too long",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** Not opened by name, since they may be a socket, or redirected to a file that must not be replaced. */
const STANDARD_STREAMS = new Map<string, "stdout" | "stderr">([
  ["/dev/stdout", "stdout"],
  ["/dev/stderr", "stderr"],
]);

/** Runs file operations, and turns the system's refusal into a message about `path`. */
export function onFile<T>(path: string, verb: string, operations: () => T): T {
  try {
    return operations();
  } catch (error) {
    throw explain(error, path, verb);
  }
}

function explain(error: unknown, path: string, verb: string): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new InputError(path, `cannot be ${verb}: ${CAUSES[code] ?? message}`) : error;
}

export function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}

/** Where a path that is written in `file` leads. */
export function beside(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), slashed(path));
}

/** What `path` means on Windows, where letter case is free and backslashes divide folders. Unchanged if not found. */
export function locate(path: string): string {
  if (fs.existsSync(path)) return path;
  const [parent, name] = [dirname(slashed(path)), basename(slashed(path))];
  if (parent === slashed(path)) return path;
  const folder = locate(parent);
  if (fs.existsSync(join(folder, name))) return join(folder, name);
  if (!fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return path;
  const fold = (text: string) => text.normalize().toLowerCase();
  const matches = fs.readdirSync(folder).filter((entry) => fold(entry) === fold(name));
  if (matches.length > 1) throw new InputError(path, `could mean ${matches.join(" or ")}; give the exact letter case`);
  return matches.length ? join(folder, matches[0]) : path;
}

export function readBytes(path: string, limit: number): Uint8Array {
  return onFile(path, "read", () => {
    const found = locate(path);
    const stats = fs.statSync(found);
    if (stats.isDirectory()) throw new InputError(path, CAUSES.EISDIR);
    // A pipe or a device may never end.
    if (!stats.isFile()) throw new InputError(path, "it is not a regular file");
    checkFileSize(path, stats.size, limit);
    return fs.readFileSync(found);
  });
}

/** A level file, or a buffer that it names. */
export function readLevelFile(path: string): Uint8Array {
  return readBytes(path, LIMITS.levelBytes);
}

export function readJson(path: string): unknown {
  return parseJson(decodeText(readBytes(path, LIMITS.jsonBytes)), path);
}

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
