import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { InputError } from "./InputError";

export function slashed(path: string): string {
  return path.replaceAll("\\", "/");
}

/** Where a path that is written in `file` leads. */
export function beside(file: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(file), slashed(path));
}

/** What `path` means on Windows, where letter case is free and backslashes divide folders. Unchanged if not found. */
export function locate(path: string): string {
  if (fs.existsSync(path)) return path;
  const [parent, name] = [dirname(slashed(path)), basename(slashed(path))];
  if (parent === slashed(path)) return path;
  const folder = locate(parent);
  if (fs.existsSync(join(folder, name))) return join(folder, name);
  if (!fs.existsSync(folder) || !fs.statSync(folder).isDirectory()) return path;
  const fold = (text: string) => text.normalize().toLowerCase();
  const matches = fs.readdirSync(folder).filter((entry) => fold(entry) === fold(name));
  if (matches.length > 1) throw new InputError(path, `could mean ${matches.join(" or ")}; give the exact letter case`);
  return matches.length ? join(folder, matches[0]) : path;
}
