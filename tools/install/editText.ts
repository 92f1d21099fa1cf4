import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { existsSync } from "node:fs";
import { InputError } from "../io/InputError";
import { readBytes } from "../io/read";
import { LIMITS } from "../io/limits";
import { decodeText } from "../io/text";
import type { Change } from "./Change";

/** The text of a project file; empty if there is none. */
export function readText(path: string): string {
  return decodeText(readIfPresent(path));
}

/**
 * The change that `edit` makes to a file, if any. Its encoding, its byte order mark and all other bytes stay.
 * What is not ASCII must pass through `encode` on its way in.
 */
export function editText(
  path: string,
  note: string,
  edit: (text: string, encode: (added: string) => string) => string,
): Change[] {
  const before = Buffer.from(readIfPresent(path));
  const saved = getBOMEncoding(before);
  const wide = saved?.startsWith("utf-16");
  if (wide && before.length % 2) throw new InputError(path, "it is UTF-16, but ends in half a character");
  // Latin-1 carries the bytes of UTF-8, or of any code page, through unchanged.
  const encoding = wide ? "utf16le" : "latin1";
  // Unreal reads every file that is not UTF-16 as UTF-8.
  const encode = (added: string) => (wide ? added : Buffer.from(added).toString("latin1"));
  const swap = (bytes: Buffer) => (saved === "utf-16be" ? Buffer.from(bytes).swap16() : bytes);
  const [, mark = "", text] = /^(\uFEFF|ï»¿)?(.*)$/s.exec(swap(before).toString(encoding))!;
  const data = swap(Buffer.from(mark + edit(text, encode), encoding));
  return data.equals(before) ? [] : [{ path, data, note }];
}

export function lineEnding(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";
}

/** Where the blanks that precede `at` begin. `trimEnd` would take a byte of a longer character for a no-break space. */
export function beforeBlanks(text: string, at = text.length): number {
  while (at > 0 && " \t\r\n".includes(text[at - 1])) at--;
  return at;
}

function readIfPresent(path: string): Uint8Array {
  return existsSync(path) ? readBytes(path, LIMITS.jsonBytes) : new Uint8Array();
}
