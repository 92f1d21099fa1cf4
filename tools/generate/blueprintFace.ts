import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Blueprint } from "../host/Scripts";
import { PACKAGE_ROOT } from "../io/packageRoot";

export interface Pin {
  name: string;
  type: string;
  initial?: string;
}

/** A node, an event dispatcher or a property, as the Blueprint editor shows it. */
export interface Member {
  name: string;
  kind: "Call" | "Pure" | "Event" | "Property";
  category: string;
  tooltip: string;
  inputs: Pin[];
  outputs: Pin[];
  /** What to use instead, if it is deprecated. */
  successor?: string;
}

const TYPE_NAMES: Record<string, string> = {
  bool: "Boolean",
  boolean: "Boolean",
  double: "Float",
  number: "Float",
  int32: "Integer",
  string: "String",
};

const read = (path: string): string => readFileSync(join(PACKAGE_ROOT, path), "utf8").replaceAll("\r\n", "\n");

/** A C++ or script type as a pin names it. */
function pinType(type: string): string {
  const bare = type.replace(/^const |^UE\.|[&*]$/g, "");
  const [, template, inner] = /^(\w+)<(.*)>$/.exec(bare) ?? [];
  if (template) return template === "TArray" ? `${pinType(inner)} array` : pinType(inner);
  return TYPE_NAMES[bare] ?? bare.replace(/^[UAF](?=[A-Z][a-z]|S_)/, "");
}

/** What a header gives to Blueprint. Each declaration stands on one line, under its comment and its macro. */
function nativeMembers(path: string): Member[] {
  const header = read(path).replace(/UPARAM\(meta = \([^)]*\)\) /g, "");
  const declarations = header.matchAll(/(?:\/\*\* (.*) \*\/\n\t)?U(FUNCTION|PROPERTY)\((.*)\)\n\t(\S+) (\w+)(.*);/g);
  return [...declarations].flatMap(([, tooltip = "", macro, specifiers, type, name, rest]): Member[] => {
    if (!/Blueprint(Callable|Pure|Assignable|Read)|Edit/.test(specifiers)) return [];
    const common = { name, tooltip, category: /Category = "(.*?)"/.exec(specifiers)?.[1] ?? "" };
    if (specifiers.includes("BlueprintAssignable")) {
      const list = new RegExp(`DELEGATE\\w*\\(${type}(.*)\\);`).exec(header)?.[1] ?? "";
      const outputs = [...list.matchAll(/, ([^,]+), (\w+)/g)].map(([, of, pin]) => ({ name: pin, type: pinType(of) }));
      return [{ ...common, kind: "Event", inputs: [], outputs }];
    }
    if (macro === "PROPERTY") {
      const initial = / = (?:\w+::)?(.*)/.exec(rest)?.[1];
      return [{ ...common, kind: "Property", inputs: [], outputs: [{ name: "", type: pinType(type), initial }] }];
    }
    const pins = [...rest.matchAll(/[(,] ?((?:const )?[^\s(),]+) (\w+)(?: = (?:NAME_)?([^,)]+))?/g)];
    const isOutput = ([, of]: string[]): boolean => of.endsWith("&") && !of.startsWith("const ");
    const pinOf = ([, of, pin, initial]: string[]): Pin => ({ name: pin, type: pinType(of), initial });
    const returned = { name: /ReturnDisplayName = "(.*?)"/.exec(specifiers)?.[1] ?? "", type: pinType(type) };
    return [
      {
        ...common,
        kind: specifiers.includes("BlueprintPure") ? "Pure" : "Call",
        inputs: pins.filter((pin) => !isOutput(pin)).map(pinOf),
        outputs: [...(type === "void" ? [] : [returned]), ...pins.filter(isOutput).map(pinOf)],
      },
    ];
  });
}

/** What a script class's decorators give to Blueprint, as the last build read them. */
function scriptMembers(module: string): Member[] {
  const { face = {} }: Blueprint = JSON.parse(read("dist/Content/blueprints.json"))[module];
  return Object.entries(face).map(([name, { type, pins, specifiers }]) => ({
    name,
    kind: !pins ? "Property" : "BlueprintPure" in specifiers ? "Pure" : "Call",
    category: specifiers.Category ?? "",
    tooltip: specifiers.ToolTip ?? "",
    inputs: (pins ?? []).map(([pin, of]) => ({ name: pin, type: pinType(of) })),
    outputs: type === "void" ? [] : [{ name: "", type: pinType(type) }],
    successor: specifiers.DeprecationMessage,
  }));
}

export function cameraMembers(): Member[] {
  return [
    ...nativeMembers("Plugins/Jib/Source/Jib/Public/JibCameraBase.h"),
    ...scriptMembers("Camera/Components/AC_Camera"),
    ...scriptMembers("Camera/Components/AC_InputDevice"),
  ];
}
