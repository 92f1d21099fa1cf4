import { printable } from "./terminal";

/** A fault in what the user supplied. Commands print its message alone and exit with 2. */
export class InputError extends Error {
  /** `place` is a field, a line or a flag; it is left out when the whole file is at fault. */
  constructor(file: string, cause: string, place = "") {
    super([printable(file), printable(place), cause].filter(Boolean).join(": "));
  }
}
