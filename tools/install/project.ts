import { readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../io/InputError";
import { locate, slashed } from "../io/paths";
import { readJson } from "../io/read";
import { onFile } from "../io/refusal";
import type { Change } from "./Change";
import { setJson } from "./editJson";
import { editText } from "./editText";

const descriptor = z.object({
  EngineAssociation: z.string().optional(),
  Modules: z.array(z.unknown()).default([]),
  Plugins: z.array(z.object({ Name: z.string(), Enabled: z.unknown().optional() })).default([]),
});

/** An Unreal project on disk. */
export interface Project {
  folder: string;
  /** Its .uproject. */
  file: string;
  descriptor: z.infer<typeof descriptor>;
  /** The full path of something inside it, in the letter case of the folders that exist. */
  path(relative: string): string;
  /** The reverse, with forward slashes. */
  name(path: string): string;
}

/** Opens the project in a folder, or the one that a .uproject describes. */
export function openProject(given: string): Project {
  const file = resolve(/\.uproject$/i.test(given) ? locate(given) : findDescriptor(given));
  const folder = dirname(file);
  const path = (inner: string) => inner.split("/").reduce((parent, name) => locate(join(parent, name)), folder);
  const name = (full: string) => slashed(relative(folder, full)) || ".";
  return { folder, file, path, name, descriptor: readChecked(file, descriptor) };
}

export function readChecked<T>(file: string, schema: z.ZodType<T>): T {
  const result = schema.safeParse(readJson(file));
  if (result.success) return result.data;
  const [{ message, path }] = result.error.issues;
  throw new InputError(file, message, z.core.toDotPath(path));
}

function findDescriptor(given: string): string {
  const folder = locate(given);
  const names = onFile(given, "read", () => {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(given, "no such folder");
    return readdirSync(folder).filter((name) => /^[^.].*\.uproject$/i.test(name));
  });
  if (names.length === 1) return join(folder, names[0]);
  throw new InputError(
    given,
    names.length
      ? `it holds ${names.join(" and ")}; give the path of one`
      : "no .uproject file is here; give the folder of an Unreal project",
  );
}

/** The folder of the project's Puerts plugin, if it has one. */
export function findPuerts(project: Project): string | undefined {
  const search = (folder: string, depth: number): string[] => {
    if (depth < 0 || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
    const names = readdirSync(folder);
    if (names.some((name) => /^Puerts\.uplugin$/i.test(name))) return [folder];
    return names.flatMap((name) => search(join(folder, name), depth - 1));
  };
  return search(project.path("Plugins"), 2)[0];
}

export function enablePlugins(project: Project): Change[] {
  const { file, descriptor } = project;
  // The editor will not open a project that enables a plugin it cannot find. Puerts enables itself once it is there.
  const names = ["Jib", "EnhancedInput", ...(findPuerts(project) ? ["Puerts"] : [])];
  const indexOf = (name: string) =>
    descriptor.Plugins.findIndex((plugin) => plugin.Name.toLowerCase() === name.toLowerCase());
  const off = names.filter((name) => descriptor.Plugins[indexOf(name)]?.Enabled !== true);
  const enable = (text: string, name: string) =>
    indexOf(name) < 0
      ? setJson(text, ["Plugins", -1], { Name: name, Enabled: true })
      : setJson(text, ["Plugins", indexOf(name), "Enabled"], true);
  return editText(file, `enable ${off.join(", ")}`, (text) => off.reduce(enable, text));
}
