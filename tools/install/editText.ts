import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { InputError } from "../io/InputError";
import { readBytes } from "../io/files";
import { LIMITS } from "../io/limits";
import { decodeText, utf16Order } from "../io/text";
import type { Change } from "./Change";

/** The text of a project file; empty if there is none. */
export function readText(path: string): string {
  return decodeText(readIfPresent(path));
}

/** The change that `edit` makes to a file, if any. Its encoding, its byte order mark and all other bytes stay. */
export function editText(path: string, note: string, edit: (text: string) => string): Change[] {
  const before = Buffer.from(readIfPresent(path));
  const wide = utf16Order(before);
  if (wide && before.length % 2) throw new InputError(path, "it is UTF-16, but ends in half a character");
  // Latin-1 carries the bytes of any other code page through unchanged.
  const encoding = wide ? "utf16le" : isUtf8(before) ? "utf8" : "latin1";
  const swap = (bytes: Buffer) => (wide === "utf-16be" ? Buffer.from(bytes).swap16() : bytes);
  const [, mark = "", text] = /^(\uFEFF|ï»¿)?(.*)$/s.exec(swap(before).toString(encoding))!;
  const data = swap(Buffer.from(mark + edit(text), encoding));
  return data.equals(before) ? [] : [{ path, data, note }];
}

export function lineEnding(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
}

function readIfPresent(path: string): Uint8Array {
  return existsSync(path) ? readBytes(path, LIMITS.jsonBytes) : new Uint8Array();
}
