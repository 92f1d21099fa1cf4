// Reads as much of Unreal's C++ as this project's plain style needs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../tools/io/packageRoot";

export const read = (path: string) => readFileSync(join(PACKAGE_ROOT, path), "utf8").replaceAll("\r\n", "\n");

export type Module = { name: string; files: Record<string, string> };

function loadModule(name: string, folder: string): Module {
  const paths = readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: "utf8" });
  const sources = paths.filter((path) => /\.(h|cpp|cs)$/.test(path));
  return {
    name,
    files: Object.fromEntries(sources.map((path) => [path.split(/[\\/]/).at(-1), read(join(folder, path))])),
  };
}

export const PLUGIN = loadModule("Jib", "Plugins/Jib/Source/Jib");
export const GAME = loadModule("MyGame", "Source/MyGame");

export const filesOf = ({ files }: Module, ending: string) =>
  Object.entries(files).filter(([name]) => name.endsWith(ending));

export const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)];

export const includesOf = (text: string) => matches(text, /^#include "(.*)"/gm).map((match) => match[1]);

/** Without comments or UPARAM, with every string emptied and each list of parameters on one line. */
export const codeOf = (text: string) =>
  text
    .replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, (found) => (found[0] === '"' ? '""' : ""))
    .replace(/UPARAM\(meta = \([^)]*\)\) /g, "")
    .replace(/,\n\t+(?=[\w:<>]+[&*]* \w+(?:[,)]| =)| ?const )/g, ", ");

function parameters(list: string) {
  const declared = list.split(",").filter((item) => item.trim());
  return declared
    .map((item) => /^\s*(.*?)\s*(\w+)\s*(=.*)?$/.exec(item))
    .map(([, type, name, initial]) => ({ type, name, optional: !!initial }));
}

/** Each UCLASS and USTRUCT of a header. */
export function typesOf(header: string) {
  const pattern = /^U(?:CLASS|STRUCT)\((.*)\)\n(?:class|struct) (?:(\w+) )?(\w+)(?: : public (\w+))?\n\{\n([^]*?)^\}/gm;
  return matches(codeOf(header), pattern).map(([, specifiers, api, name, parent, body]) => ({
    specifiers,
    api,
    name,
    parent,
    body,
    properties: matches(body, /UPROPERTY\((.*)\)\n\t(\S+) (\w+)/g).map(([, specifiers, type, name]) => ({
      specifiers,
      type,
      name,
    })),
    functions: matches(
      body,
      /(?:UFUNCTION\((.*)\)\n)?^\t(static |virtual )?(?:(\S+) )?([A-Z]\w+)\((.*)\)( const)?( override)?;/gm,
    ).map(([, specifiers, kind, returns = "", name, list, constant = "", overrides]) => ({
      specifiers,
      isStatic: kind === "static ",
      returns,
      name,
      parameters: parameters(list),
      constant,
      overrides,
    })),
  }));
}

/** Each member function that a .cpp file defines. */
export function definitionsOf(source: string) {
  const pattern = /^(?:(\S+) )?(\w+)::(\w+)\((.*)\)( const)?\n\{\n([^]*?)^\}/gm;
  return matches(codeOf(source), pattern).map(([, returns = "", owner, name, list, constant = "", body]) => ({
    returns,
    owner,
    name,
    parameters: parameters(list),
    constant,
    body,
  }));
}
