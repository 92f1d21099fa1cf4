import * as fs from "node:fs";
import { dirname, relative } from "node:path";
import { InputError } from "../io/InputError";
import { onFile } from "../io/refusal";
import { checkWritable } from "../io/write";

/** One file to write or, with no `data`, to delete. */
export interface Change {
  path: string;
  data?: Uint8Array;
  /** What is done to a file of the user's. Jib's own files have none. */
  note?: string;
}

/** Refuses unless every change can be made: Perforce, for one, keeps files read-only until they are checked out. */
export function checkChanges(changes: Change[], project: string): void {
  const paths = [...new Set(changes.map(({ path }) => path))];
  const readOnly = paths.filter(isReadOnly);
  const cause = "nothing was changed, as these files are read-only. Check them out of version control, or make them";
  refuseFiles(project, `${cause} writable, then run the command again`, readOnly);
  for (const path of paths) checkWritable(path);
}

/** Names all the `paths` at once, if there are any. */
export function refuseFiles(project: string, cause: string, paths: string[]): void {
  if (!paths.length) return;
  throw new InputError(project, `${cause}:${paths.map((path) => `\n  ${relative(project, path)}`).join("")}`);
}

/** Goes by the file's own flag, which an administrator could write past. */
function isReadOnly(path: string): boolean {
  return fs.existsSync(path) && !(fs.statSync(path).mode & fs.constants.S_IWUSR);
}

export function applyChanges(changes: Change[]): void {
  for (const { path, data } of changes) {
    if (data) onFile(path, "written", () => replace(path, data));
    else onFile(path, "deleted", () => remove(path));
  }
}

/** The temporary file always has the same name, so the install that finishes a killed one also uses up what that left. */
function replace(path: string, data: Uint8Array): void {
  const mode = fs.statSync(path, { throwIfNoEntry: false })?.mode;
  const file = mode === undefined ? path : fs.realpathSync(path);
  const temporary = `${file}.jib-new`;
  fs.mkdirSync(dirname(file), { recursive: true });
  try {
    fs.writeFileSync(temporary, data, { flush: true });
    if (mode !== undefined) fs.chmodSync(temporary, mode);
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Deletes a file, and the folders that this leaves empty. */
function remove(file: string): void {
  fs.rmSync(file);
  for (let folder = dirname(file); !fs.readdirSync(folder).length; folder = dirname(folder)) fs.rmdirSync(folder);
}

export function verbOf({ path, data }: Change): string {
  if (!data) return "delete";
  return fs.existsSync(path) ? "update" : "add";
}
