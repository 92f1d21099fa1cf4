import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { checkWritable, onFile, writeFile } from "../io/files";

/** One file to write or, with no `data`, to delete. */
export interface Change {
  path: string;
  data?: Uint8Array;
  /** What is done to a file of the user's. Jib's own files have none. */
  note?: string;
}

/** Refuses unless every change can be made: Perforce, for one, keeps files read-only until they are checked out. */
export function checkChanges(changes: Change[]): void {
  for (const { path } of changes) checkWritable(path);
}

export function applyChanges(changes: Change[]): void {
  for (const { path, data } of changes) {
    if (data) writeFile(path, data);
    else onFile(path, "deleted", () => remove(path));
  }
}

/** Deletes a file, and the folders that this leaves empty. */
function remove(file: string): void {
  rmSync(file);
  for (let folder = dirname(file); !readdirSync(folder).length; folder = dirname(folder)) rmdirSync(folder);
}

export function verbOf({ path, data }: Change): string {
  if (!data) return "delete";
  return existsSync(path) ? "update" : "add";
}
