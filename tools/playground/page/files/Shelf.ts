import { InputError } from "../../../io/InputError";
import { checkFileSize } from "../../../io/limits";

/** Dropped files have no folders. */
export function keyOf(path: string): string {
  return path
    .replace(/.*[/\\]/, "")
    .normalize()
    .toLowerCase();
}

export class MissingFile extends InputError {
  constructor(readonly path: string) {
    super(path, "it is missing; drop it too");
  }
}

/** Files that were dropped together, found by the paths that they give for each other. */
export class Shelf {
  constructor(readonly files: File[]) {}

  has(path: string): boolean {
    return this.files.some(({ name }) => keyOf(name) === keyOf(path));
  }

  /** Loads them all, since the parsers cannot wait for a file. */
  async reader(limit: number): Promise<(path: string) => Uint8Array> {
    const contents = new Map<string, Uint8Array>();
    for (const file of this.files) {
      checkFileSize(file.name, file.size, limit);
      const buffer = await file.arrayBuffer().catch(() => {
        throw new InputError(file.name, "cannot be read; drop it again, and not its folder");
      });
      contents.set(keyOf(file.name), new Uint8Array(buffer));
    }
    return (path) => {
      const bytes = contents.get(keyOf(path));
      if (!bytes) throw new MissingFile(path);
      return bytes;
    };
  }
}
