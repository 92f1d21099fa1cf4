import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/packageRoot";
import { Pin, Pins } from "../nodes/Node";
import { NamedNode, NATIVE_NODES } from "../nodes/table";
import { metaOf } from "./header";

export const NODE_HEADER = "Plugins/Jib/Source/Jib/Public/JibCameraBase.h";

const COUNTS = ["", "_OneParam", "_TwoParams", "_ThreeParams", "_FourParams"];

/** JibCameraBase.h as it stands, with the two parts that follow from the table made anew. */
export function nodeHeader(): string {
  const parts = [types(), NATIVE_NODES.map(member).join("")];
  return readFileSync(join(PACKAGE_ROOT, NODE_HEADER), "utf8")
    .replaceAll("\r\n", "\n")
    .replace(
      /(?<=\/\/ Made from the table of nodes.*\n)[^]*?(?=\t?\/\/ End of what is made)/g,
      () => `${parts.shift()}\n`,
    );
}

/** The classes and delegates that the members name. */
function types(): string {
  const pins = NATIVE_NODES.flatMap(({ inputs, outputs, value }) => [
    value,
    ...Object.values({ ...inputs, ...outputs }),
  ]);
  const classes = pins.flatMap((pin) => /\w+(?=\*)/.exec(pin?.cpp ?? "") ?? []).map((name) => `class ${name};\n`);
  const delegates = NATIVE_NODES.flatMap(({ delegate, outputs }) => {
    const list = Object.entries(outputs).map(([name, pin]) => `, ${inputType(pin)}, ${name}`);
    return delegate ? `DECLARE_DYNAMIC_MULTICAST_DELEGATE${COUNTS[list.length]}(${delegate}${list.join("")});\n` : [];
  });
  return [classes, delegates].map((lines) => `\n${[...new Set(lines)].sort().join("")}`).join("");
}

function member(node: NamedNode): string {
  const { kind, about, inputs, value, category } = node;
  const folded = Object.keys(inputs).filter((name) => inputs[name].advanced);
  const meta = metaOf({
    ...node.meta,
    ReturnDisplayName: value?.label,
    AdvancedDisplay: folded.join(",") || undefined,
  });
  const listed = /Blueprint|Edit/.test(node.specifiers) ? `Category = "${category}"` : "";
  const macro = kind === "event" || kind === "property" ? "UPROPERTY" : "UFUNCTION";
  const specifiers = [node.specifiers, listed, meta].filter(Boolean).join(", ");
  return `\n\t/** ${about} */\n\t${macro}(${specifiers})\n\t${declaration(node)};\n`;
}

function declaration({ kind, name, inputs, outputs, value, delegate }: NamedNode): string {
  if (kind === "event") return `${delegate} ${name}`;
  if (kind === "property") return `${value!.cpp.replace(/(\w+)\*/, "TObjectPtr<$1>")} ${name}${initial(value!)}`;
  return `${value?.cpp ?? "void"} ${name}(${parameters(inputs, outputs)})${kind === "pure" ? " const" : ""}`;
}

function parameters(inputs: Pins, outputs: Pins): string {
  const dropDown = ({ options }: Pin): string =>
    options ? `UPARAM(${metaOf({ GetOptions: `/Script/Jib.${options}` })}) ` : "";
  return [
    ...Object.entries(inputs).map(([name, pin]) => `${dropDown(pin)}${inputType(pin)} ${name}${initial(pin)}`),
    ...Object.entries(outputs).map(([name, { cpp }]) => `${cpp}& ${name}`),
  ].join(", ");
}

/** The header tool wants an event's strings and arrays by reference. */
function inputType({ cpp }: Pin): string {
  return /^(FString|TArray)\b/.test(cpp) ? `const ${cpp}&` : cpp;
}

function initial({ cpp, initial: value }: Pin): string {
  if (value === undefined) return "";
  if (typeof value !== "string") return ` = ${value}`;
  return ` = ${cpp === "FName" ? `NAME_${value}` : cpp === "FString" ? `TEXT("${value}")` : `${cpp}::${value}`}`;
}
