import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { readChecked } from "./project";

/** Records what was installed in its folder, so that an upgrade can tell an old file from an edited one. */
export const MANIFEST = "jib-install.json";

const UNKNOWN = "this was not written by this version of Jib or an older one; install with a newer Jib";
const isInside = (path: string) => !/[\\:\0]/.test(path) && path.split("/").every((part) => /[^. ]/.test(part));
const manifest = z.object({
  // Release 1.0 wrote the number 1, and refuses anything else: so it cannot downgrade a project either.
  version: z.union([z.literal(1).transform(() => "1.0.0"), z.string().regex(/^\d+\.\d+\.\d+/, UNKNOWN)], UNKNOWN),
  /** The hash of each file. */
  files: z
    .record(z.string(), z.string())
    .refine((files) => Object.keys(files).every(isInside), "a path leads out of the folder"),
});

type Manifest = z.infer<typeof manifest>;

export function readManifest(folder: string): Manifest | undefined {
  const path = join(folder, MANIFEST);
  return existsSync(path) ? readChecked(path, manifest) : undefined;
}

export function isNewer(version: string, than: string): boolean {
  return version.localeCompare(than, "en", { numeric: true }) > 0;
}
