import { $ref, $unref } from "puerts";
import * as UE from "ue";
import { log, logWarning } from "../Bridge";

/** Characters. File systems allow 255 bytes, and a letter may take four. */
const LONGEST_STEM = 48;

/** Writes a file under Saved/Jib, whole or not at all, and logs where. Returns its full path, or "" if that failed. */
export function saveFile(name: string, text: string): string {
  const path = $ref("");
  if (UE.JibFiles.Save(name, text, path)) {
    log(`Saved ${$unref(path)}`);
    return $unref(path);
  }
  logWarning(
    `Could not write ${$unref(path)}. The disk may be full or read-only, or the file open in another program.`,
  );
  return "";
}

/** `label`, or else the open level's name, with nothing that a file system or a shell would misread. */
export function fileStem(context: UE.Object, label = ""): string {
  const name = label.trim() || UE.GameplayStatics.GetCurrentLevelName(context, true);
  // Not every build of V8 knows \p{L}, so all past ASCII and Latin-1's signs is taken for a letter.
  return [...name.replace(/[^\w\u00c0-\uffff-]|^-/g, "_")].slice(0, LONGEST_STEM).join("");
}

/** A stem that no earlier file has: it ends in the local date and time, to the millisecond. */
export function datedName(context: UE.Object, label = ""): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return `${fileStem(context, label)}-${local.replace(/[-:Z]/g, "").replace(/[T.]/g, "-")}`;
}
