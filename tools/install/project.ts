import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { InputError } from "../io/InputError";
import { locate, onFile, readJson } from "../io/files";
import type { Change } from "./Change";
import { setJson } from "./editJson";
import { editText, readText } from "./editText";
import { addIniLine, iniValues } from "./ini";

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
}

/** Opens the project in a folder, or the one that a .uproject describes. */
export function openProject(given: string): Project {
  const file = resolve(/\.uproject$/i.test(given) ? locate(given) : findDescriptor(given));
  const folder = dirname(file);
  const path = (relative: string) => relative.split("/").reduce((parent, name) => locate(join(parent, name)), folder);
  return { folder, file, path, descriptor: readChecked(file, descriptor) };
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

export function enablePlugins({ file, descriptor }: Project, names: string[]): Change[] {
  const indexOf = (name: string) =>
    descriptor.Plugins.findIndex((plugin) => plugin.Name.toLowerCase() === name.toLowerCase());
  const off = names.filter((name) => descriptor.Plugins[indexOf(name)]?.Enabled !== true);
  const enable = (text: string, name: string) =>
    indexOf(name) < 0
      ? setJson(text, ["Plugins", -1], { Name: name, Enabled: true })
      : setJson(text, ["Plugins", indexOf(name), "Enabled"], true);
  return editText(file, `enable ${off.join(", ")}`, (text) => off.reduce(enable, text));
}

/** Without this a packaged game has no scripts, and so no camera. */
export function stageScripts(project: Project): Change[] {
  const path = project.path("Config/DefaultGame.ini");
  const [section, key] = ["/Script/UnrealEd.ProjectPackagingSettings", "DirectoriesToAlwaysStageAsUFS"];
  const staged = [key, "DirectoriesToAlwaysStageAsNonUFS"].flatMap((name) => iniValues(readText(path), section, name));
  if (staged.some((value) => /Path\s*=\s*"?(\.\/)?JavaScript\/?["\s)]/i.test(value))) return [];
  return editText(path, "package Content/JavaScript", (text) =>
    addIniLine(text, section, `+${key}=(Path="JavaScript")`),
  );
}
