import { chardet } from "jschardet";

/** What editors and Windows shells save. Given every code page to choose from, a short file gets the wrong one. */
const DETECTION = {
  includeEncodings: ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"],
  noMatchEncoding: "utf-8",
};

/** A file's encoding, as `TextDecoder` names it. */
export function encodingOf(bytes: Uint8Array): string {
  // The library reads only 200 kB, and in a level the first accent may come much later.
  let accent = 0;
  while (accent < bytes.length && bytes[accent] < 0x80) accent++;
  const { encoding } = chardet.detect(bytes.subarray(Math.max(accent - 1024, 0) & ~1), DETECTION);
  if (encoding === "Windows-1252") return "windows-1252";
  // It gives no byte order for a mark, and the wrong one for JSON. The high byte of a mark, or of ASCII, shows it.
  const high = bytes.subarray(0, 2).findIndex((byte) => byte === 0xfe || byte === 0);
  return ["utf-16be", "utf-16le"][high] ?? "utf-8";
}

/** The text of a file, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // Without `stream`, some versions of Node read Windows-1252 as Latin-1, which lacks € and curly quotes.
  return decoder.decode(bytes, { stream: decoder.encoding === "windows-1252" });
}
