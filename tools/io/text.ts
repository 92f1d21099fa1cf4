import { chardet } from "jschardet";

/** What editors and Windows shells save. Given every code page to choose from, a short file gets the wrong one. */
const DETECTION = {
  includeEncodings: ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"],
  noMatchEncoding: "utf-8",
};

/** A file's encoding, as `TextDecoder` names it. */
export function encodingOf(bytes: Uint8Array): string {
  const labels: Record<string, string> = {
    "UTF-16": bytes[0] === 0xfe ? "utf-16be" : "utf-16le",
    "utf-16-le": "utf-16le",
    "utf-16-be": "utf-16be",
    "Windows-1252": "windows-1252",
  };
  // The library reads only the first 200 kB, and in a level the first accent may come much later.
  let accent = 0;
  while (accent < bytes.length && bytes[accent] < 0x80) accent++;
  const sample = bytes.subarray(Math.max(accent - 1024, 0) & ~1);
  return labels[chardet.detect(sample, DETECTION).encoding ?? ""] ?? "utf-8";
}

/** The text of a file, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1, which lacks € and curly quotes.
  return decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
}
