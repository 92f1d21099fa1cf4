/** The text of a file in any encoding that editors and Windows shells save, without its byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return new TextDecoder().decode(bytes);
    // Without `stream`, some versions of Node read this as Latin-1, which lacks € and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Which UTF-16 a file is in, if either. With no mark, the zero half of each ASCII character tells. */
export function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, 1024);
  const zeros = (parity: number) => start.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  const lead = zeros(1) - zeros(0);
  if (Math.abs(lead) <= start.length / 8) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}
