import { InputError } from "./InputError";

export const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "another program has it open",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  ENAMETOOLONG: "the name is too long",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** Runs file operations, and turns the system's refusal into a message about `path`. */
export function onFile<T>(path: string, verb: string, operations: () => T): T {
  try {
    return operations();
  } catch (error) {
    throw explain(error, path, verb);
  }
}

export function explain(error: unknown, path: string, verb: string): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new InputError(path, `cannot be ${verb}: ${CAUSES[code] ?? message}`) : error;
}
