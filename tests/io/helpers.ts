import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const made = [];
afterAll(() => made.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** A temporary folder holding `files`, by relative path. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "jib-")));
  made.push(folder);
  put(folder, files);
  return folder;
}

export function put(folder, files: Record<string, string | Uint8Array>) {
  for (const [name, data] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), data);
  }
}

/** The ways a text file gets saved. */
export const ENCODINGS: [string, (text: string) => Buffer][] = [
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from("\uFEFF" + text)],
  ["UTF-16 LE", (text) => Buffer.from("\uFEFF" + text, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from("\uFEFF" + text, "utf16le").swap16()],
];

/** Also a code page, for files whose accents are only in comments and in fields that Jib does not read. */
export const ANY_ENCODING: typeof ENCODINGS = [...ENCODINGS, ["Windows-1252", (text) => Buffer.from(text, "latin1")]];
