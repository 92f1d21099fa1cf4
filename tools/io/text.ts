import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of a file in UTF-8, or in UTF-16 with its byte order mark. A byte that is neither spoils only itself. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
