import * as fs from "node:fs";
import { isExported, LEVEL_FILE } from "../../Content/Camera/Level/LevelFile";
import { InputError } from "./InputError";
import { parseJson, parseLongJson } from "./json";
import { checkFileSize, LIMITS } from "./limits";
import { locate } from "./paths";
import { CAUSES, onFile } from "./refusal";
import { decodeText } from "./text";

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
  return readBytes(path, isExported(path) ? LEVEL_FILE.mostBytes : LIMITS.levelBytes);
}

export function readJson(path: string): unknown {
  return parseJson(decodeText(readBytes(path, LIMITS.jsonBytes)), path);
}

/** For a file that a game may have written. */
export function readLongJson(path: string): unknown {
  return parseLongJson(decodeText(readBytes(path, LIMITS.jsonBytes)), path);
}
