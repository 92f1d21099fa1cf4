import { tickOf } from "../../Content/Camera/Settings/Details";
import { describe, Group, Setting } from "../../Content/Camera/Settings/Setting";
import { Enums, enumsOf, MODE_NAMES, NOTICE, Struct, STYLE_ENUMS, ticksOf, typeOf } from "./structs";

type Meta = Record<string, unknown>;

/** JibSettings.h */
export function header(structs: Struct[]): string {
  const includes = ["Engine/EngineTypes.h", "JibRules.h", "JibStyle.h", "JibSettings.generated.h"];
  return [preamble(includes), ...declareEnums(enumsOf(structs)), ...structs.map(declareStruct)].join("\n");
}

/** JibBuiltIns.h */
export function styleHeader(): string {
  return [preamble(["JibBuiltIns.generated.h"]), ...declareEnums(STYLE_ENUMS)].join("\n");
}

function preamble(includes: string[]): string {
  return `// ${NOTICE}\n#pragma once\n\n${["CoreMinimal.h", ...includes].map((file) => `#include "${file}"\n`).join("")}`;
}

function declareEnums(enums: Enums): string[] {
  const line = ([value, tooltip]: Enums[string][number], index: number) =>
    `\t${value} = ${index}${tooltip ? ` UMETA(ToolTip = ${quote(tooltip)})` : ""},\n`;
  return Object.entries(enums).map(
    ([name, values]) => `UENUM(BlueprintType)\nenum class ${name} : uint8\n{\n${values.map(line).join("")}};\n`,
  );
}

function declareStruct(struct: Struct): string {
  const { name, fields, readOnly, lists } = struct;
  const access = readOnly ? "VisibleAnywhere, BlueprintReadOnly" : "EditAnywhere, BlueprintReadWrite";
  const members = [
    ...Object.entries(fields).map(([key, field]) =>
      property(access, field.category, fieldMeta(key, field, readOnly), member(key, field)),
    ),
    ...Object.entries(lists ?? {}).map(([key, { cpp, category, tooltip, meta }]) =>
      property(access, category, { ...meta, ToolTip: tooltip }, `TArray<${cpp}> ${key}`),
    ),
    // Hidden from graphs: a Make node ticks every pin that it shows, so one saved before there were ticks would undo its preset.
    ...ticksOf(struct).map((tick) =>
      property("EditAnywhere", "Overrides", { InlineEditConditionToggle: true }, `bool ${tick} = false`),
    ),
  ].join("");
  const head = `USTRUCT(BlueprintType)\nstruct JIB_API F${name}\n{\n\tGENERATED_BODY()\n${members}`;
  return lists ? head + serializers(`F${name}`) : `${head}};\n`;
}

/** Ends the outermost struct, which ticks its edited fields as it loads, and takes a paste. JibDetails.cpp has the bodies. */
function serializers(type: string): string {
  return `
\tbool Serialize(FArchive& Ar);
\tvoid PostSerialize(const FArchive& Ar);
\tbool ImportTextItem(const TCHAR*& Buffer, int32 PortFlags, UObject* Parent, FOutputDevice* ErrorText);
};

template<>
struct TStructOpsTypeTraits<${type}> : public TStructOpsTypeTraitsBase2<${type}>
{
\tenum { WithSerializer = true, WithPostSerialize = true, WithImportTextItem = true };
};
`;
}

function property(access: string, category: string | undefined, meta: Meta, declaration: string): string {
  const specifiers = [access, `Category = ${quote(category ?? "Camera")}`, metaOf(meta)].filter(Boolean);
  return `\n\tUPROPERTY(${specifiers.join(", ")})\n\t${declaration};\n`;
}

/** `meta = (…)`, or nothing if no key has a value. */
export function metaOf(meta: Meta): string {
  const entries = Object.entries(meta).flatMap(([key, value]) =>
    value === undefined ? [] : value === true ? key : `${key} = ${quote(value)}`,
  );
  return entries.length ? `meta = (${entries.join(", ")})` : "";
}

function fieldMeta(name: string, field: Setting | Group, readOnly = false): Meta {
  const hasRange = field.kind === "number" || field.kind === "integer" || field.kind === "vector";
  return {
    EditCondition: readOnly ? undefined : tickOf(name, field),
    ...(name === "DefaultMode" && MODE_NAMES),
    ...(hasRange && { ClampMin: field.min, ClampMax: field.max }),
    ToolTip: describe(field) || undefined,
  };
}

function member(name: string, field: Setting | Group): string {
  const [cpp, , initial] = typeOf(name, field);
  return initial === undefined ? `${cpp} ${name}` : `${cpp} ${name} = ${initial}`;
}

export function quote(value: unknown): string {
  return JSON.stringify(String(value));
}
