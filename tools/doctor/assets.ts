import { closeSync, openSync, readFileSync, readSync } from "node:fs";

const PACKAGE_TAG = 0x9e2a83c1;
/** Versions of the package format, from the engine's EUnrealEngineObjectUE5Version. */
const COMPLETE_TYPE_NAME = 1012;
const SAVED_HASH = 1016;
/** Holds the summary with any likely number of custom versions. */
const SUMMARY_BYTES = 8192;
const MOST_NAME_BYTES = 64e6;

/** Reads the engine's little-endian integers and strings, and throws a RangeError at the end of the bytes. */
class Cursor {
  constructor(
    private readonly bytes: Buffer,
    private at = 0,
  ) {}

  skip(count: number): this {
    this.at += count;
    return this;
  }

  byte(): number {
    return this.bytes.readUInt8(this.at++);
  }

  int(): number {
    return this.bytes.readInt32LE(this.skip(4).at - 4);
  }

  /** The length counts a closing zero, and is negative for UTF-16. */
  string(): string {
    const length = this.int();
    const size = length < 0 ? -2 * length : length;
    return this.bytes.toString(length < 0 ? "utf16le" : "latin1", this.at, this.skip(size).at).slice(0, -1);
  }
}

/**
 * Every string that a .uasset or .umap saved by Unreal 5's editor holds in array properties of this name.
 * A file in any other format holds none. Of most files only the header is read, as a project's assets can be huge.
 */
export function savedStrings(file: string, property: string): string[] {
  try {
    const { version, names } = readHeader(file, property);
    if (!names.includes(property)) return [];
    // A value starts with its name and its type, each as an index into the names and a zero.
    const tag = Buffer.from(Int32Array.of(names.indexOf(property), 0, names.indexOf("ArrayProperty"), 0).buffer);
    const bytes = readFileSync(file);
    const strings: string[] = [];
    for (let at = bytes.indexOf(tag); at >= 0; at = bytes.indexOf(tag, at + 1)) {
      const value = new Cursor(bytes, at + tag.length);
      // From this version on, the tag has a list of types and a byte of flags, in place of one inner type.
      const isNew = version >= COMPLETE_TYPE_NAME;
      if (names[value.skip(isNew ? 4 : 8).int()] !== "StrProperty") continue;
      const hasGuid = value.skip(isNew ? 12 : 4).byte() & (isNew ? 2 : 1);
      for (let count = value.skip(hasGuid ? 16 : 0).int(); count > 0; count--) strings.push(value.string());
    }
    return strings;
  } catch (error) {
    if ((error as Error).name === "RangeError") return [];
    throw error;
  }
}

/** The package's version and its names; no names unless `wanted` may be among them. The layout is FPackageFileSummary's. */
function readHeader(file: string, wanted: string): { version: number; names: string[] } {
  const summary = new Cursor(readPart(file, 0, SUMMARY_BYTES));
  if (summary.int() >>> 0 !== PACKAGE_TAG || summary.int() > -8) return { version: 0, names: [] };
  const version = summary.skip(8).int();
  summary.skip(4);
  let headerSize = version >= SAVED_HASH ? summary.skip(20).int() : undefined;
  const customVersions = summary.int();
  summary.skip(20 * customVersions);
  headerSize ??= summary.int();
  summary.string();
  const [count, offset] = [summary.skip(4).int(), summary.int()];
  const table = readPart(file, offset, Math.min(headerSize - offset, MOST_NAME_BYTES));
  const names: string[] = [];
  if (!table.includes(wanted)) return { version, names };
  // Two short hashes follow each name.
  for (const cursor = new Cursor(table); names.length < count; cursor.skip(4)) names.push(cursor.string());
  return { version, names };
}

function readPart(file: string, offset: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  const descriptor = openSync(file, "r");
  try {
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, offset));
  } finally {
    closeSync(descriptor);
  }
}
