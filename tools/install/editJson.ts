import { findNodeAtLocation, parseTree, stripComments, type JSONPath, type Node } from "jsonc-parser";
import { beforeBlanks, lineEnding } from "./editText";

/**
 * Sets the value at `path`; a last step of -1 appends to an array. No other character moves. (jsonc-parser's own
 * `modify` reformats neighbouring lines, and parts a comment from the line that it ends.)
 */
export function setJson(text: string, path: JSONPath, value: unknown): string {
  const root = parseTree(text)!;
  const node = findNodeAtLocation(root, path);
  if (node) return splice(text, node.offset, node.length, inline(value));
  const key = path.at(-1)!;
  const parent = findNodeAtLocation(root, path.slice(0, -1));
  if (!parent) return setJson(setJson(text, path.slice(0, -1), key === -1 ? [] : {}), path, value);
  return append(text, parent, key === -1 ? "" : `${inline(key)}: `, value);
}

function append(text: string, parent: Node, label: string, value: unknown): string {
  const last = parent.children!.at(-1);
  const close = parent.offset + parent.length - 1;
  const end = beforeBlanks(text, close);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "";
  const spansLines = /[\r\n]/.test(text.slice(parent.offset, close));
  const newLine = lineEnding(text) + indentAt(text, parent.offset);
  const block = `\n${label}${ascii(JSON.stringify(value, null, unit))}`.replaceAll("\n", newLine + unit);
  if (!last) return splice(text, end, 0, spansLines ? block : block + newLine);
  const entry = spansLines ? block : ` ${label}${inline(value)}`;
  const afterLast = last.offset + last.length;
  if (stripComments(text.slice(afterLast, close)).includes(",")) return splice(text, end, 0, entry + ",");
  return splice(splice(text, end, 0, entry), afterLast, 0, ",");
}

function indentAt(text: string, offset: number): string {
  const line = text
    .slice(0, offset)
    .split(/[\r\n]/)
    .at(-1)!;
  return /^[ \t]*/.exec(line)![0];
}

function inline(value: unknown): string {
  return ascii(JSON.stringify(value));
}

/** Escaped, it is right in whatever encoding the file has. */
function ascii(json: string): string {
  return json.replace(/[\u0080-\uffff]/g, (letter) => "\\u" + letter.charCodeAt(0).toString(16).padStart(4, "0"));
}

function splice(text: string, at: number, length: number, insert: string): string {
  return text.slice(0, at) + insert + text.slice(at + length);
}
